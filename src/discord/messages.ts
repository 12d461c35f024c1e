import { type REST, type RouteLike, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { bodyOf, tokenRequest } from './payload.js';
import type { Message } from './reply.js';

const TOKEN_LIFE_MS = 14 * 60_000;

export interface Address {
  readonly channelId: string;
  readonly messageId: string;
}

interface Traffic {
  newest: Message;
  inFlight: number;
  overlapped: boolean;
}

/** Changes messages that are already posted, and sees that each ends on its newest state. */
export class Messages {
  readonly #routes = new LRUCache<string, RouteLike>({ max: 5000, ttl: TOKEN_LIFE_MS });
  readonly #traffic = new LRUCache<string, Traffic>({ max: 500 });

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  /** An interaction's token can edit its message whatever the bot's permissions, and a private message too. */
  reachBy(messageId: string, route: RouteLike): void {
    this.#routes.set(messageId, route);
  }

  /** Edits without a tap. Nothing may depend on it, so a failure is only logged. */
  async edit(address: Address, message: Message): Promise<void> {
    try {
      await this.write(address, message, (newest) => this.#patch(address, newest));
    } catch (err) {
      this.log.warn({ err, channel: address.channelId }, 'A message could not be edited');
    }
  }

  /** Writes never wait for one another. When some overlapped, any of them may have landed last, so one more follows. */
  async write(address: Address, message: Message, send: (newest: Message) => Promise<void>): Promise<void> {
    if (message.version === undefined) return send(message);
    const traffic = this.#traffic.get(address.messageId) ?? { newest: message, inFlight: 0, overlapped: false };
    this.#traffic.set(address.messageId, traffic);
    if (message.version >= (traffic.newest.version ?? 0)) traffic.newest = message;
    traffic.overlapped = traffic.inFlight++ > 0;
    try {
      await send(traffic.newest);
    } finally {
      if (--traffic.inFlight === 0 && traffic.overlapped) await this.edit(address, traffic.newest);
    }
  }

  async #patch({ channelId, messageId }: Address, message: Message): Promise<void> {
    const route = this.#routes.get(messageId);
    if (route) await this.rest.patch(route, tokenRequest(message));
    else await this.rest.patch(Routes.channelMessage(channelId, messageId), { body: bodyOf(message) });
  }
}
