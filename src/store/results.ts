// Writes a finished round's results, and adds them to the totals that the leaderboard reads.
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import { type Moment, type Period, periodKey } from '../rules/calendar.js';
import type { Round } from '../rules/round.js';
import { type Result, underCap } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';
import { insertRow } from './quick-writes.js';

export interface Payout {
  readonly round: Round;
  readonly result: Result;
  readonly moment: Moment;
  /** The round had one guesser, so the daily cap applies. */
  readonly lone: boolean;
}

export interface Credit {
  readonly userId: string;
  readonly points: number;
  /** What the leaderboard got. */
  readonly credited: number;
}

// Every transaction takes its rows by user and then in this order, so no two can deadlock.
const TOTALS: readonly Period[] = ['today', 'week', 'month', 'season', 'all'];

const INSERT_STANDING = sql`INSERT INTO "Standing"
  ("guildId", "period", "userId", "points", "lonePoints", "played", "wins", "hits", "misses", "streak", "bestStreak")`;

/** Counts lone points toward the day's cap and gives what fits under it. The write makes concurrent rounds queue. */
async function capped(db: Db | Tx, { round, result, moment }: Payout): Promise<number> {
  const [day] = await db.$queryRaw<{ lonePoints: number | bigint }[]>`
    ${INSERT_STANDING}
    VALUES (${round.guildId}, ${periodKey('today', moment)}, ${result.userId}, 0, ${result.points}, 0, 0, 0, 0, 0, 0)
    ON CONFLICT ("guildId", "period", "userId") DO UPDATE SET "lonePoints" = "Standing"."lonePoints" + excluded."lonePoints"
    RETURNING "lonePoints"`;
  return underCap(result.points, Number(day?.lonePoints) - result.points);
}

/** One statement for all of a player's periods, which Prisma's `upsert` cannot do. */
async function addToTotals(db: Db | Tx, { round, result, moment }: Payout, credited: number): Promise<void> {
  const totals = TOTALS.map((period) => ({ key: periodKey(period, moment), points: credited }));
  // The daily word's own board compares one round each, so the cap has no place there.
  if (round.day) totals.push({ key: periodKey('daily', { ...moment, day: round.day }), points: result.points });

  const wins = Number(result.won);
  const rows = totals.map(
    ({ key, points }) =>
      sql`(${round.guildId}, ${key}, ${result.userId}, ${points}, 0, 1, ${wins}, ${result.hits}, ${result.misses}, ${wins}, ${wins})`,
  );
  const streak = sql`("Standing"."streak" + 1) * excluded."wins"`;
  await db.$executeRaw`
    ${INSERT_STANDING} VALUES ${join(rows)}
    ON CONFLICT ("guildId", "period", "userId") DO UPDATE SET
      "points" = "Standing"."points" + excluded."points",
      "played" = "Standing"."played" + 1,
      "wins" = "Standing"."wins" + excluded."wins",
      "hits" = "Standing"."hits" + excluded."hits",
      "misses" = "Standing"."misses" + excluded."misses",
      "streak" = ${streak},
      "bestStreak" = CASE WHEN ${streak} > "Standing"."bestStreak" THEN ${streak} ELSE "Standing"."bestStreak" END`;
}

export async function recordPayouts(db: Db | Tx, payouts: readonly Payout[]): Promise<Credit[]> {
  const credits: Credit[] = [];
  for (const payout of payouts.toSorted((a, b) => a.result.userId.localeCompare(b.result.userId))) {
    const { id: roundId, guildId, seriesId, day, ranked, touchedAt } = payout.round;
    let credited = 0;
    if (ranked) {
      credited = payout.lone ? await capped(db, payout) : payout.result.points;
      await addToTotals(db, payout, credited);
    }
    const data = { ...payout.result, roundId, guildId, seriesId, day, ranked, credited, at: new Date(touchedAt) };
    if (!(await insertRow(db, 'Result', data))) throw new Error('A result was about to be counted twice');
    credits.push(data);
  }
  return credits;
}
