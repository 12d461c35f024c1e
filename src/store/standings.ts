import type { Standing } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';
import type { Credit } from './results.js';

export interface Ranked {
  readonly userId: string;
  /** Equal points share a rank. */
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
}

export interface Table {
  readonly guildId: string;
  readonly period: string;
}

/** Reads results and their totals. */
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
    const firstRank = rows[0] && skip > 0 ? await this.#rankOf(table, rows[0].points) : 1;
    return rows.map((row) => {
      const ahead = rows.findIndex((other) => other.points === row.points);
      return { ...row, rank: ahead === 0 ? firstRank : skip + ahead + 1 };
    });
  }

  totals(table: Table, userId: string): Promise<Standing | null> {
    return this.db.standing.findUnique({ where: { guildId_period_userId: { ...table, userId } } });
  }

  async place(table: Table, userId: string): Promise<Ranked | null> {
    const own = await this.totals(table, userId);
    return own && { userId, points: own.points, wins: own.wins, rank: await this.#rankOf(table, own.points) };
  }

  creditsOf(roundId: string): Promise<Credit[]> {
    return this.db.result.findMany({ where: { roundId }, select: { userId: true, points: true, credited: true } });
  }

  /** The best players of a Play again chain. */
  async leaders(guildId: string, seriesId: string, take: number): Promise<{ userId: string; points: number }[]> {
    const rows = await this.db.result.groupBy({
      by: 'userId',
      where: { guildId, seriesId },
      _sum: { points: true },
      orderBy: [{ _sum: { points: 'desc' } }, { userId: 'asc' }],
      take,
    });
    return rows.map((row) => ({ userId: row.userId, points: row._sum.points ?? 0 }));
  }

  /** Whether the player solved the daily word, for each day that they finished it. */
  async dailyRecord(guildId: string, userId: string): Promise<Map<string, boolean>> {
    const where = { userId, guildId, day: { not: null } };
    const rows = await this.db.result.findMany({ where, select: { day: true, won: true } });
    return new Map(rows.flatMap(({ day, won }) => (day ? [[day, won]] : [])));
  }

  async #rankOf(table: Table, points: number): Promise<number> {
    return 1 + (await this.db.standing.count({ where: { ...table, points: { gt: points } } }));
  }
}
