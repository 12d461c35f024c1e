import type { Standing } from '../generated/sqlite/client.js';
import { dealtId, type Stage } from '../rules/contest.js';
import type { Credit } from '../rules/scoring.js';
import type { Db } from './database/open.js';

export interface Ranked {
  readonly userId: string;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
}

export interface Table {
  readonly placeId: string;
  readonly period: string;
}

const CREDIT = { userId: true, points: true, credited: true, gaveUp: true } as const;

/** Results and their totals. */
export class Standings {
  constructor(private readonly db: Db) {}

  size(table: Table): Promise<number> {
    return this.db.standing.count({ where: table });
  }

  async slice(table: Table, skip: number, take: number): Promise<Ranked[]> {
    const rows = await this.db.standing.findMany({
      where: table,
      orderBy: [{ points: 'desc' }, { wins: 'desc' }, { userId: 'asc' }],
      select: { userId: true, points: true, wins: true },
      skip,
      take,
    });
    const firstRank = rows[0] && skip > 0 ? await this.#rankFor(table, rows[0].points) : 1;
    return rows.map((row) => {
      const ahead = rows.findIndex((other) => other.points === row.points);
      return { ...row, rank: ahead === 0 ? firstRank : skip + ahead + 1 };
    });
  }

  totals(table: Table, userId: string): Promise<Standing | null> {
    return this.db.standing.findUnique({ where: { placeId_period_userId: { ...table, userId } } });
  }

  async rankOf(table: Table, userId: string): Promise<Ranked | null> {
    const own = await this.totals(table, userId);
    return own && { userId, points: own.points, wins: own.wins, rank: await this.#rankFor(table, own.points) };
  }

  creditsOf(roundId: string): Promise<Credit[]> {
    return this.db.result.findMany({ where: { roundId }, select: CREDIT });
  }

  /** The credits of all the rounds of a stage. */
  creditsIn({ id, placeId, contest }: Stage): Promise<Credit[]> {
    const where = { placeId, seriesId: contest.id, roundId: { startsWith: dealtId(id, '') } };
    return this.db.result.findMany({ where, select: CREDIT });
  }

  /** Takes someone off every leaderboard of a place. Their results stay, as unranked ones. False if they had no rank. */
  async unrank(placeId: string, userId: string): Promise<boolean> {
    const where = { placeId, userId };
    const [{ count }] = await this.db.$transaction([
      this.db.standing.deleteMany({ where }),
      this.db.result.updateMany({ where, data: { ranked: false, credited: 0 } }),
    ]);
    return count > 0;
  }

  /** The best players of a Play again chain. */
  async leaders(placeId: string, seriesId: string, take: number): Promise<{ userId: string; points: number }[]> {
    const rows = await this.db.result.groupBy({
      by: 'userId',
      where: { placeId, seriesId },
      _sum: { points: true },
      orderBy: [{ _sum: { points: 'desc' } }, { userId: 'asc' }],
      take,
    });
    return rows.map((row) => ({ userId: row.userId, points: row._sum.points ?? 0 }));
  }

  /** Whether the player solved the daily word, for each day that they finished it. */
  async dailyRecord(placeId: string, userId: string): Promise<Map<string, boolean>> {
    const where = { userId, placeId, day: { not: null } };
    const rows = await this.db.result.findMany({ where, select: { day: true, won: true } });
    return new Map(rows.flatMap(({ day, won }) => (day ? [[day, won]] : [])));
  }

  async #rankFor(table: Table, points: number): Promise<number> {
    return 1 + (await this.db.standing.count({ where: { ...table, points: { gt: points } } }));
  }
}
