// Bounds what commands with files may cost: how many wait, how many hold a file, and the one worker's time and memory.
import { join } from 'node:path';
import pLimit from 'p-limit';
import { Piscina } from 'piscina';
import { packageRoot } from '../paths.js';
import { codeOf } from '../untyped.js';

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

export type TurnedAway = 'queue-full' | 'share-used' | 'stopping' | 'too-heavy';

export class Queue {
  /** Who has a place, once for each place. */
  readonly #people: string[] = [];
  readonly #head;
  readonly #oneAtATime = pLimit(1);
  readonly #pool: Piscina<unknown, unknown>;
  #running: AbortController | undefined;

  constructor(private readonly limits = LIMITS) {
    this.#head = pLimit(limits.holdingFiles);
    this.#pool = new Piscina({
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

  /** Takes a place, and runs `work` when that place is near the head, unless the bot is stopping by then. */
  async join<T>(userId: string, stopping: AbortSignal, work: () => Promise<T>): Promise<T | TurnedAway> {
    if (this.#people.filter((id) => id === userId).length >= this.limits.placesEach) return 'share-used';
    if (this.#people.length >= this.limits.places) return 'queue-full';
    this.#people.push(userId);
    try {
      return await this.#head(async () => (stopping.aborted ? 'stopping' : work()));
    } finally {
      this.#people.splice(this.#people.indexOf(userId), 1);
    }
  }

  /**
   * Calls `Work`, the default export of worker.ts in a folder of src, on the worker thread. Tasks wait here and not in
   * the pool, so that the time limit counts only a task's own work.
   */
  async run<Work extends (task: never) => unknown>(
    folder: string,
    task: Parameters<Work>[0],
  ): Promise<Awaited<ReturnType<Work>> | 'too-heavy'> {
    // A thread cannot load TypeScript, so tests of the sources use the built worker too.
    const filename = join(packageRoot, 'dist', 'src', folder, 'worker.js');
    return await this.#oneAtATime(async () => {
      const running = (this.#running = new AbortController());
      const timer = setTimeout(() => running.abort('too-heavy'), this.limits.workMs);
      try {
        // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- types do not cross between threads
        return (await this.#pool.run(task, { filename, signal: running.signal })) as Awaited<ReturnType<Work>>;
      } catch (error) {
        if (running.signal.reason === 'too-heavy' || codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY') return 'too-heavy';
        throw error;
      } finally {
        clearTimeout(timer);
      }
    });
  }
}

/** One for the process, since the process's memory is what it protects. Reach it through import(), as most starts never need it. */
export const queue = new Queue();
