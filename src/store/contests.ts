import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Round as RoundRow, Stage as StageRow } from '../generated/sqlite/client.js';
import { alphabetOf } from '../languages/language.js';
import { deal, isContestKind, type Stage } from '../rules/contest.js';
import { channelSlot, type Round } from '../rules/round.js';
import { mapInSlices } from '../slices.js';
import type { Db, Tx } from './database/open.js';
import type { Job, Jobs } from './jobs.js';
import { Memo } from './memo.js';
import type { Payout, Payouts } from './payouts.js';
import { readMoves, readOptions, writeOptions } from './round-row.js';
import { Stale } from './rounds.js';
import { insertRow, updateRow } from './sql.js';

/** Those who solved a stage's word rank by fewest strikes, then by least time, then by who joined first. */
export const BEST_FIRST = sql`"strikes", "milliseconds", "startedAt", "id"`;

function toRow({ contest, alphabet, facts, startedAt, deadline, ...same }: Stage): StageRow {
  return {
    ...same,
    ...facts,
    contestId: contest.id,
    slot: same.status === 'open' ? channelSlot(same.channelId) : null,
    language: alphabet.language,
    startedAt: new Date(startedAt),
    deadline: new Date(deadline),
  };
}

/** An open stage has a job that closes it, and one that has ended has a job that shows it. */
const jobFor = ({ id, status, placeId, deadline }: Stage): Job => ({
  kind: status === 'open' ? 'close-stage' : 'show-ending',
  subject: id,
  placeId,
  dueAt: deadline,
});

export class Contests {
  readonly #stages = new Memo(500, (id) => this.#read(id));

  constructor(
    private readonly db: Db,
    private readonly payouts: Payouts,
    private readonly jobs: Jobs,
  ) {}

  stage(id: string): Promise<Stage | null> {
    return this.#stages.get(id);
  }

  async inSlot(slot: string): Promise<Stage | null> {
    const row = await this.db.stage.findUnique({ where: { slot }, select: { id: true } });
    return row && this.#stages.changing(row.id, this.#read(row.id));
  }

  /** A contest's stages so far, in order. */
  async stagesOf(contestId: string): Promise<Stage[]> {
    const rows = await this.db.stage.findMany({
      where: { contestId },
      select: { id: true },
      orderBy: { position: 'asc' },
    });
    return (await Promise.all(rows.map(({ id }) => this.stage(id)))).filter((stage) => stage !== null);
  }

  openWords(placeId: string): Promise<{ id: string; language: string; secret: string }[]> {
    return this.db.stage.findMany({
      where: { placeId, status: 'open' },
      select: { id: true, language: true, secret: true },
    });
  }

