import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { growingTo } from '../caches.js';
import type { Place } from '../generated/sqlite/client.js';
import type { Settings } from '../rules/place.js';
import type { Db } from './database/open.js';
import { Memo } from './memo.js';

// A column holds its items with spaces between, so the spaces of a blocked phrase are stored as no-break ones.
const joined = (items?: readonly string[]) => items?.map((item) => item.replaceAll(' ', '\u00a0')).join(' ');
const split = (text: string): string[] => (text ? text.split(' ').map((item) => item.replaceAll('\u00a0', ' ')) : []);

export class Places {
  readonly #settings = new Memo(5000, (id) => this.#read(id));
  readonly #languages = new LRUCache<string, string>(growingTo(5000));
  readonly #oneChange = pLimit(1);

  constructor(private readonly db: Db) {}

  settings(id: string): Promise<Settings> {
    return this.#settings.get(id);
  }

  /** The place's language as this process last saw it, for a caller who cannot wait for a read. */
  recallLanguage(id: string): string | undefined {
    return this.#languages.get(id);
  }

  change(id: string, edit: (current: Settings) => Partial<Settings>): Promise<Settings> {
    return this.#oneChange(async () => {
      const { channelIds, blockedWords, ...same } = edit(await this.settings(id));
      const data = { ...same, channelIds: joined(channelIds), blockedWords: joined(blockedWords) };
      return this.#fromRow(await this.#settings.changing(id, this.db.place.update({ where: { id }, data })));
    });
  }

  /** The ids of the servers that have data here, a page at a time. */
  async serversAfter(id: string): Promise<string[]> {
    const where = { id: { gt: id }, NOT: { id: { contains: ':' } } };
    const rows = await this.db.place.findMany({ where, select: { id: true }, orderBy: { id: 'asc' }, take: 1000 });
    return rows.map((row) => row.id);
  }

  forget(): void {
    this.#settings.clear();
    this.#languages.clear();
  }

  #fromRow(row: Place): Settings {
    this.#languages.set(row.id, row.language ?? undefined);
    return { ...row, channelIds: split(row.channelIds), blockedWords: split(row.blockedWords) };
  }

  /** The row is made on first use, so that every place with data is known. */
  async #read(id: string): Promise<Settings> {
    const row = await this.db.place.findUnique({ where: { id } });
    return this.#fromRow(row ?? (await this.db.place.upsert({ where: { id }, create: { id }, update: { id } })));
  }
}
