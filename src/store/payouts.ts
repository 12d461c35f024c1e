// Writes results, and adds them to the totals that the leaderboard reads, in a few statements however many there are.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Standing } from '../generated/sqlite/client.js';
import { type Moment, type Period, periodKey } from '../rules/calendar.js';
import { type Credit, type Result, underCap } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';
import type { Provider } from './database/url.js';
import type { Members } from './members.js';
import { insertAll } from './sql.js';

/** The results of a round, or of all the rounds of a stage. */
export interface Payout {
  readonly placeId: string;
  readonly seriesId: string;
  /** The date of a daily word. */
  readonly day: string | null;
  readonly ranked: boolean;
  /** Only one person played, so the daily cap applies. */
  readonly lone: boolean;
  readonly at: number;
  readonly moment: Moment;
  readonly results: readonly (Result & { readonly roundId: string; readonly gaveUp: boolean })[];
}

type Paid = Result & Credit;

// Every transaction takes its rows in this order and then by user, so no two can deadlock.
const PERIODS: readonly Period[] = ['today', 'week', 'month', 'season', 'all'];

/** With more results than this, each period gets a statement and a turn of the event loop to itself. */
const CROWD = 200;
/** SQLite works on this thread, and its statements cost no round trip. */
const SQLITE_AT_ONCE = 1000;

const NOTHING = { points: 0, lonePoints: 0, played: 0, wins: 0, hits: 0, misses: 0, streak: 0, bestStreak: 0 };
const STREAK = sql`("Standing"."streak" + 1) * excluded."wins"`;
const ADD_TO_TOTALS = sql`ON CONFLICT ("placeId", "period", "userId") DO UPDATE SET
  "points" = "Standing"."points" + excluded."points",
  "played" = "Standing"."played" + 1,
  "wins" = "Standing"."wins" + excluded."wins",
  "hits" = "Standing"."hits" + excluded."hits",
  "misses" = "Standing"."misses" + excluded."misses",
  "streak" = ${STREAK},
  "bestStreak" = CASE WHEN ${STREAK} > "Standing"."bestStreak" THEN ${STREAK} ELSE "Standing"."bestStreak" END`;

export class Payouts {
  constructor(
    private readonly provider: Provider,
    private readonly members: Members,
  ) {}

  /** Runs in the transaction that ends the round or the stage. A result that is already there fails it. */
  async pay(tx: Db | Tx, payout: Payout): Promise<Credit[]> {
    const results = payout.results.toSorted((a, b) => (a.userId < b.userId ? -1 : 1));
    const atOnce = this.provider === 'sqlite' ? SQLITE_AT_ONCE : results.length;
    const credits = [];
    for (let start = 0; start < results.length; start += atOnce) {
      credits.push(await this.#payAll(tx, payout, results.slice(start, start + atOnce)));
    }
    return credits.flat();
  }

  async #payAll(tx: Db | Tx, payout: Payout, results: Payout['results']): Promise<Credit[]> {
    const { placeId, seriesId, day, ranked, lone, at } = payout;
    const earlier = ranked && lone ? await this.#countTowardCap(tx, payout, results) : null;
    const paid = results.map((result) => {
      const points = earlier ? underCap(result.points, earlier.get(result.userId) ?? 0) : result.points;
      return { credited: ranked ? points : 0, ...result };
    });
    if (ranked || day) await this.#addToTotals(tx, payout, paid);
    const rows = paid.map((result) => ({ placeId, seriesId, day, ranked, at: new Date(at), ...result }));
    await tx.$executeRaw(insertAll(this.provider, 'Result', rows));

    // Another process may have erased a name that this one still takes for stored.
    const names = results.flatMap(({ userId }) => this.members.recall(placeId, userId) ?? []);
    if (names.length > 0) await tx.$executeRaw`${insertAll(this.provider, 'Member', names)} ON CONFLICT DO NOTHING`;
    return paid;
  }

  /** Gives each player's lone points before these. The write makes concurrent rounds queue. */
  async #countTowardCap(
    tx: Db | Tx,
    { placeId, moment }: Payout,
    results: readonly Result[],
  ): Promise<Map<string, number>> {
    const period = periodKey('today', moment);
    const rows = results.map(({ userId, points }) => ({ placeId, period, userId, ...NOTHING, lonePoints: points }));
    const totals = await tx.$queryRaw<{ userId: string; lonePoints: number | bigint }[]>`
      ${insertAll(this.provider, 'Standing', rows)}
      ON CONFLICT ("placeId", "period", "userId") DO UPDATE SET "lonePoints" = "Standing"."lonePoints" + excluded."lonePoints"
      RETURNING "userId", "lonePoints"`;
    const added = new Map(results.map(({ userId, points }) => [userId, points]));
    return new Map(totals.map(({ userId, lonePoints }) => [userId, Number(lonePoints) - (added.get(userId) ?? 0)]));
  }

  async #addToTotals(tx: Db | Tx, { placeId, day, ranked, moment }: Payout, paid: Paid[]): Promise<void> {
    const rowsFor = (period: string, worth: 'credited' | 'points'): Standing[] =>
      paid.map(({ userId, hits, misses, won, [worth]: points }) => {
        const [wins, streak, bestStreak] = [Number(won), Number(won), Number(won)];
        return { placeId, period, userId, points, lonePoints: 0, played: 1, wins, hits, misses, streak, bestStreak };
      });
    const periods = (ranked ? PERIODS : []).map((period) => rowsFor(periodKey(period, moment), 'credited'));
    // The daily word's own board compares one round each, so it has no cap, and is there for an unranked list too.
    if (day) periods.push(rowsFor(periodKey('daily', { ...moment, day }), 'points'));

    for (const rows of paid.length > CROWD ? periods : [periods.flat()]) {
      await tx.$executeRaw`${insertAll(this.provider, 'Standing', rows)} ${ADD_TO_TOTALS}`;
      if (paid.length > CROWD) await nextTurn();
    }
  }
}