  /** Stores a stage, with its contest if that is new. False if its id or its channel is taken. */
  open(stage: Stage): Promise<boolean> {
    const { id, kind, hostId, options } = stage.contest;
    const free = sql`NOT EXISTS (SELECT 1 FROM "Round" WHERE "slot" = ${channelSlot(stage.channelId)})`;
    return this.#write(stage, async (tx) => {
      if (!(await insertRow(tx, 'Stage', toRow(stage), free))) return false;
      await insertRow(tx, 'Contest', { id, kind, hostId, placeId: stage.placeId, ...writeOptions(options) });
      await this.jobs.schedule(jobFor(stage), tx);
      return true;
    });
  }

  /**
   * Stores the next version of a stage. If that ends it, its open rounds end too, and if it closes, they are all ranked
   * and paid by `payoutFor`. The number of statements does not depend on the number of entrants.
   */
  save(stage: Stage, payoutFor: (unpaid: Round[], guessers: number) => Promise<Payout>): Promise<void> {
    const { id, version, status, lastCall } = stage;
    const { slot, deadline } = toRow(stage);
    return this.#write(stage, async (tx) => {
      const columns = { version, status, slot, deadline, lastCall };
      if (!(await updateRow(tx, 'Stage', { id, version: version - 1 }, columns))) throw new Stale();
      await this.jobs.schedule(jobFor(stage), tx);
      if (status === 'open') return;
      await this.jobs.cancel('close-stage', [id], tx);
      // The new version makes a guess that another process has in hand fail, so what is read below is final.
      await tx.round.updateMany({
        where: { stageId: id, status: 'open' },
        data: { status: status === 'closed' ? 'expired' : status, version: { increment: 1 }, touchedAt: deadline },
      });
      if (status === 'closed') await this.#rankAndPay(tx, stage, payoutFor);
    });
  }

  async setMessage(stage: Stage, messageId: string): Promise<void> {
    if (!(await this.#stages.changing(stage.id, updateRow(this.db, 'Stage', stage, { messageId })))) throw new Stale();
  }

  /** Every entrant's round. Most of a round is its stage's, so only the rest is read. */
  async rounds(stage: Stage, tx: Db | Tx = this.db): Promise<Round[]> {
    const rows = await tx.$queryRaw<
      (Pick<RoundRow, 'version' | 'status' | 'moves' | 'placing'> & { starterId: string })[]
    >`
      SELECT "starterId", "version", CAST("status" AS TEXT) AS "status", "moves", "placing"
      FROM "Round" WHERE "stageId" = ${stage.id} AND "starterId" IS NOT NULL`;
    return mapInSlices(rows, ({ starterId, moves, ...own }) =>
      Object.assign(deal(stage, starterId, stage.deadline), own, { moves: readMoves(moves, starterId) }),
    );
  }

  /** Whether anyone, or anyone but this person, is still playing. */
  async hasPlayers(stageId: string, besides = ''): Promise<boolean> {
    const where = { stageId, status: 'open', starterId: { not: besides } } as const;
    return (await this.db.round.findFirst({ where, select: { id: true } })) !== null;
  }

  forget(): void {
    this.#stages.clear();
  }

  async #rankAndPay(
    tx: Tx,
    stage: Stage,
    payoutFor: (unpaid: Round[], guessers: number) => Promise<Payout>,
  ): Promise<void> {
    await nextTurn();
    await tx.$executeRaw`
      UPDATE "Round" SET "placing" = ranked."placing" FROM (
        SELECT "id", ROW_NUMBER() OVER (ORDER BY ${BEST_FIRST}) AS "placing"
        FROM "Round" WHERE "stageId" = ${stage.id} AND "status" = 'won') ranked
      WHERE ranked."id" = "Round"."id"`;
    await nextTurn();
    const rounds = await this.rounds(stage, tx);
    await tx.stage.updateMany({ where: { id: stage.id }, data: { entrants: rounds.length } });
    // The first release paid each racer as they finished, and a stage that it opened may close here.
    const paid = await tx.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Round" JOIN "Result" ON "roundId" = "id" WHERE "stageId" = ${stage.id}`;
    const paidIds = new Set(paid.map(({ id }) => id));
    const unpaid = rounds.filter(({ id }) => !paidIds.has(id));
    await this.payouts.pay(tx, await payoutFor(unpaid, rounds.filter(({ moves }) => moves.length > 0).length));
  }

  async #write<T>(stage: Stage, work: (tx: Tx) => Promise<T>): Promise<T> {
    const result = await this.#stages.changing(stage.id, this.db.$transaction(work));
    this.jobs.emit('scheduled', stage.deadline);
    return result;
  }

  async #read(id: string): Promise<Stage | null> {
    const row = await this.db.stage.findUnique({ where: { id }, omit: { slot: true } });
    const contest = row && (await this.db.contest.findUnique({ where: { id: row.contestId } }));
    if (!row || !contest || !isContestKind(contest.kind)) return null;
    const { contestId, language, status, meaning, category, difficulty, ranked, ...same } = row;
    return {
      ...same,
      contest: { id: contestId, kind: contest.kind, hostId: contest.hostId, options: readOptions(contest) },
      status: status === 'open' || status === 'cancelled' ? status : 'closed',
      alphabet: alphabetOf(language),
      facts: { meaning, category, difficulty, ranked },
      startedAt: row.startedAt.getTime(),
      deadline: row.deadline.getTime(),
    };
  }
}
