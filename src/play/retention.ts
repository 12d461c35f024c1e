// A place's data is kept while the place is in use.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';
import { DAY_MS } from '../rules/calendar.js';
import type { Job } from '../store/jobs.js';
import type { Games } from './games.js';

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;
const KEPT_AFTER_PLAY_MS = 180 * DAY_MS;

const erasure = (placeId: string, dueAt: number): Job => ({ kind: 'erase-place', subject: placeId, placeId, dueAt });

/** Each place without the bot has a job that erases it, which play puts off. */
export class Retention {
  readonly #playedAt = new LRUCache<string, number>(growingTo(5000));
  readonly #seenAt = new LRUCache<string, number>(growingTo(5000));

  constructor(private readonly games: Games) {}

  async botJoined(placeId: string): Promise<void> {
    await this.games.store.jobs.cancel('erase-place', [placeId]);
  }

  async botLeft(placeId: string): Promise<void> {
    this.#playedAt.delete(placeId);
    await this.games.store.jobs.schedule(erasure(placeId, this.games.now() + KEPT_AFTER_REMOVAL_MS));
  }

  playedWithoutBot(placeId: string): Promise<void> {
    return this.#daily(this.#playedAt, placeId, 'schedule');
  }

  /** Any command may store something, so the place needs its job. Only play puts the job off. */
  seenWithoutBot(placeId: string): Promise<void> {
    return this.#daily(this.#seenAt, placeId, 'ensure');
  }

  async #daily(doneAt: LRUCache<string, number>, placeId: string, write: 'schedule' | 'ensure'): Promise<void> {
    const now = this.games.now();
    if (now - (doneAt.get(placeId) ?? -Infinity) < DAY_MS) return;
    doneAt.set(placeId, now);
    // The job is moved at most once a day, so it allows one day more.
    await this.games.store.jobs[write](erasure(placeId, now + KEPT_AFTER_PLAY_MS + DAY_MS)).catch((error: unknown) => {
      doneAt.delete(placeId);
      throw error;
    });
  }

  /** Catches up on the servers that the bot left or joined while it was off. */
  async catchUp(isOurs: (placeId: string) => boolean, hasBot: (placeId: string) => boolean): Promise<void> {
    const { places, jobs } = this.games.store;
    for (
      let page = await places.serversAfter('');
      page.length > 0;
      page = await places.serversAfter(page.at(-1) ?? '')
    ) {
      const ours = page.filter(isOurs);
      await jobs.cancel('erase-place', ours.filter(hasBot));
      const dueAt = this.games.now() + KEPT_AFTER_REMOVAL_MS;
      for (const placeId of ours) if (!hasBot(placeId)) await jobs.ensure(erasure(placeId, dueAt));
      await nextTurn();
    }
  }
}
