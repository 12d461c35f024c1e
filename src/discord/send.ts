// Sends by the bot's own token, which is subject to a channel's permissions, and learns those from Discord's answers.
import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import { fieldOf } from '../untyped.js';
import { asText } from './as-text.js';
import type { Channels } from './reach.js';
import { bodyOf, type Message } from './reply.js';

/** A post or an edit, which gives Discord's answer. */
type Send = (body: object) => Promise<unknown>;

export const idOf = (answer: unknown): string => String(fieldOf(answer, 'id'));

const isRefusedAs = (code: RESTJSONErrorCodes, error: unknown): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** Sends a message, as text if its embeds would be lost, and gives its id. */
export async function sendInChannel(
  rest: REST,
  channels: Channels,
  channelId: string,
  message: Message,
  send: Send,
): Promise<string> {
  try {
    if (!message.embeds?.length) return idOf(await send(bodyOf(message)));
    if (channels.reachOf(channelId) === 'text') return idOf(await send(bodyOf(asText(message))));
    return await tryEmbeds(rest, channels, channelId, message, send);
  } catch (error) {
    if (isRefusedAs(RESTJSONErrorCodes.MissingAccess, error)) channels.learn(channelId, 'none');
    throw error;
  }
}

/** Without Embed Links, Discord drops the embeds, and complains only if that leaves the message empty. */
async function tryEmbeds(
  rest: REST,
  channels: Channels,
  channelId: string,
  message: Message,
  send: Send,
): Promise<string> {
  const answer = await send(bodyOf(message)).catch((error: unknown) => {
    if (!isRefusedAs(RESTJSONErrorCodes.CannotSendAnEmptyMessage, error)) throw error;
    return null;
  });
  if (answer && fieldOf(fieldOf(answer, 'embeds'), 'length') !== 0) {
    channels.learn(channelId, 'full');
    return idOf(answer);
  }
  const body = bodyOf(asText(message));
  const mended = await (answer ? rest.patch(Routes.channelMessage(channelId, idOf(answer)), { body }) : send(body));
  // Only now, so that a post which is tried again, and answered by its nonce, is still mended.
  channels.learn(channelId, 'text');
  return idOf(mended);
}
