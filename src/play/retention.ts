// How long data is kept: a place's while it is in use, and a person's until they erase it.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { DAY_MS, dayAt, nextMidnight } from '../rules/calendar.js';
import { type Round, slotOf } from '../rules/round.js';
import type { Job } from '../store/jobs.js';
import type { Games } from './games.js';

const KEPT_AFTER_REMOVAL_MS = 30 * DAY_MS;
const KEPT_AFTER_PLAY_MS = 180 * DAY_MS;

const erasure = (placeId: string, dueAt: number): Job => ({ kind: 'erase-place', subject: placeId, placeId, dueAt });

/** Each place without the bot has a job that erases it, which play puts off. */
export class Retention {
  readonly #playedAt = new LRUCache<string, number>({ max: 5000 });
  readonly #seenAt = new LRUCache<string, number>({ max: 5000 });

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

  /** Any command leaves a row behind, but one that is not play puts no erasure off. */
  seenWithoutBot(placeId: string): Promise<void> {
    return this.#daily(this.#seenAt, placeId, 'ensure');
  }

  async #daily(doneAt: LRUCache<string, number>, placeId: string, write: 'schedule' | 'ensure'): Promise<void> {
    const now = this.games.now();
    if (now - (doneAt.get(placeId) ?? -Infinity) < DAY_MS) return;
    doneAt.set(placeId, now);
    // One day more, for the play that is not written down.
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

/** What a second try would be known by, and until when there could be one. */
async function tryAt({ store }: Games, round: Round, now: number): Promise<{ key: string; until: number } | null> {
  if (round.source === 'stage') {
    const stage = await store.contests.stage(round.stageId);
    return stage?.status === 'open' ? { key: round.id, until: stage.deadline } : null;
  }
  const slot = slotOf(round);
  if (round.source !== 'day' || !slot) return null;
  const { timeZone } = await store.places.settings(round.placeId);
  return round.day >= dayAt(now, timeZone) ? { key: slot, until: nextMidnight(now, timeZone) } : null;
}

export interface Erased {
  readonly round: Round;
  readonly olderBoards: readonly string[];
}

/** Erases a person, but not that they have had a try at a word which is still in play. Gives the rounds that still show. */
export async function erasePerson(games: Games, userId: string, now: number): Promise<Erased[]> {
  const { personal, rounds, marks } = games.store;
  const erased: Erased[] = [];
  for (const round of await personal.recentOf(userId, now - 2 * DAY_MS)) {
    const tried = await tryAt(games, round, now);
    if (tried) await marks.set(games.keyedHash(tried.key), tried.until);
    if (tried || round.status === 'open') erased.push({ round, olderBoards: await rounds.olderBoards(round.id) });
    await nextTurn();
  }
  await personal.erasePerson(userId);
  return erased;
}
