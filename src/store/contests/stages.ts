import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Round as RoundRow } from '../../generated/sqlite/client.js';
import { contestOf } from '../../rules/contests/contest.js';
import type { Seat } from '../../rules/contests/pairing.js';
import {
  deal,
  isOpen,
  isWaiting,
  OPEN_PHASES,
  OUTAGE_MS,
  type Stage,
  stageIdAt,
  stageSlot,
} from '../../rules/contests/stage.js';
import { dealtId } from '../../rules/deal.js';
import type { Heat } from '../../rules/rating.js';
import { channelSlot, type Round } from '../../rules/round.js';
import type { Entry } from '../../rules/word.js';
import { mapInSlices } from '../../slices.js';
import type { Db, Tx } from '../database/open.js';
import type { Provider } from '../database/url.js';
import type { Job, Jobs } from '../jobs.js';
import { Memo } from '../memo.js';
import type { Payout, Payouts } from '../payouts.js';
import type { Ratings } from '../ratings.js';
import { readMoves, writeOptions } from '../round-row.js';
import { type Rounds, Stale } from '../rounds.js';
import { insertAll, insertRow, servedBy, type Shards, updateRow } from '../sql.js';
import type { Waiters } from '../waiters.js';
import { IS_OPEN, readEntries, readStage, stageRow, writeEntries } from './stage-row.js';

/** After an outage this long, the players of a word are pinged, as they may have given up waiting. */
const CALL_AFTER_MS = 60_000;

/** What follows from the rounds of a stage that has ended. */
export interface Settlement {
  readonly payout: Payout;
  /** Who met whom, for the ratings. */
  readonly heats: readonly Heat[];
  /** For a contest with seats: how they stand now, who took each pair, and the stage that carries on. */
  readonly paired?: {
    readonly seats: readonly Seat[];
    readonly placings: ReadonlyMap<string, number>;
    readonly next: Stage | null;
  };
}

/** An open stage has a job that moves it on, and one that has ended has a job that shows it. */
const jobFor = (stage: Stage): Job => ({
  kind: isOpen(stage) ? 'close-stage' : 'redraw',
  subject: stage.id,
  placeId: stage.placeId,
  dueAt: stage.deadline,
});

export class Stages {
  readonly #stages = new Memo(500, (id) => readStage(this.db, id));

  constructor(
    private readonly db: Db,
    private readonly provider: Provider,
    private readonly parts: {
      readonly rounds: Rounds;
      readonly payouts: Payouts;
      readonly ratings: Ratings;
      readonly jobs: Jobs;
      readonly waiters: Waiters;
    },
  ) {}

  find(id: string): Promise<Stage | null> {
    return this.#stages.get(id);
  }

  async inSlot(slot: string): Promise<Stage | null> {
    const row = await this.db.stage.findUnique({ where: { slot }, select: { id: true } });
    return row && this.#stages.changing(row.id, readStage(this.db, row.id));
  }

  /** A contest's stages so far, in order. */
  async ofContest(contestId: string): Promise<Stage[]> {
    const rows = await this.db.stage.findMany({
      where: { contestId },
      select: { id: true },
      orderBy: { position: 'asc' },
    });
    return this.#all(rows);
  }

  openWords(placeId: string): Promise<{ id: string; language: string; secret: string }[]> {
    return this.db.stage.findMany({
      where: { placeId, phase: { in: [...OPEN_PHASES] } },
      select: { id: true, language: true, secret: true },
    });
  }

  /** The words that a contest drew when it began. */
  async wordsOf(contestId: string): Promise<Entry[]> {
    const row = await this.db.contest.findUnique({ where: { id: contestId }, select: { words: true } });
    return readEntries(row?.words ?? '');
  }

