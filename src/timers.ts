import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';

type Work = () => Promise<void> | void;

/** Background work that a restart may drop, because nothing depends on it. What must happen is a job. */
export class Timers {
  readonly #alarms = new Map<string, NodeJS.Timeout>();
  /** The keys that are running or resting, and what each is to run next. */
  readonly #throttled = new Map<string, Work | null>();
  readonly #running = new Set<Promise<void>>();
  readonly #stop = new AbortController();
  readonly stopping = this.#stop.signal;

  constructor(private readonly log: Logger) {}

  get stopped(): boolean {
    return this.stopping.aborted;
  }

  /** Replaces any earlier alarm with this key. */
  after(key: string, ms: number, work: Work): void {
    clearTimeout(this.#alarms.get(key));
    const ring = (): void => {
      this.#alarms.delete(key);
      void this.run(work);
    };
    if (!this.stopped) this.#alarms.set(key, setTimeout(ring, Math.max(0, ms)));
  }

  /** Runs the work now, or when `restMs` have passed since the last run for this key ended. */
  throttle(key: string, restMs: number, work: Work): void {
    const busy = this.#throttled.has(key);
    this.#throttled.set(key, work);
    if (!busy) void this.#drain(key, restMs);
  }

  /** Resolves when the work that has begun is done. */
  async stop(): Promise<void> {
    this.#stop.abort();
    for (const alarm of this.#alarms.values()) clearTimeout(alarm);
    await Promise.all(this.#running);
  }

  async #drain(key: string, restMs: number): Promise<void> {
    for (let work; !this.stopped && (work = this.#throttled.get(key));) {
      this.#throttled.set(key, null);
      await this.run(work);
      await sleep(restMs, undefined, { ref: false });
    }
    this.#throttled.delete(key);
  }

  /** Runs the work now. It never rejects, and `stop` waits for it. */
  run(work: Work): Promise<void> {
    const running = Promise.resolve()
      .then(work)
      .catch((err: unknown) => this.log.warn({ err }, 'Background work failed'))
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }
}
