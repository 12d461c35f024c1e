import type { Entry } from '../rules/word.js';
import type { Db } from './database/open.js';

export interface DailyWord extends Entry {
  readonly language: string;
  readonly ranked: boolean;
}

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

  async lastSeen(placeId: string, words: string[]): Promise<Map<string, number>> {
    const rows = await this.db.dailyWord.findMany({ where: { placeId, word: { in: words } }, orderBy: { day: 'asc' } });
    return new Map(rows.map((row) => [row.word, Date.parse(row.day)]));
  }
}
