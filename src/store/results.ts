// Writes a finished round's results, and adds them to the totals that the leaderboard reads.
import { type Moment, type Period, periodKey } from '../rules/calendar.js';
import type { Round } from '../rules/round.js';
import { type Result, underCap } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';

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

/** Counts lone points toward the day's cap and gives what fits under it. The write makes concurrent rounds queue. */
async function capped(db: Db | Tx, { round, result, moment }: Payout): Promise<number> {
  const [day] = await db.$queryRaw<{ lonePoints: number | bigint }[]>`
    INSERT INTO "Standing" ("guildId", "period", "userId", "lonePoints", "points", "played", "wins", "hits", "misses", "streak", "bestStreak")
    VALUES (${round.guildId}, ${periodKey('today', moment)}, ${result.userId}, ${result.points}, 0, 0, 0, 0, 0, 0, 0)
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
  const rows = totals.map(({ key, points }) => [
    round.guildId,
    key,
    result.userId,
    points,
    wins,
    result.hits,
    result.misses,
    wins,
    wins,
  ]);
  let parameter = 0;
  const placeholders = rows.map((row) => `(${row.map(() => `$${++parameter}`).join(', ')}, 1, 0)`);
  const streak = `("Standing"."streak" + 1) * excluded."wins"`;
  await db.$executeRawUnsafe(
    `INSERT INTO "Standing" ("guildId", "period", "userId", "points", "wins", "hits", "misses", "streak", "bestStreak", "played", "lonePoints")
     VALUES ${placeholders.join(', ')}
     ON CONFLICT ("guildId", "period", "userId") DO UPDATE SET
       "points" = "Standing"."points" + excluded."points",
       "played" = "Standing"."played" + 1,
       "wins" = "Standing"."wins" + excluded."wins",
       "hits" = "Standing"."hits" + excluded."hits",
       "misses" = "Standing"."misses" + excluded."misses",
       "streak" = ${streak},
       "bestStreak" = CASE WHEN ${streak} > "Standing"."bestStreak" THEN ${streak} ELSE "Standing"."bestStreak" END`,
    ...rows.flat(),
  );
}

export async function recordPayouts(db: Db | Tx, payouts: readonly Payout[]): Promise<Credit[]> {
  const data = [];
  for (const payout of payouts.toSorted((a, b) => a.result.userId.localeCompare(b.result.userId))) {
    const { id: roundId, guildId, seriesId, day, ranked, touchedAt } = payout.round;
    let credited = 0;
    if (ranked) {
      credited = payout.lone ? await capped(db, payout) : payout.result.points;
      await addToTotals(db, payout, credited);
    }
    data.push({ ...payout.result, roundId, guildId, seriesId, day, ranked, credited, at: new Date(touchedAt) });
  }
  if (data.length > 0) await db.result.createMany({ data });
  return data;
}
