// How work takes turns. Within a process, locks order it. Between processes, a write checks its row's version.
import { Stale } from '../store/rounds.js';

/**
 * Every kind of lock, with what it is keyed by. Work that has a lock may take only the kinds below it, which is why no
 * two pieces of work can wait for each other.
 */
export type Lock =
  // By place. What a manager changes about the champion takes turns with the crowning.
  | 'champion'
  // By person. Their decks cannot pass their limits together, and two taps on Next deal one word.
  | 'learner'
  // By place. Its homework cannot pass its limit together.
  | 'homework'
  // By place. Feedback cannot pass its limits together, and of two managers one decides on it.
  | 'feedback'
  // By place. Its weekly events cannot pass their limit together, and none opens while it is being changed.
  | 'events'
  // By channel and person. Their typed guesses are played in the order of typing.
  | 'typing'
  // By two people. If each offers the other a game at once, there is one game.
  | 'offer'
  // By place. Guesses share it while they look for their round, and a dealer waits for those before it ends a word.
  | 'lookup'
  // By place. What a manager changes about the hosted channels takes turns with their next words.
  | 'hosting'
  // By a deal's id. Its players share it, and whatever changes the deal holds it.
  | 'deal'
  // By a round's id. Voters share it, and whatever changes the round holds it.
  | 'round'
  // By a round's id. Of the voters who come at once, one opens the count.
  | 'count'
  // By a deal's id. Its newest card is recorded without holding up its players.
  | 'card'
  // By slot. Rounds and deals are in different tables, so no unique index keeps both from taking one.
  | 'slot'
  // By person. Of two pings at once, one goes out.
  | 'ping'
  // By place. Changes to its lists cannot undo each other, or pass the place's limits together.
  | 'lists';

/** Each try that fails means that someone else's write went through, so this many in a row is a fault and no bad luck. */
const MOST_TRIES = 20;

/** Runs work again, from its reads on, for as long as it throws `Stale`. The last `Stale` is passed on. */
export async function retrying<T>(work: (isFirstTry: boolean) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work(tries === 1);
    } catch (error) {
      if (!(error instanceof Stale) || tries === MOST_TRIES) throw error;
    }
  }
}

interface Line {
  holder: Promise<unknown> | null;
  /** Those who came after the holder. */
  readonly sharers: Set<Promise<unknown>>;
}

/** Orders the work on each key by when it came. */
export class Locks {
  readonly #lines = new Map<string, Line>();

  /** Runs alone, after all earlier work on the key. */
  async hold<T>(lock: Lock, id: string, work: () => Promise<T>): Promise<T> {
    const key = `${lock}:${id}`;
    const before = this.#lines.get(key);
    const mine = before ? Promise.allSettled([before.holder, ...before.sharers]).then(work) : work();
    const line: Line = { holder: mine, sharers: new Set() };
    this.#lines.set(key, line);
    try {
      return await mine;
    } finally {
      line.holder = null;
      this.#tidy(key, line);
    }
  }

  /** Runs beside other sharers, after any earlier holder. */
  async share<T>(lock: Lock, id: string, work: () => Promise<T>): Promise<T> {
    const key = `${lock}:${id}`;
    const line = this.#lines.get(key) ?? { holder: null, sharers: new Set() };
    this.#lines.set(key, line);
    const mine = line.holder?.then(work, work) ?? work();
    line.sharers.add(mine);
    try {
      return await mine;
    } finally {
      line.sharers.delete(mine);
      this.#tidy(key, line);
    }
  }

  /** Resolves when all earlier work on the key is done, and holds up none that follows. */
  async waitFor(lock: Lock, id: string): Promise<void> {
    const line = this.#lines.get(`${lock}:${id}`);
    if (line) await Promise.allSettled([line.holder, ...line.sharers]);
  }

  #tidy(key: string, line: Line): void {
    if (!line.holder && line.sharers.size === 0 && this.#lines.get(key) === line) this.#lines.delete(key);
  }
}
