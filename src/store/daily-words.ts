import { join, sqltag as sql } from '@prisma/client/runtime/client';
import { daysBefore, periodKey } from '../rules/calendar.js';
import type { Recap } from '../rules/daily-post.js';
import type { Entry } from '../rules/word.js';
import type { Db } from './database/open.js';

export interface DailyWord extends Entry {
  readonly language: string;
  readonly ranked: boolean;
  /** A daily post has shown it. */
  readonly shown: boolean;
}

const DAYS_AT_ONCE = 100;

const boardOf = (day: string): string => periodKey('daily', { day, season: 0 });

export class DailyWords {
  constructor(private readonly db: Db) {}

  find(placeId: string, day: string): Promise<DailyWord | null> {
    return this.db.dailyWord.findUnique({ where: { placeId_day: { placeId, day } } });
  }

  /** Makes this the day's word, unless another got there first. Gives the one that stands. */
  propose(placeId: string, day: string, entry: DailyWord): Promise<DailyWord> {
    const key = { placeId, day };
    // An update that is not empty lets Prisma use the database's own atomic upsert.
    return this.db.dailyWord.upsert({ where: { placeId_day: key }, create: { ...entry, ...key }, update: { day } });
  }

  /** The day's next player draws another. */
  async withdraw(placeId: string, day: string): Promise<void> {
    await this.db.dailyWord.deleteMany({ where: { placeId, day } });
  }

  /** For those who have yet to play it. Its letters stay, so that everyone's try is the same. */
  async correctMeaning(placeId: string, day: string, old: Pick<Entry, 'word' | 'meaning'>, meaning: string | null) {
    const where = { placeId, day, word: old.word, meaning: old.meaning };
    await this.db.dailyWord.updateMany({ where, data: { meaning } });
  }

  async markShown(placeId: string, day: string): Promise<void> {
    await this.db.dailyWord.updateMany({ where: { placeId, day }, data: { shown: true } });
  }

  /** A day's players in their groups, of each of which this many are named. */
  async groups(placeId: string, day: string, named: number): Promise<Recap['groups']> {
    const rows = await this.db.$queryRaw<
      { userId: string; points: number; strikes: number | bigint | null; count: number | bigint }[]
    >`
      SELECT "userId", "points", "strikes", "count" FROM (
        SELECT "userId", "points", "strikes", COUNT(*) OVER (PARTITION BY "strikes") AS "count",
          ROW_NUMBER() OVER (PARTITION BY "strikes" ORDER BY "points" DESC, "userId") AS "place"
        FROM (
          SELECT "userId", "points", CASE WHEN "wins" > 0 THEN "misses" END AS "strikes"
          FROM "Standing" WHERE "placeId" = ${placeId} AND "period" = ${boardOf(day)}) played
      ) placed
      WHERE "place" <= ${named} ORDER BY "strikes" NULLS LAST, "place"`;
    return [...new Set(rows.map(({ strikes }) => strikes))].map((strikes) => {
      const group = rows.filter((row) => row.strikes === strikes);
      const firstIds = group.map(({ userId }) => userId);
      return {
        strikes: strikes === null ? null : Number(strikes),
        count: Number(group[0]?.count),
        mostPoints: group[0]?.points ?? 0,
        firstIds,
      };
    });
  }

  /** On how many days running, up to this one, someone solved the word. */
  async streak(placeId: string, day: string): Promise<number> {
    const days = Array.from({ length: DAYS_AT_ONCE }, (_, n) => daysBefore(day, n));
    // A day whose word was blocked after someone solved it has lost its row, so the day's standings are read too.
    const rows = await this.db.$queryRaw<{ day: string }[]>`
      SELECT days."column1" AS "day" FROM (VALUES ${join(days.map((one) => sql`(${one}, ${boardOf(one)})`))}) days
      WHERE EXISTS (SELECT 1 FROM "DailyWord" WHERE "placeId" = ${placeId} AND "day" = days."column1" AND "solved")
        OR EXISTS (SELECT 1 FROM "Standing" WHERE "placeId" = ${placeId} AND "period" = days."column2" AND "wins" > 0)`;
    const solved = new Set(rows.map((row) => row.day));
    const run = days.findIndex((one) => !solved.has(one));
    return run >= 0 ? run : DAYS_AT_ONCE + (await this.streak(placeId, daysBefore(day, DAYS_AT_ONCE)));
  }

  async lastSeen(placeId: string, words: string[]): Promise<Map<string, number>> {
    const rows = await this.db.dailyWord.findMany({ where: { placeId, word: { in: words } }, orderBy: { day: 'asc' } });
    return new Map(rows.map((row) => [row.word, Date.parse(row.day)]));
  }
}
