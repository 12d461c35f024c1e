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

export class ChannelSender {
  constructor(
    private readonly rest: REST,
    private readonly channels: Channels,
  ) {}

  /** Sends a message, as text if its embeds would be lost, and gives its id. */
  async show(channelId: string, message: Message, send: Send): Promise<string> {
    try {
      if (!message.embeds?.length) return idOf(await send(bodyOf(message)));
      if (this.channels.reachOf(channelId) === 'text') return idOf(await send(bodyOf(asText(message))));
      return await this.#tryEmbeds(channelId, message, send);
    } catch (error) {
      if (isRefusedAs(RESTJSONErrorCodes.MissingAccess, error)) this.channels.learn(channelId, 'none');
      throw error;
    }
  }

  /** Without Embed Links, Discord drops the embeds, and complains only if that leaves the message empty. */
  async #tryEmbeds(channelId: string, message: Message, send: Send): Promise<string> {
    const answer = await send(bodyOf(message)).catch((error: unknown) => {
      if (!isRefusedAs(RESTJSONErrorCodes.CannotSendAnEmptyMessage, error)) throw error;
      return null;
    });
    if (answer && fieldOf(fieldOf(answer, 'embeds'), 'length') !== 0) {
      this.channels.learn(channelId, 'full');
      return idOf(answer);
    }
    const body = bodyOf(asText(message));
    const mended = await (answer
      ? this.rest.patch(Routes.channelMessage(channelId, idOf(answer)), { body })
      : send(body));
    // Only now, so that a post which is tried again, and answered by its nonce, is still mended.
    this.channels.learn(channelId, 'text');
    return idOf(mended);
  }
}
