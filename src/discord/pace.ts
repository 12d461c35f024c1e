import { LRUCache } from 'lru-cache';

const MINUTE_MS = 60_000;

/** Limits how many actions each person takes in a minute, counted from their first. */
export class Pace {
  readonly #minutes = new LRUCache<string, { ends: number; actions: number }>({ max: 10_000 });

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
