// Knows, without asking the store, where a chat message could be a guess.
import { LRUCache } from 'lru-cache';
import { modeOf } from '../rules/modes.js';
import type { Store } from '../store/store.js';

export class ChatRounds {
  /** The round that holds each channel. It stays empty unless the bot reads servers' messages. */
  readonly #inChannel = new Map<string, string>();
  /** The direct messages that were found to have no round. */
  readonly #idle = new LRUCache<string, true>({ max: 5000 });

  constructor(
    private readonly store: Store,
    readonly readsServers: boolean,
  ) {
    store.rounds.on('stored', (round) => {
      this.#idle.delete(round.placeId);
      if (!readsServers || modeOf(round).slot !== 'channel') return;
      if (round.status === 'open') this.#inChannel.set(round.channelId, round.id);
      else this.forget(round.channelId, round.id);
    });
  }

  /** Learns of the rounds that began before this process did, in the servers that have typing on. */
  async load(): Promise<void> {
    for (const { id, channelId } of this.readsServers ? await this.store.rounds.typedAt() : [])
      if (!this.#inChannel.has(channelId)) this.#inChannel.set(channelId, id);
  }

  roundIn(channelId: string): string | undefined {
    return this.#inChannel.get(channelId);
  }

  forget(channelId: string, roundId: string): void {
    if (this.roundIn(channelId) === roundId) this.#inChannel.delete(channelId);
  }

  isIdle(placeId: string): boolean {
    return this.#idle.has(placeId);
  }

  /** It holds until a round is stored there. */
  setIdle(placeId: string): void {
    this.#idle.set(placeId, true);
  }
}
