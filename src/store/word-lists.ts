import type { WordList } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';

/** The word lists that servers have uploaded. */
export class WordLists {
  constructor(private readonly db: Db) {}

  index(placeId: string): Promise<Omit<WordList, 'words'>[]> {
    return this.db.wordList.findMany({ where: { placeId }, omit: { words: true }, orderBy: { name: 'asc' } });
  }

  async has(placeId: string, name: string): Promise<boolean> {
    return (await this.db.wordList.count({ where: { placeId, name } })) > 0;
  }

  find(placeId: string, name: string): Promise<WordList | null> {
    return this.db.wordList.findUnique({ where: { placeId_name: { placeId, name } } });
  }

  async save(list: WordList): Promise<void> {
    const where = { placeId_name: { placeId: list.placeId, name: list.name } };
    await this.db.wordList.upsert({ where, create: list, update: list, select: { name: true } });
  }

  /** False if there was no such list. */
  async remove(placeId: string, name: string): Promise<boolean> {
    return (await this.db.wordList.deleteMany({ where: { placeId, name } })).count > 0;
  }
}
