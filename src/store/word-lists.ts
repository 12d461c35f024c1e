import type { WordList } from '../generated/sqlite/client.js';
import type { Db } from './database/open.js';

export type { WordList };
export type ListSummary = Omit<WordList, 'words'>;

/** The word lists that servers have uploaded. */
export class WordLists {
  constructor(private readonly db: Db) {}

  index(placeId: string): Promise<ListSummary[]> {
    return this.db.wordList.findMany({ where: { placeId }, omit: { words: true }, orderBy: { name: 'asc' } });
  }

  async has(placeId: string, name: string): Promise<boolean> {
    return (await this.db.wordList.count({ where: { placeId, name } })) > 0;
  }

  find(placeId: string, name: string): Promise<WordList | null> {
    return this.db.wordList.findUnique({ where: { placeId_name: { placeId, name } } });
  }

  /** As SQL, since the model's upsert would copy megabytes of words twice in one turn. */
  async save({ placeId, name, language, ranked, size, words }: WordList): Promise<void> {
    await this.db.$executeRaw`
      INSERT INTO "WordList" ("placeId", "name", "language", "ranked", "size", "words")
      VALUES (${placeId}, ${name}, ${language}, ${ranked}, ${size}, ${words})
      ON CONFLICT ("placeId", "name") DO UPDATE
      SET "language" = excluded."language", "ranked" = excluded."ranked", "size" = excluded."size", "words" = excluded."words"`;
  }

  async remove(placeId: string, name: string): Promise<void> {
    await this.db.wordList.deleteMany({ where: { placeId, name } });
  }
}
