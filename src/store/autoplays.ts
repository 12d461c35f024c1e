import type { Autoplay as AutoplayRow } from '../generated/sqlite/client.js';
import {
  asAutoplayMode,
  type Autoplay,
  AUTOPLAY_DEALER,
  type AutoplayChoice,
  PAUSE_MS,
  SETBACKS,
} from '../rules/autoplay.js';
import type { Round } from '../rules/round.js';
import type { Db } from './database/open.js';
import type { Jobs } from './jobs.js';
import { fromRow as roundFrom } from './round-row.js';
import { asDate } from './sql.js';
import type { Waiters } from './waiters.js';

const fromRow = (row: AutoplayRow): Autoplay => ({
  ...row,
  mode: asAutoplayMode(row.mode),
  obstacle: SETBACKS.find((name) => name === row.obstacle) ?? null,
  sentAt: row.sentAt?.getTime() ?? null,
});

const jobIn = (channelId: string) => ({ kind: 'autoplay', subject: channelId }) as const;

export class Autoplays {
  constructor(
    private readonly db: Db,
    private readonly jobs: Jobs,
    private readonly waiters: Waiters,
  ) {}

  async find(channelId: string): Promise<Autoplay | null> {
    const row = await this.db.autoplay.findUnique({ where: { channelId } });
    return row && fromRow(row);
  }

  async ofPlace(placeId: string): Promise<Autoplay[]> {
    return (await this.db.autoplay.findMany({ where: { placeId }, orderBy: { channelId: 'asc' } })).map(fromRow);
  }

  /** The newest round that it has dealt in a channel, or with `isPosted` the newest that has a board. */
  async lastRound(channelId: string, { isPosted = false } = {}): Promise<Round | null> {
    const where = { channelId, dealer: AUTOPLAY_DEALER, ...(isPosted && { messageId: { not: null } }) };
    const row = await this.db.round.findFirst({ where, orderBy: { startedAt: 'desc' } });
    return row && roundFrom(row);
  }

  /** Stores it as running, with a job for its first word and a waiter for all the others. */
  async start({ placeId, channelId, parentId, mode, category, language }: AutoplayChoice, at: number): Promise<void> {
    const row = { placeId, channelId, parentId, mode, category, language, isPaused: false, obstacle: null };
    const job = { ...jobIn(channelId), placeId };
    await this.jobs.transaction(async (tx) => {
      await tx.autoplay.upsert({ where: { channelId }, create: row, update: row });
      await this.waiters.add({ ...job, channelId, afterMs: PAUSE_MS }, tx);
      await this.jobs.schedule({ ...job, dueAt: at }, tx);
    });
  }

  async record(channelId: string, change: Partial<Omit<Autoplay, keyof AutoplayChoice>>): Promise<void> {
    const data = { ...change, sentAt: asDate(change.sentAt) };
    await this.db.autoplay.updateMany({ where: { channelId }, data });
  }

  async remove(channelId: string, at: number): Promise<void> {
    await this.db.autoplay.deleteMany({ where: { channelId } });
    await this.waiters.remove({ ...jobIn(channelId), channelId }, at);
  }
}
