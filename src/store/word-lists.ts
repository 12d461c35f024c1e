import type { WordList } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';

/** The word lists that servers have uploaded. */
export class WordLists {
  constructor(private readonly db: Db) {}

  index(guildId: string): Promise<Omit<WordList, 'words'>[]> {
    return this.db.wordList.findMany({ where: { guildId }, omit: { words: true }, orderBy: { name: 'asc' } });
  }

  find(guildId: string, name: string): Promise<WordList | null> {
    return this.db.wordList.findUnique({ where: { guildId_name: { guildId, name } } });
  }

  async save(list: WordList): Promise<void> {
    const where = { guildId_name: { guildId: list.guildId, name: list.name } };
    await this.db.wordList.upsert({ where, create: list, update: list, select: { name: true } });
  }

  /** False if there was no such list. */
  async remove(guildId: string, name: string): Promise<boolean> {
    return (await this.db.wordList.deleteMany({ where: { guildId, name } })).count > 0;
  }
}
