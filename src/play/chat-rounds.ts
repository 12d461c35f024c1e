// Knows, without asking the store, where a chat message could be a guess.
import type { Actor } from '../rules/place.js';
import { addresseeOf, isPrivate, slotOf } from '../rules/round.js';
import type { Store } from '../store/store.js';

export class ChatRounds {
  /** By channel, its open public rounds, each with the one person whom it is for. Empty unless servers' messages are read. */
  readonly #inChannel = new Map<string, Map<string, string | null>>();

  constructor(
    private readonly store: Store,
    readonly readsServers: boolean,
  ) {
    store.rounds.on('stored', (round) => {
      if (!readsServers || isPrivate(round)) return;
      // A word whose addressee has erased their data holds no slot, and must not take the channel's letters.
      if (round.status === 'open' && slotOf(round)) this.#add(round.channelId, round.id, addresseeOf(round));
      else this.forget(round.channelId, round.id);
    });
  }

  /** Learns of the rounds that began before this process did, in the servers that have typing on. */
  async load(): Promise<void> {
    for (const { id, channelId, addresseeId } of this.readsServers ? await this.store.rounds.typedAt() : [])
      this.#add(channelId, id, addresseeId);
  }

  watches(channelId: string): boolean {
    return this.#inChannel.has(channelId);
  }

  /** The newest round that the person can guess at. An id begins with its time. */
  roundFor({ id, channelId }: Actor): string | undefined {
    const open = [...(this.#inChannel.get(channelId) ?? [])].filter(([, addresseeId]) => (addresseeId ?? id) === id);
    return open
      .map(([roundId]) => roundId)
      .sort()
      .at(-1);
  }

  forget(channelId: string, roundId: string): void {
    const rounds = this.#inChannel.get(channelId);
    if (rounds?.delete(roundId) && rounds.size === 0) this.#inChannel.delete(channelId);
  }

  #add(channelId: string, roundId: string, addresseeId: string | null): void {
    const rounds = this.#inChannel.get(channelId) ?? new Map<string, string | null>();
    this.#inChannel.set(channelId, rounds.set(roundId, addresseeId));
  }
}
