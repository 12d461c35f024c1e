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

/** A posted message, with its gist at the moment when someone tapped it. */
export interface Tapped extends Address {
  readonly gist?: string | null | undefined;
}

/** Enough of a message to tell one state of a board from the next. */
export const gistOf = ({ embeds }: { embeds?: readonly { description?: string | null }[] }) => embeds?.[0]?.description;

interface Traffic {
  newest: Message | null;
  /** The writes that may not have landed, each with its gist if that is known to be new. */
  readonly inFlight: Set<{ readonly gist: string | null | undefined }>;
  overlapped: boolean;
}

/** Changes messages that are already posted, and sees that each ends on its newest state. */
export class Messages {
  readonly #routes = new LRUCache<string, RouteLike>({ max: 5000, ttl: TOKEN_LIFE_MS });
  readonly #traffic = new LRUCache<string, Traffic>({ max: 500 });
  readonly #failed = new LRUCache<string, true>({ max: 500 });

  constructor(
    private readonly rest: REST,
    private readonly log: Logger,
  ) {}

  /** An interaction's token can edit its message whatever the bot's permissions, and a private message too. */
  reachBy(messageId: string, route: RouteLike): void {
    this.#routes.set(messageId, route);
  }

  /** Edits without a tap. Nothing may depend on it, so a failure is only logged. */
  async edit({ channelId, messageId }: Address, message: Message): Promise<void> {
    const address = { channelId, messageId };
    try {
      await this.write(address, message, (newest) => this.#patch(address, newest));
    } catch (err) {
      this.#failed.set(messageId, true);
      this.log.warn({ err, channel: channelId }, 'A message could not be edited');
    }
  }

  hasFailed(messageId: string): boolean {
    return this.#failed.has(messageId);
  }

  /** Writes never wait for one another. When some overlapped, any of them may have landed last, so one more follows. */
  async write(address: Tapped, message: Message, send: (newest: Message) => Promise<void>): Promise<void> {
    if (message.version === undefined) return send(message);
    const traffic = this.#traffic.get(address.messageId) ?? { newest: null, inFlight: new Set(), overlapped: false };
    this.#traffic.set(address.messageId, traffic);
    const { inFlight, newest: before } = traffic;
    const newest = before && (before.version ?? 0) > message.version ? before : message;
    traffic.newest = newest;

    // A quick player's next tap can arrive before Discord's answer to the last, and proves that it landed.
    for (const write of inFlight) if (write.gist && write.gist === address.gist) inFlight.delete(write);
    const gist = gistOf(newest);
    const isNew = address.gist && gist !== address.gist && !(before && gist === gistOf(before));
    const write = { gist: isNew ? gist : null };

    traffic.overlapped = inFlight.size > 0;
    inFlight.add(write);
    try {
      await send(newest);
    } finally {
      const wasLast = inFlight.delete(write) && inFlight.size === 0;
      if (wasLast && traffic.overlapped) await this.edit(address, traffic.newest);
    }
  }

  async #patch({ channelId, messageId }: Address, message: Message): Promise<void> {
    const route = this.#routes.get(messageId);
    if (route) await this.rest.patch(route, tokenRequest(message));
    else await this.rest.patch(Routes.channelMessage(channelId, messageId), { body: bodyOf(message) });
  }
}
