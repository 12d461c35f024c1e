import type { Entry } from '../rules/word.js';
import type { Db } from './database/open.js';

export class DailyWords {
  constructor(private readonly db: Db) {}

  find(guildId: string, day: string): Promise<Entry | null> {
    return this.db.dailyWord.findUnique({ where: { guildId_day: { guildId, day } } });
  }

  /** Makes this the day's word, unless another got there first. Gives the one that stands. */
  propose(guildId: string, day: string, entry: Entry): Promise<Entry> {
    const key = { guildId, day };
    // An update that is not empty lets Prisma use the database's own atomic upsert.
    return this.db.dailyWord.upsert({ where: { guildId_day: key }, create: { ...entry, ...key }, update: { day } });
  }

  async lastSeen(guildId: string, words: string[]): Promise<Map<string, number>> {
    const rows = await this.db.dailyWord.findMany({ where: { guildId, word: { in: words } }, orderBy: { day: 'asc' } });
    return new Map(rows.map((row) => [row.word, Date.parse(row.day)]));
  }
}
