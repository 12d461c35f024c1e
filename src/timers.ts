import type { Logger } from 'pino';
import type { Cancel, Clock } from './clock.js';

export const RETRY_MS = 60_000;

type Work = () => Promise<void> | void;

/** Background work that a restart may drop, because nothing depends on it. What must happen is a job. */
export class Timers {
  readonly #alarms = new Map<string, Cancel>();
  /** The keys that are running or resting, and what each is to run next. */
  readonly #throttled = new Map<string, Work | null>();
  readonly #running = new Set<Promise<void>>();
  readonly #stop = new AbortController();
  readonly stopping = this.#stop.signal;

  constructor(
    private readonly clock: Clock,
    private readonly log: Logger,
  ) {}

  get stopped(): boolean {
    return this.stopping.aborted;
  }

  /** The work that has begun and is not done. */
  workInHand(): Promise<void>[] {
    return [...this.#running];
  }

  /** Replaces any earlier alarm with this key. */
  after(key: string, ms: number, work: Work): void {
    this.#setAlarm(this.clock.after, key, ms, work);
  }

  /** Like `after`, for a check that is repeated all day. */
  poll(key: string, ms: number, work: Work): void {
    this.#setAlarm(this.clock.poll, key, ms, work);
  }

  /** Runs the work now, or when `restMs` have passed since the last run for this key ended. */
  throttle(key: string, restMs: number, work: Work): void {
    const isBusy = this.#throttled.has(key);
    this.#throttled.set(key, work);
    if (!isBusy) this.#runNext(key, restMs);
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

  /** For work that the games can go on without: it is tried until it succeeds. Resolves after the first try. */
  persist(failure: string, work: () => Promise<void>): Promise<void> {
    return this.run(() =>
      work().catch((err: unknown) => {
        this.log.error({ err }, `${failure}; trying again in a minute`);
        this.after(failure, RETRY_MS, () => this.persist(failure, work));
      }),
    );
  }

  /** Resolves when the work that has begun is done. */
  async stop(): Promise<void> {
    this.#stop.abort();
    for (const cancel of this.#alarms.values()) cancel();
    await Promise.all(this.#running);
  }

  #runNext(key: string, restMs: number): void {
    const work = this.#throttled.get(key);
    if (!work || this.stopped) {
      this.#throttled.delete(key);
      return;
    }
    this.#throttled.set(key, null);
    void this.run(async () => {
      try {
        await work();
      } finally {
        this.after(`rest:${key}`, restMs, () => this.#runNext(key, restMs));
      }
    });
  }

  #setAlarm(wait: Clock['after'], key: string, ms: number, work: Work): void {
    this.#alarms.get(key)?.();
    const ring = (): void => {
      this.#alarms.delete(key);
      void this.run(work);
    };
    if (!this.stopped) this.#alarms.set(key, wait(ms, ring));
  }
}
