import { UnavailableError } from './errors.js';

/** SQLite answers at once, so a long queue would otherwise keep timers and sockets waiting until it is empty. */
const LONGEST_STRETCH_MS = 20;

/** Lets a fixed number of callers use the database at a time, first come first served. */
export class Queue {
  #free: number;
  readonly #waiting = new Set<() => void>();
  #stretchStart = 0;

  constructor(places: number) {
    this.#free = places;
  }

  /** Waits for a place until `deadline()`, a `performance.now()` time that may move later. Follow it with `leave`. */
  enter(deadline: () => number): Promise<void> {
    if (this.#free > 0) {
      this.#free--;
      return Promise.resolve();
    }
    return new Promise((resolve, reject) => {
      const admit = (): void => {
        clearTimeout(timer);
        resolve();
      };
      const giveUpIfLate = (): void => {
        const left = deadline() - performance.now();
        if (left > 0) {
          timer = setTimeout(giveUpIfLate, left);
          return;
        }
        this.#waiting.delete(admit);
        reject(new UnavailableError('The database did not get to this request in time.'));
      };
      let timer = setTimeout(giveUpIfLate, Math.max(0, deadline() - performance.now()));
      this.#waiting.add(admit);
    });
  }

  leave(): void {
    if (this.#waiting.size === 0 || performance.now() - this.#stretchStart < LONGEST_STRETCH_MS) {
      this.#admitNext();
      return;
    }
    setImmediate(() => {
      this.#stretchStart = performance.now();
      this.#admitNext();
    });
  }

  #admitNext(): void {
    const [admit] = this.#waiting;
    if (admit) {
      this.#waiting.delete(admit);
      admit();
    } else {
      this.#free++;
    }
  }
}
