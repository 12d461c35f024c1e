// What the router turns away: too many actions from one person, and actions that come too late to answer.
import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';

const MINUTE_MS = 60_000;

/** Limits how many actions each person takes in a minute, counted from their first. */
export class Pace {
  readonly #minutes = new LRUCache<string, { ends: number; actions: number }>(growingTo(10_000));

  /** A limit of 0 is none. */
  constructor(private readonly limit: number) {}

  /** Counts an action. If it is one too many, gives the time from which the person may act again. */
  count(userId: string, now: number): number | null {
    if (this.limit === 0) return null;
    const running = this.#minutes.get(userId);
    const minute = running && now < running.ends ? running : { ends: now + MINUTE_MS, actions: 0 };
    this.#minutes.set(userId, minute);
    return ++minute.actions > this.limit ? minute.ends : null;
  }
}

const ANSWER_WITHIN_MS = 3000;
/** What an interaction may have lost on its way and still surely be answered. */
const LATE_MS = 2000;
const JITTER_MS = 200;

/** Tells an interaction's age by the time in its id, allowing for how far this machine's clock is from Discord's. */
export class Lateness {
  #clockAhead = 0;

  seemsLate(createdAt: number): boolean {
    // Nothing arrives before it is made.
    this.#clockAhead = Math.min(this.#clockAhead, Date.now() - createdAt);
    return Date.now() - createdAt - this.#clockAhead > LATE_MS;
  }

  /** Discord took an answer to one that seemed late. Only an age beyond its three seconds proves the clock wrong. */
  wasInTime(createdAt: number): void {
    const age = Date.now() - createdAt;
    this.#clockAhead = age - this.#clockAhead > ANSWER_WITHIN_MS ? age : age - LATE_MS + JITTER_MS;
  }
}
