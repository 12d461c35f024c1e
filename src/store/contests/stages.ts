import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Round as RoundRow } from '../../generated/sqlite/client.js';
import { contestOf } from '../../rules/contests/contest.js';
import { expectsWord } from '../../rules/contests/pace.js';
import { deal, OPEN_PHASES, OUTAGE_MS, type Stage, stageIdAt, stageSlot } from '../../rules/contests/stage.js';
import { channelSlot, type Round } from '../../rules/round.js';
import type { Entry } from '../../rules/word.js';
import { mapInSlices } from '../../slices.js';
import type { Db, Tx } from '../database/open.js';
import type { Provider } from '../database/url.js';
import type { Job, Jobs } from '../jobs.js';
import { Memo } from '../memo.js';
import type { Payouts } from '../payouts.js';
import type { Ratings } from '../ratings.js';
import { readMoves, writeOptions } from '../round-row.js';
import { type Rounds, Stale } from '../rounds.js';
import { insertRow, servedBy, type Shards, updateRow } from '../sql.js';
import type { Waiters } from '../waiters.js';
import { moveOn, noteRatings, rankSolvers, type Settlement, stopClocks } from './placings.js';
import { interludeJobs, jobFor, jobOn, jobsAfterChange, lostBetween } from './stage-jobs.js';
import { IS_OPEN, paceColumns, readEntries, readStage, stageRow, writeEntries, writeSeats } from './stage-row.js';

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

  /**
   * Stores a stage, with its contest and that one's words if it is new. False if its id or its slot is taken. One that
   * `isUnasked` has no reply to show it, and gets a job that posts its card.
   */
  open(stage: Stage, words: readonly Entry[] = [], isUnasked = false): Promise<boolean> {
    const { contest, position, placeId, seats, startedAt } = stage;
    const { id, kind, hostId, eventId, options } = contest;
    const previous = { id: stageIdAt(id, position - 1), placeId };
    const free = sql`NOT EXISTS (SELECT 1 FROM "Round" WHERE "slot" = ${stageSlot(stage)})`;
    const work = async (tx: Tx): Promise<boolean> => {
      if (position > 1) await this.freeSlot(previous.id, tx);
      if (!(await insertRow(tx, 'Stage', stageRow(stage), free))) return false;
      const row = { id, kind, hostId, eventId, placeId, words: writeEntries(words), ...writeOptions(options) };
      await insertRow(tx, 'Contest', row);
      if (seats.length > 0) await writeSeats(tx, this.provider, stage, seats);
      await this.#schedule(tx, [jobFor(stage), ...(isUnasked ? [jobOn(stage, 'post-card', startedAt)] : [])]);
      if (position > 1) await this.#endInterlude(tx, previous, startedAt);
      return true;
    };
    return this.#stages.changing(previous.id, this.#write(stage, work));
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
    return this.#write(stage, async (tx) => {
      await this.#update(tx, stage);
      if (stage.seats !== before.seats) await writeSeats(tx, this.provider, stage, stage.seats);
      await stopClocks(tx, this.provider, stage, lostBetween(before, stage));
      await this.#schedule(tx, jobsAfterChange(before, stage));
    });
  }

  /** Stores the next version of a stage of which only the pace has changed. A match that has stopped frees its channel. */
  setPace(stage: Stage, now: number): Promise<void> {
    return this.#write(stage, async (tx) => {
      await this.#updatePace(tx, stage, now);
      if (stage.interlude?.is !== 'stopped') return;
      await this.freeSlot(stage.id, tx);
      await this.parts.waiters.wake(stage.channelId, now, tx);
    });
  }

  /**
   * Takes back a stage whose card was refused, unless it has changed or anyone has entered it. `previous` is the next
   * version of the stage before it. If there is none, the contest goes too.
   */
  withdraw(stage: Stage, previous: Stage | null, now: number): Promise<void> {
    const { id, contest, position, channelId } = stage;
    const work = async (tx: Tx): Promise<void> => {
      const removed = await tx.$executeRaw`
        DELETE FROM "Stage" WHERE "id" = ${id} AND "version" = 0
          AND NOT EXISTS (SELECT 1 FROM "Round" WHERE "dealId" = ${id})`;
      if (removed === 0) return;
      await this.parts.jobs.cancel('close-stage', [id], tx);
      if (previous) await this.#updatePace(tx, previous, now);
      else await tx.contest.deleteMany({ where: { id: contest.id } });
      await this.parts.waiters.wake(channelId, now, tx);
    };
    return this.#stages.changing(stageIdAt(contest.id, position - 1), this.#write(stage, work));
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
  async end(stage: Stage, settle: (rounds: Round[]) => Promise<Settlement>): Promise<void> {
    const { id, placeId, contest } = stage;
    const isClosed = stage.phase === 'closed';
    const { jobs, payouts, ratings } = this.parts;
    const work = async (tx: Tx): Promise<void> => {
      await this.#update(tx, stage, expectsWord(stage));
      await this.#schedule(tx, interludeJobs(stage));
      await jobs.cancel('close-stage', [id], tx);
      if (stageSlot(stage) === channelSlot(stage.channelId))
        await this.parts.waiters.wake(stage.channelId, stage.deadline, tx);
      // Raising the versions makes any guess that is still on its way fail, so the rounds that are read below are final.
      const ending = { status: isClosed ? 'expired' : 'cancelled', touchedAt: new Date(stage.deadline) } as const;
      await tx.round.updateMany({
        where: { dealId: id, status: 'open' },
        data: { ...ending, version: { increment: 1 } },
      });
      if (isClosed && !contestOf(contest).pairing) await rankSolvers(tx, id);
      const rounds = await this.rounds(stage, tx);
      if (isClosed) await tx.stage.updateMany({ where: { id }, data: { entrants: rounds.length } });

      const { payout, heats, paired } = await settle(rounds);
      await payouts.pay(tx, payout);
      const changes = await ratings.move(tx, placeId, heats);
      if (paired) await moveOn(tx, this.provider, stage, paired, changes);
      else if (changes.size > 0) await noteRatings(tx, this.provider, id, changes);
      if (paired?.next) await jobs.schedule(jobFor(paired.next), tx);
    };
    await this.#stages.changing(stageIdAt(contest.id, stage.position + 1), this.#write(stage, work));
  }

  async setMessage(stage: Stage, messageId: string): Promise<void> {
    if (!(await this.#stages.changing(stage.id, updateRow(this.db, 'Stage', stage, { messageId })))) throw new Stale();
  }

  async setSentAt({ id }: Stage, at: number): Promise<void> {
    await this.#stages.changing(id, this.db.stage.updateMany({ where: { id }, data: { sentAt: new Date(at) } }));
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
    // Posting its card does not raise the version, so what this copy knows of that may be out of date and is not written.
    const { id, messageId: _messageId, sentAt: _sentAt, ...columns } = stageRow(stage, holdsSlot);
    if (!(await updateRow(tx, 'Stage', { id, version: stage.version - 1 }, columns))) throw new Stale();
    await this.parts.jobs.schedule(jobFor(stage), tx);
  }

  async #updatePace(tx: Tx, stage: Stage, now: number): Promise<void> {
    const { id, version } = stage;
    if (!(await updateRow(tx, 'Stage', { id, version: version - 1 }, { version, ...paceColumns(stage) })))
      throw new Stale();
    await this.#schedule(tx, [...interludeJobs(stage), jobOn(stage, 'redraw-card', now)]);
  }

  /** The card of the word before no longer counts down, or offers to hold the match. */
  async #endInterlude(tx: Tx, previous: Pick<Stage, 'id' | 'placeId'>, now: number): Promise<void> {
    const { count } = await tx.stage.updateMany({
      where: { id: previous.id, interlude: { not: null } },
      data: { interlude: null, interludeEnds: null, version: { increment: 1 } },
    });
    if (count > 0) await this.parts.jobs.schedule(jobOn(previous, 'redraw-card', now), tx);
  }

  async #schedule(tx: Tx, jobs: readonly Job[]): Promise<void> {
    for (const job of jobs) await this.parts.jobs.schedule(job, tx);
  }

  #write<T>(stage: Stage, work: (tx: Tx) => Promise<T>): Promise<T> {
    return this.#stages.changing(stage.id, this.parts.jobs.transaction(work));
  }
}