  /** Stores a stage, with its contest and that one's words if it is new. False if its id or its slot is taken. */
  open(stage: Stage, words: readonly Entry[] = []): Promise<boolean> {
    const { id, kind, hostId, options } = stage.contest;
    const free = sql`NOT EXISTS (SELECT 1 FROM "Round" WHERE "slot" = ${stageSlot(stage)})`;
    return this.#write(stage, async (tx) => {
      if (stage.position > 1) await this.freeSlot(stageIdAt(id, stage.position - 1), tx);
      if (!(await insertRow(tx, 'Stage', stageRow(stage), free))) return false;
      await insertRow(tx, 'Contest', {
        id,
        kind,
        hostId,
        placeId: stage.placeId,
        words: writeEntries(words),
        ...writeOptions(options),
      });
      if (stage.seats.length > 0) await this.#seat(tx, stage, stage.seats);
      await this.parts.jobs.schedule(jobFor(stage), tx);
      return true;
    });
  }

  /** Stores an entrant's round. False if they have one, or the stage has ended. */
  addRound(stage: Stage, round: Round): Promise<boolean> {
    return this.parts.rounds.create(round, sql`EXISTS (SELECT 1 FROM "Stage" WHERE "id" = ${stage.id} AND ${IS_OPEN})`);
  }

  /** For a stage that has kept its slot beyond its end. */
  async freeSlot(id: string, tx: Db | Tx = this.db): Promise<void> {
    await tx.$executeRaw`UPDATE "Stage" SET "slot" = NULL WHERE "id" = ${id} AND NOT ${IS_OPEN}`;
  }

  /** Stores the next version of a stage that stays open, with all that follows from how it has changed. */
  update(before: Stage, stage: Stage): Promise<void> {
    const { id: subject, placeId, contest, aliveAt: now } = stage;
    const { pairing } = contestOf(contest);
    const hasBegun = isWaiting(before) && !isWaiting(stage);
    const lostMs = hasBegun ? 0 : now - before.aliveAt;
    // Work that is left over from an outage is dated from then, so that it waits in the paced lane.
    const dueAt = hasBegun ? Math.min(now, before.deadline) : before.aliveAt;
    const schedule = (kind: Job['kind'], tx: Tx) => this.parts.jobs.schedule({ kind, subject, placeId, dueAt }, tx);
    return this.#write(stage, async (tx) => {
      await this.#update(tx, stage);
      if (stage.seats !== before.seats) await this.#seat(tx, stage, stage.seats);
      if (lostMs > 0) await this.#stopClocks(tx, subject, lostMs, now);
      // The card has to show the new deadline, even if no tap brought it.
      if (hasBegun || (pairing && lostMs > 0)) await schedule('redraw', tx);
      if (pairing && (hasBegun ? pairing.callsPlayers : lostMs >= CALL_AFTER_MS)) await schedule('call-players', tx);
    });
  }

  /**
   * Notes that these shards can take guesses, on each of their stages in play. One that has had an outage is left as it
   * is, and its job is brought forward to make up for that. False if there is no such stage.
   */
  async markAlive(shards: Shards, now: number): Promise<boolean> {
    // A stage that is being closed is passed over, so that the others do not wait for it.
    const unlocked = this.provider === 'postgresql' ? sql`FOR UPDATE SKIP LOCKED` : sql``;
    const rows = await this.db.$queryRaw<{ id: string; placeId: string; isAlive: unknown; hasTime: unknown }[]>`
      UPDATE "Stage" SET "aliveAt" = CASE WHEN "aliveAt" >= ${new Date(now - OUTAGE_MS)} THEN ${new Date(now)} ELSE "aliveAt" END
      WHERE "id" IN (SELECT "id" FROM "Stage" WHERE "phase" IN ('playing', 'lastCall') AND ${servedBy(shards)} ${unlocked})
      RETURNING "id", "placeId", "aliveAt" = ${new Date(now)} AS "isAlive", "deadline" > ${new Date(now)} AS "hasTime"`;
    for (const { id, placeId, isAlive, hasTime } of rows) {
      if (isAlive) this.#stages.update(id, (stage) => stage && { ...stage, aliveAt: now });
      else if (hasTime) await this.parts.jobs.schedule({ kind: 'close-stage', subject: id, placeId, dueAt: now });
    }
    return rows.length > 0;
  }

  /**
   * Stores the end of a stage and of its open rounds, with all that `settle` makes of them. The number of statements
   * does not depend on the number of entrants.
   */
  async end(stage: Stage, keepsSlot: boolean, settle: (rounds: Round[]) => Promise<Settlement>): Promise<void> {
    const { id, placeId, contest } = stage;
    const isClosed = stage.phase === 'closed';
    const { jobs, payouts, ratings } = this.parts;
    const work = async (tx: Tx): Promise<void> => {
      await this.#update(tx, stage, keepsSlot);
      await jobs.cancel('close-stage', [id], tx);
      if (stageSlot(stage) === channelSlot(stage.channelId))
        await this.parts.waiters.wake(stage.channelId, stage.deadline, tx);
      // Raising the versions makes any guess that is still on its way fail, so the rounds that are read below are final.
      const ending = { status: isClosed ? 'expired' : 'cancelled', touchedAt: new Date(stage.deadline) } as const;
      await tx.round.updateMany({
        where: { dealId: id, status: 'open' },
        data: { ...ending, version: { increment: 1 } },
      });
      if (isClosed && !contestOf(contest).pairing) await this.#rank(tx, id);
      const rounds = await this.rounds(stage, tx);
      if (isClosed) await tx.stage.updateMany({ where: { id }, data: { entrants: rounds.length } });

      const { payout, heats, paired } = await settle(rounds);
      await payouts.pay(tx, payout);
      const changes = await ratings.move(tx, placeId, heats);
      if (paired) await this.#moveOn(tx, stage, paired, changes);
      else if (changes.size > 0) await this.#noteRatings(tx, id, changes);
    };
    await this.#stages.changing(stageIdAt(contest.id, stage.position + 1), this.#write(stage, work));
  }

  async setMessage(stage: Stage, messageId: string): Promise<void> {
    if (!(await this.#stages.changing(stage.id, updateRow(this.db, 'Stage', stage, { messageId })))) throw new Stale();
  }

  /** Every entrant's round. Most of a round is its stage's, so only the rest is read. */
  async rounds(stage: Stage, tx: Db | Tx = this.db): Promise<Round[]> {
    const rows = await tx.$queryRaw<
      (Pick<RoundRow, 'version' | 'status' | 'moves' | 'placing' | 'ratingChange' | 'startedAt'> & {
        starterId: string;
      })[]
    >`
      SELECT "starterId", "version", CAST("status" AS TEXT) AS "status", "moves", "placing", "ratingChange", "startedAt"
      FROM "Round" WHERE "dealId" = ${stage.id} AND "starterId" IS NOT NULL`;
    return mapInSlices(rows, ({ starterId, startedAt, moves: text, ...own }) => {
      const [round, moves] = [deal(stage, starterId, startedAt.getTime()), readMoves(text, starterId)];
      return Object.assign(round, own, { moves, touchedAt: moves.at(-1)?.at ?? round.startedAt });
    });
  }

  /** Whether anyone, or anyone but this person, is still playing. */
  async hasPlayers(stageId: string, besides = ''): Promise<boolean> {
    const where = { dealId: stageId, status: 'open', starterId: { not: besides } } as const;
    return (await this.db.round.findFirst({ where, select: { id: true } })) !== null;
  }

  countFinished(stageId: string): Promise<number> {
    return this.db.round.count({ where: { dealId: stageId, status: { not: 'open' } } });
  }

  /** The open stages of the contests in which a person has a seat. */
  async seating(userId: string): Promise<Stage[]> {
    const rows = await this.db.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Stage" WHERE ${IS_OPEN} AND "contestId" IN (SELECT "contestId" FROM "Seat" WHERE "userId" = ${userId})`;
    return this.#all(rows);
  }

  /** The open stages that have dealt a person a round. */
  async dealtTo(userId: string): Promise<Stage[]> {
    const rows = await this.db.$queryRaw<{ id: string }[]>`
      SELECT "id" FROM "Stage" WHERE ${IS_OPEN} AND "id" IN (SELECT "dealId" FROM "Round" WHERE "starterId" = ${userId})`;
    return this.#all(rows);
  }

  forget(): void {
    this.#stages.clear();
  }

  async #all(rows: readonly { id: string }[]): Promise<Stage[]> {
    return (await Promise.all(rows.map(({ id }) => this.find(id)))).filter((stage) => stage !== null);
  }

  async #update(tx: Tx, stage: Stage, holdsSlot?: boolean): Promise<void> {
    // `setMessage` does not raise the version, so this copy's message id may be out of date and is not written.
    const { id, messageId: _messageId, ...columns } = stageRow(stage, holdsSlot);
    if (!(await updateRow(tx, 'Stage', { id, version: stage.version - 1 }, columns))) throw new Stale();
    await this.parts.jobs.schedule(jobFor(stage), tx);
  }

  /** Time is a tie-break, so the open boards are taken to have been opened later by as long as the bot was away. */
  async #stopClocks(tx: Tx, stageId: string, lostMs: number, now: number): Promise<void> {
    const later =
      this.provider === 'postgresql'
        ? sql`LEAST(${new Date(now)}, "startedAt" + ${`${lostMs} milliseconds`}::interval)`
        : sql`MIN(${new Date(now)}, strftime('%Y-%m-%dT%H:%M:%f+00:00', "startedAt", ${`+${lostMs / 1000} seconds`}))`;
    await tx.$executeRaw`
      UPDATE "Round" SET "startedAt" = ${later}, "version" = "version" + 1 WHERE "dealId" = ${stageId} AND "status" = 'open'`;
  }

  async #noteRatings(tx: Tx, stageId: string, changes: ReadonlyMap<string, number>): Promise<void> {
    const json = JSON.stringify(Object.fromEntries(changes));
    const byUser = this.provider === 'postgresql' ? sql`json_each_text(${json}::json)` : sql`json_each(${json})`;
    await tx.$executeRaw`
      UPDATE "Round" SET "ratingChange" = CAST(changes."value" AS INTEGER) FROM ${byUser} changes
      WHERE "Round"."id" = ${dealtId(stageId, '')} || changes."key"`;
  }

  /** Those who solved the word rank by fewest strikes, and then by least time. Equal results share a place. */
  async #rank(tx: Tx, stageId: string): Promise<void> {
    await nextTurn();
    await tx.$executeRaw`
      UPDATE "Round" SET "placing" = ranked."placing" FROM (
        SELECT "id", RANK() OVER (ORDER BY "strikes", "milliseconds") AS "placing"
        FROM "Round" WHERE "dealId" = ${stageId} AND "status" = 'won') ranked
      WHERE ranked."id" = "Round"."id"`;
    await nextTurn();
  }

  async #moveOn(tx: Tx, stage: Stage, paired: NonNullable<Settlement['paired']>, changes: ReadonlyMap<string, number>) {
    const { seats, placings, next } = paired;
    for (const placing of new Set(placings.values())) {
      const starterId = { in: [...placings.keys()].filter((userId) => placings.get(userId) === placing) };
      await tx.round.updateMany({ where: { dealId: stage.id, starterId }, data: { placing } });
    }
    const rated = seats.map((seat) => ({ ...seat, ratingChange: changes.get(seat.userId ?? '') ?? null }));
    await this.#seat(tx, stage, rated);
    if (!next) return;
    // A card may have been posted since the stage was read.
    const { messageId } = await tx.stage.findUniqueOrThrow({ where: { id: stage.id }, select: { messageId: true } });
    await insertRow(tx, 'Stage', { ...stageRow(next), messageId });
    await this.parts.jobs.schedule(jobFor(next), tx);
  }

  async #seat(tx: Tx, { contest: { id: contestId }, placeId }: Stage, seats: readonly Seat[]): Promise<void> {
    await tx.seat.deleteMany({ where: { contestId } });
    const rows = seats.map((seat) => ({ ...seat, contestId, placeId }));
    if (rows.length > 0) await tx.$executeRaw(insertAll(this.provider, 'Seat', rows));
  }

  #write<T>(stage: Stage, work: (tx: Tx) => Promise<T>): Promise<T> {
    return this.#stages.changing(stage.id, this.parts.jobs.transaction(work));
  }
}
