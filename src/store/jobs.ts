import { EventEmitter } from 'node:events';
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import type { Db, Tx } from './database/open.js';
import { servedBy, type Shards } from './sql.js';

/** Each has its handler in src/jobs/handlers.ts. The names are stored, so a change needs a migration. */
export type JobKind =
  | 'close-stage'
  | 'count-votes'
  | 'after-erasure'
  | 'redraw'
  | 'repost'
  | 'blank-boards'
  | 'call-players'
  | 'autoplay'
  | 'next-word'
  | 'post-card'
  | 'redraw-card'
  | 'weekly-event'
  | 'greet'
  | 'daily-post'
  | 'champion'
  | 'homework-card'
  | 'homework-reminder'
  | 'drop-homework'
  | 'drop-deck'
  | 'drop-upload'
  | 'drop-feedback'
  | 'erase-place'
  | 'erase-person';

export interface Job {
  readonly kind: JobKind;
  /** What it is about, such as a stage's id. There is one job of a kind for each. */
  readonly subject: string;
  /** The process that serves this place runs it. Without a place, any process may. */
  readonly placeId: string | null;
  readonly dueAt: number;
}

export interface StoredJob extends Job {
  /** How many tries in a row have failed. */
  readonly failures: number;
}

export class Jobs extends EventEmitter<{ scheduled: [job: StoredJob] }> {
  /** The jobs that each running transaction has stored. */
  readonly #uncommitted = new WeakMap<object, StoredJob[]>();

  constructor(private readonly db: Db) {
    super();
  }

  /** A transaction in which jobs may be scheduled. The runners hear of them once it has committed. */
  async transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    const scheduled: StoredJob[] = [];
    const result = await this.db.$transaction((tx) => {
      this.#uncommitted.set(tx, scheduled);
      return work(tx);
    });
    for (const job of scheduled) this.emit('scheduled', job);
    return result;
  }

  /** Stores the job, or moves it to this time. With a `tx` from `transaction`, it stands or falls with that. */
  async schedule(job: Job, tx: Db | Tx = this.db): Promise<void> {
    await tx.$executeRaw`${insert(job)}
      ON CONFLICT ("kind", "subject") DO UPDATE SET "dueAt" = excluded."dueAt", "failures" = 0`;
    const [stored, uncommitted] = [{ ...job, failures: 0 }, this.#uncommitted.get(tx)];
    if (uncommitted) uncommitted.push(stored);
    else this.emit('scheduled', stored);
  }

  /** Stores the job, unless it is already there for any time. */
  async ensure(job: Job): Promise<void> {
    await this.db.$executeRaw`${insert(job)} ON CONFLICT DO NOTHING`;
    this.emit('scheduled', { ...job, failures: 0 });
  }

  async cancel(kind: JobKind, subjects: string[], tx: Db | Tx = this.db): Promise<void> {
    await tx.job.deleteMany({ where: { kind, subject: { in: subjects } } });
  }

  /** The jobs of these kinds that these shards may run, soonest first. With `freshSince`, only first tries due since then. */
  async upcoming(kinds: readonly JobKind[], shards: Shards, limit: number, freshSince?: number): Promise<StoredJob[]> {
    const isFresh = freshSince === undefined ? sql`true` : sql`"failures" = 0 AND "dueAt" > ${new Date(freshSince)}`;
    const rows = await this.db.$queryRaw<(Omit<StoredJob, 'dueAt'> & { dueAt: Date })[]>`
      SELECT "kind", "subject", "placeId", "dueAt", "failures" FROM "Job"
      WHERE "kind" IN (${join(kinds)}) AND ${isFresh} AND ("placeId" IS NULL OR ${servedBy(shards)})
      ORDER BY "dueAt" LIMIT ${limit}`;
    return rows.map((row) => ({ ...row, dueAt: row.dueAt.getTime() }));
  }

  /** Moves a job to another time, or with null deletes it. False if someone else has moved it since it was read. */
  async move({ kind, subject, dueAt }: Job, to: number | null, failures = 0): Promise<boolean> {
    const where = { kind, subject, dueAt: new Date(dueAt) };
    const { job } = this.db;
    const { count } = await (to === null
      ? job.deleteMany({ where })
      : job.updateMany({ where, data: { dueAt: new Date(to), failures } }));
    return count > 0;
  }
}

const insert = ({ kind, subject, placeId, dueAt }: Job) => sql`
  INSERT INTO "Job" ("kind", "subject", "placeId", "dueAt") VALUES (${kind}, ${subject}, ${placeId}, ${new Date(dueAt)})`;
