import type { Db, Tx } from './database/open.js';
import type { Job, JobKind, Jobs } from './jobs.js';

/** A job that falls due whenever its channel becomes free. */
export interface Waiter extends Pick<Job, 'kind' | 'subject'> {
  readonly placeId: string;
  readonly channelId: string;
  /** How long after that. */
  readonly afterMs: number;
}

/** Lets autoplay and events hear that a channel has become free, without a timer. */
export class Waiters {
  /** The channels that may have one, so that an ending anywhere else costs no query. */
  readonly #channelIds = new Set<string>();

  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
  ) {}

  /** Learns of those that were stored before this process began. */
  async load(): Promise<void> {
    const rows = await this.db.$queryRaw<{ channelId: string }[]>`SELECT "channelId" FROM "Waiter"`;
    for (const { channelId } of rows) this.#channelIds.add(channelId);
  }

  /** It waits until it is removed. Add it before looking at the channel, so that no ending slips between. */
  async add({ channelId, kind, subject, placeId, afterMs }: Waiter, tx: Db | Tx = this.db): Promise<void> {
    this.#channelIds.add(channelId);
    await tx.$executeRaw`
      INSERT INTO "Waiter" ("channelId", "kind", "subject", "placeId", "afterMs")
      VALUES (${channelId}, ${kind}, ${subject}, ${placeId}, ${afterMs}) ON CONFLICT DO NOTHING`;
  }

  /** The others are woken, since they may have stood back for it. */
  async remove({ channelId, kind, subject }: Pick<Waiter, 'channelId' | 'kind' | 'subject'>, at: number) {
    await this.jobs.transaction(async (tx) => {
      const { count } = await tx.waiter.deleteMany({ where: { channelId, kind, subject } });
      if (count > 0) await this.wake(channelId, at, tx);
    });
  }

  /** Whether a job of another kind is waiting for the channel. */
  async hasOther(channelId: string, kind: JobKind): Promise<boolean> {
    return (await this.db.waiter.count({ where: { channelId, kind: { not: kind } } })) > 0;
  }

  /** For the transaction in which a game there ends. */
  async wake(channelId: string, at: number, tx: Db | Tx = this.db): Promise<void> {
    if (!this.#channelIds.has(channelId)) return;
    const waiters = await tx.$queryRaw<Waiter[]>`SELECT * FROM "Waiter" WHERE "channelId" = ${channelId}`;
    for (const { kind, subject, placeId, afterMs } of waiters)
      await this.jobs.schedule({ kind, subject, placeId, dueAt: at + afterMs }, tx);
  }

  /** Wakes all of a place's, after a change that may have cleared their way without ending a game, such as an erasure. */
  async wakeAll(placeId: string, at: number): Promise<void> {
    const rows = await this.db.waiter.findMany({ where: { placeId }, distinct: 'channelId' });
    for (const { channelId } of rows) await this.wake(channelId, at);
  }
}
