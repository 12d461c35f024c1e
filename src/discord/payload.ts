import type { RequestData } from 'discord.js';
import type { Message } from './reply.js';

/** Every part is always given, so that an edit leaves nothing of the old message behind. Mentions never ping. */
export function bodyOf({ content = '', embeds = [], components = [], files }: Message, flags?: number) {
  const attachments = files?.map(({ name, description }, id) => ({ id, filename: name, description }));
  return { content, embeds, components, attachments, flags, allowed_mentions: { parse: [] } };
}

/**
 * A request on an interaction's token. It must not carry the bot's own: discord.js forgets that one
 * when a request with it is answered 401, as one on an expired interaction is.
 */
export function tokenRequest(message: Message, flags?: number): RequestData {
  return { auth: false, body: bodyOf(message, flags), files: message.files };
}
