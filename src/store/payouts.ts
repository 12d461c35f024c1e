// Writes results, and adds them to the totals that the leaderboard reads, in a few statements however many there are.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Standing } from '../generated/sqlite/client.js';
import { BADGES, FEATS, toBits } from '../rules/badges.js';
import { type Moment, mondayOf, type Period, periodKey } from '../rules/calendar.js';
import { isServer } from '../rules/place.js';
import { type Credit, type Result, underCaps } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';
import type { Provider } from './database/url.js';
import { countActivity } from './activity.js';
import { awardBadges, type Totals } from './badges.js';
import type { Members } from './members.js';
import { insertAll, NO_TOTALS } from './sql.js';

/** The results of a round, or of all the rounds of a stage. */
export interface Payout {
  readonly placeId: string;
  readonly seriesId: string;
  /** The date of a daily word, which is outside the caps. */
  readonly day: string | null;
  readonly ranked: boolean;
  /** The word's category or list. */
  readonly topic: string | null;
  readonly at: number;
  readonly moment: Moment;
  readonly results: readonly Result[];
}

type Paid = Result & { readonly credited: number };

// Every transaction takes its rows in this order and then by user, so no two can deadlock.
const PERIODS: readonly Period[] = ['today', 'week', 'month', 'season', 'all'];

/** With more results than this, each period gets a statement and a turn of the event loop to itself. */
const CROWD = 200;
/** Rows to a statement. SQLite blocks this thread, so it gets short ones. Each of PostgreSQL's costs a round trip. */
export const AT_ONCE: Readonly<Record<Provider, number>> = { sqlite: 500, postgresql: 20_000 };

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
    const atOnce = AT_ONCE[this.provider];
    const credits = [];
    for (let start = 0; start < results.length; start += atOnce) {
      const batch = { ...payout, results: results.slice(start, start + atOnce) };
      // A round's players can span batches, so the first batch counts all the rounds.
      credits.push(await this.#payAll(tx, batch, start === 0 ? results : []));
    }
    return credits.flat();
  }

  async #payAll(tx: Db | Tx, payout: Payout, toCount: readonly Result[]): Promise<Credit[]> {
    const { placeId, seriesId, day, ranked, at, results } = payout;
    const capped = ranked && !day ? await this.#countTowardCaps(tx, payout) : null;
    const paid = results.map((one) => ({ ...one, credited: capped?.get(one.userId) ?? (ranked ? one.points : 0) }));
    const totals = ranked || day ? await this.#addToTotals(tx, payout, paid) : [];
    const awarded = await awardBadges(tx, this.provider, payout, totals);
    const credits = paid.map((one) => ({ ...one, badges: awarded.get(one.userId) ?? [] }));

    const arrivedIds = await this.#notePlayers(tx, payout);
    if (isServer(placeId)) await countActivity(tx, this.provider, { ...payout, results: toCount }, arrivedIds);

    const same = { placeId, seriesId, day, ranked, at: new Date(at) };
    const rows = credits.map(({ roundId, userId, won, gaveUp, points, credited, hits, misses, found, ...rest }) => {
      const merits = { strikes: rest.strikes, feats: toBits(FEATS, rest.feats), badges: toBits(BADGES, rest.badges) };
      return { ...same, roundId, userId, won, gaveUp, points, credited, hits, misses, found, ...merits };
    });
    await tx.$executeRaw(insertAll(this.provider, 'Result', rows));

    if (day && results.some(({ won }) => won))
      await tx.$executeRaw`UPDATE "DailyWord" SET "solved" = true WHERE "placeId" = ${placeId} AND "day" = ${day} AND NOT "solved"`;
    return credits;
  }

  /**
   * Gives those for whom this is the week's first result. A name is stored again, in case another process has erased one
   * that this process still has in its cache.
   */
  async #notePlayers(tx: Db | Tx, { placeId, moment, results }: Payout): Promise<string[]> {
    const countedWeek = mondayOf(moment.day);
    const rows = results.map(({ userId }) => {
      return { placeId, userId, name: this.members.recall(placeId, userId)?.name ?? '', countedWeek };
    });
    const arrived = await tx.$queryRaw<{ userId: string }[]>`
      ${insertAll(this.provider, 'Member', rows)}
      ON CONFLICT ("userId", "placeId") DO UPDATE SET "countedWeek" = excluded."countedWeek"
      WHERE COALESCE("Member"."countedWeek", '') < excluded."countedWeek"
      RETURNING "userId"`;
    return arrived.map(({ userId }) => userId);
  }

  /** Gives what the caps leave of each player's points. Writing locks their rows, so two rounds cannot both fit under a cap. */
  async #countTowardCaps(tx: Db | Tx, { placeId, moment, results }: Payout): Promise<Map<string, number>> {
    const period = periodKey('today', moment);
    const rows = results.map(({ userId, points, hadRival }) => {
      const [lonePoints, rivalPoints] = hadRival ? [0, points] : [points, 0];
      return { placeId, period, userId, ...NO_TOTALS, lonePoints, rivalPoints };
    });
    const totals = await tx.$queryRaw<Pick<Standing, 'userId' | 'lonePoints' | 'rivalPoints'>[]>`
      ${insertAll(this.provider, 'Standing', rows)}
      ON CONFLICT ("placeId", "period", "userId") DO UPDATE SET
        "lonePoints" = "Standing"."lonePoints" + excluded."lonePoints",
        "rivalPoints" = "Standing"."rivalPoints" + excluded."rivalPoints"
      RETURNING "userId", "lonePoints", "rivalPoints"`;
    const added = new Map(rows.map((row) => [row.userId, row]));
    return new Map(
      totals.map(({ userId, lonePoints: lone, rivalPoints: withRival }) => {
        const { lonePoints = 0, rivalPoints = 0 } = added.get(userId) ?? {};
        return [userId, underCaps(lone, withRival) - underCaps(lone - lonePoints, withRival - rivalPoints)];
      }),
    );
  }

  /** Gives the players' totals of all time, if the results are ranked. */
  async #addToTotals(tx: Db | Tx, { placeId, day, ranked, moment }: Payout, paid: Paid[]): Promise<Totals[]> {
    const rowsFor = (period: string, worth: 'credited' | 'points') =>
      paid.map(({ userId, hits, misses, won, [worth]: points }) => {
        const [wins, streak, bestStreak] = [Number(won), Number(won), Number(won)];
        return { placeId, period, userId, points, lonePoints: 0, played: 1, wins, hits, misses, streak, bestStreak };
      });
    // The daily word has a board of its own, which is there for an unranked list too.
    const daily = day ? [rowsFor(periodKey('daily', { ...moment, day }), 'points')] : [];
    const periods = [
      ...daily,
      ...(ranked ? PERIODS : []).map((period) => rowsFor(periodKey(period, moment), 'credited')),
    ];

    const add = (rows: Partial<Standing>[]) => sql`${insertAll(this.provider, 'Standing', rows)} ${ADD_TO_TOTALS}`;
    for (const rows of paid.length > CROWD ? periods.splice(0, periods.length - 1) : []) {
      await tx.$executeRaw(add(rows));
      await nextTurn();
    }
    const totals = await tx.$queryRaw<(Totals & { period: string })[]>`
      ${add(periods.flat())} RETURNING "period", "userId", "wins", "streak", "bestStreak", "badges"`;
    if (paid.length > CROWD) await nextTurn();
    return totals.filter(({ period }) => period === periodKey('all', moment));
  }
}
