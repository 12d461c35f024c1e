// Bounds what /arraymath may cost: how many commands wait, how many hold files, and the one worker's time and memory.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { packageRoot } from '../paths.js';
import { codeOf } from '../untyped.js';
import type { Outcome, Task } from './worker.js';

export const LIMITS = {
  /** Even if each of these takes all its time, the last is answered within Discord's 15 minutes. */
  places: 24,
  placesEach: 2,
  /** Only commands at the head of the queue download their files. */
  holdingFiles: 2,
  workMs: 20_000,
  /** Two lists of the greatest length fit in any layout. A file of a million comments does not. */
  heapMegabytes: 64,
  idleMs: 30_000,
};

// A thread cannot load TypeScript, so tests of the sources use the built worker too.
const WORKER_FILE = join(packageRoot, 'dist', 'src', 'arraymath', 'worker.js');

export type TurnedAway = 'queue-full' | 'share-used';

export class Queue {
  /** Who has a place, once for each place. */
  readonly #people: string[] = [];
  readonly #head;
  readonly #oneAtATime = pLimit(1);
  readonly #pool: Piscina<Task, Outcome>;
  #running: AbortController | undefined;

  constructor(private readonly limits = LIMITS) {
    this.#head = pLimit(limits.holdingFiles);
    this.#pool = new Piscina({
      filename: WORKER_FILE,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: limits.idleMs,
      resourceLimits: { maxOldGenerationSizeMb: limits.heapMegabytes, maxYoungGenerationSizeMb: 16 },
      // A worker that waits on atomics runs no finalizers, which are what free a canvas.
      atomics: 'disabled',
    });
    // A worker that cannot start reports here, and leaves its task waiting.
    this.#pool.on('error', (error) => this.#running?.abort(error));
  }

  /** Takes a place, and runs `work` when that place is near the head. */
  async join<T>(userId: string, work: () => Promise<T>): Promise<T | TurnedAway> {
    if (this.#people.filter((id) => id === userId).length >= this.limits.placesEach) return 'share-used';
    if (this.#people.length >= this.limits.places) return 'queue-full';
    this.#people.push(userId);
    try {
      return await this.#head(work);
    } finally {
      this.#people.splice(this.#people.indexOf(userId), 1);
    }
  }

  /** Tasks wait here and not in the pool, so that the time limit counts only a task's own work. */
  calculate(task: Task): Promise<Outcome | 'too-heavy'> {
    return this.#oneAtATime(async () => {
      const running = (this.#running = new AbortController());
      const timer = setTimeout(() => running.abort('too-heavy'), this.limits.workMs);
      try {
        return await this.#pool.run(task, { signal: running.signal });
      } catch (error) {
        if (running.signal.reason === 'too-heavy' || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return 'too-heavy';
        throw error;
      } finally {
        clearTimeout(timer);
      }
    });
  }
}
