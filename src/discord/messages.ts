import { randomBytes } from 'node:crypto';
import { DiscordAPIError, type REST, RESTJSONErrorCodes, type RouteLike, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { growingTo } from '../caches.js';
import { type Clock, lasting } from '../clock.js';
import { fieldOf } from '../untyped.js';
import { CommandMentions } from './mentions.js';
import type { Channels, Reach } from './reach.js';
import { type Edition, isNewer, type Message, tokenRequest } from './reply.js';
import { ChannelSender, idOf } from './send.js';

/** A little under Discord's fifteen minutes. */
export const TOKEN_LIFE_MS = 14 * 60_000;

/** Ample time for a new message to be posted and put on record. */
const REPLACING_MS = 30_000;

const DELETED: readonly unknown[] = [RESTJSONErrorCodes.UnknownMessage, RESTJSONErrorCodes.UnknownChannel];

/** Discord takes a nonce of up to 25 characters. */
export const nonceFrom = (hash: string): string => hash.slice(0, 25);

export const newNonce = (): string => randomBytes(12).toString('hex');

export interface Address {
  /** Null where only an interaction's token can reach the message. */
  readonly channelId: string | null;
  readonly messageId: string;
}

/** A deleted message is `done` too. Only an edit that `failed` is worth trying again. */
export type Edited = 'done' | 'refused' | 'failed';

/** A posted message, with its gist at the moment when someone tapped it. */
export interface Tapped extends Address {
  readonly gist?: string | null | undefined;
}

/** Enough of a message to tell one state of a board from the next. */
export const gistOf = ({ embeds }: { embeds?: readonly { description?: string | null }[] }) =>
  embeds?.map(({ description }) => description).join('\n');

/** A new message's id, or Discord's code for why it was refused. Only one that `failed` is worth trying again. */
export type Sent = { readonly id: string } | { readonly refused: number | string } | 'failed';

interface Traffic {
  newest: Message & { readonly edition: Edition };
  /** The writes that may not have landed, each with its gist if that is known to be new. */
  readonly inFlight: Set<{ readonly gist: string | null | undefined }>;
  overlapped: boolean;
}

/** Posts and changes messages without an interaction to answer, and sees that each ends on its newest state. */
export class Messages {
  readonly mentions = new CommandMentions();
  readonly #sender: ChannelSender;
  readonly #routes: LRUCache<string, RouteLike>;
  /** The channels of the messages that were posted here, which any edit can go by. */
  readonly #postedIn = new LRUCache<string, string>({ max: 2000 });
  readonly #traffic = new LRUCache<string, Traffic>({ max: 500 });
  readonly #deleted = new LRUCache<string, true>({ max: 500 });
  readonly #beingReplaced: LRUCache<string, true>;

  constructor(
    private readonly rest: REST,
    private readonly channels: Channels,
    clock: Clock,
    private readonly log: Logger,
  ) {
    this.#sender = new ChannelSender(rest, channels);
    this.#routes = new LRUCache({ ...growingTo(10_000), ...lasting(TOKEN_LIFE_MS, clock) });
    this.#beingReplaced = new LRUCache({ max: 500, ...lasting(REPLACING_MS, clock) });
  }

  /** An interaction's token can edit its message whatever the bot's permissions, and a private message too. */
  reachBy(messageId: string, route: RouteLike): void {
    this.#routes.set(messageId, route);
  }

  /** Whether it can be edited now, if only as text. */
  canReach(address: Address): boolean {
    return this.#routes.has(address.messageId) || ['full', 'text'].includes(this.#reachOf(address));
  }

  /** False for a channel that is known to be closed to the bot. */
  mayPostIn(channelId: string): boolean {
    return this.channels.mayPostIn(channelId);
  }

  /** Whether it can be edited, embeds and all, for this much longer. */
  canKeepUp(address: Address, forMs: number): boolean {
    return this.#routes.getRemainingTTL(address.messageId) > Math.max(0, forMs) || this.#reachOf(address) === 'full';
  }

  /** Of a crowd who would each post a message in this one's place, only the first is told to. */
  claimToReplace(messageId: string): boolean {
    if (this.#beingReplaced.has(messageId)) return false;
    this.#beingReplaced.set(messageId, true);
    return true;
  }

  isDeleted(messageId: string): boolean {
    return this.#deleted.has(messageId);
  }

  /** Whether this version of its session, or a later one, has been sent to it. Whoever sent that mends a failure. */
  wasSent(messageId: string, version: number): boolean {
    const newest = this.#traffic.peek(messageId)?.newest;
    return newest !== undefined && newest.edition.version >= version;
  }

  /** Never throws. Discord answers a nonce that it has seen lately with the message that had it. */
  async post(channelId: string, message: Message, nonce = newNonce()): Promise<Sent> {
    try {
      const id = await this.#sender.show(channelId, this.mentions.addTo(message), (body) =>
        this.rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true } }),
      );
      this.#postedIn.set(id, channelId);
      return { id };
    } catch (err) {
      this.log.warn({ err, channel: channelId }, 'A message could not be posted');
      return err instanceof DiscordAPIError ? { refused: err.code } : 'failed';
    }
  }

  /**
   * The id of the one among a channel's latest messages that has this text in a control's id. Null if there is
   * none, or the bot may not read the channel's history. It throws if Discord does not answer.
   */
  async findWithControl(channelId: string, text: string): Promise<string | null> {
    const query = new URLSearchParams({ limit: '100' });
    const messages = await this.rest.get(Routes.channelMessages(channelId), { query }).catch((error: unknown) => {
      if (!(error instanceof DiscordAPIError)) throw error;
    });
    const hasIt = (message: unknown) => JSON.stringify(fieldOf(message, 'components') ?? []).includes(text);
    const found: unknown = Array.isArray(messages) && messages.find(hasIt);
    return found ? idOf(found) : null;
  }

  /** Edits without a tap, and never throws. */
  async edit(address: Address, message: Message): Promise<Edited> {
    const { channelId, messageId } = address;
    if (this.#deleted.has(messageId)) return 'done';
    if (!this.#routes.has(messageId) && this.#reachOf(address) === 'none') return 'refused';
    try {
      await this.write({ channelId, messageId }, message, (newest) => this.#patch(address, newest));
      return 'done';
    } catch (err) {
      if (err instanceof DiscordAPIError && DELETED.includes(err.code)) {
        this.#deleted.set(messageId, true);
        return 'done';
      }
      this.log.warn({ err, channel: channelId }, 'A message could not be edited');
      return err instanceof DiscordAPIError ? 'refused' : 'failed';
    }
  }

  /** Posts a public message by the token that reaches another, which needs no permission. False if that did not work. */
  async postBeside(messageId: string, message: Message): Promise<boolean> {
    const [, applicationId, token] = /^\/webhooks\/(\d+)\/([^/]+)\//.exec(this.#routes.get(messageId) ?? '') ?? [];
    if (!applicationId) return false;
    try {
      await this.rest.post(Routes.webhook(applicationId, token), tokenRequest(this.mentions.addTo(message)));
      return true;
    } catch (err) {
      this.log.warn({ err }, 'A message could not be posted');
      return false;
    }
  }

  /** Deletes a message that has just been tapped. */
  async delete(messageId: string): Promise<void> {
    const route = this.#routes.get(messageId);
    if (route) await this.rest.delete(route, { auth: false });
  }

  /** Writes never wait for one another. When some overlapped, any of them may have landed last, so one more follows. */
  async write(address: Tapped, drawn: Message, send: (newest: Message) => Promise<void>): Promise<void> {
    // Mentions go in first, so that the message can be compared with a tapped one, which has them.
    const message = this.mentions.addTo(drawn);
    const { edition } = message;
    if (!edition) return send(message);
    const known = this.#traffic.get(address.messageId);
    const before = known?.newest;
    const newest = before && isNewer(before.edition, edition) ? before : { ...message, edition };
    const traffic: Traffic = known ?? { newest, inFlight: new Set(), overlapped: false };
    traffic.newest = newest;
    this.#traffic.set(address.messageId, traffic);
    const { inFlight } = traffic;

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

  #channelOf({ channelId, messageId }: Address): string | undefined {
    return channelId ?? this.#postedIn.get(messageId);
  }

  #reachOf(address: Address): Reach {
    const channelId = this.#channelOf(address);
    return channelId ? this.channels.reachOf(channelId) : 'none';
  }

  async #patch(address: Address, message: Message): Promise<void> {
    const { messageId } = address;
    const [route, channelId] = [this.#routes.get(messageId), this.#channelOf(address)];
    if (route) await this.rest.patch(route, tokenRequest(message));
    else if (channelId)
      await this.#sender.show(channelId, message, (body) =>
        this.rest.patch(Routes.channelMessage(channelId, messageId), { body }),
      );
  }
}
