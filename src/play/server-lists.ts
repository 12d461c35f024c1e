import { LRUCache } from 'lru-cache';
import type { Entry } from '../rules/word.js';
import type { WordLists } from '../store/word-lists.js';
import { formatWordFile, parseWordFile } from '../words/word-file.js';
import { WordSet } from '../words/word-set.js';

export interface ServerList {
  readonly words: WordSet;
  readonly ranked: boolean;
}

const keyOf = (guildId: string, name: string): string => `${guildId}:${name}`;

/** The lists that servers have uploaded, with those in use kept parsed. */
export class ServerLists {
  readonly #parsed = new LRUCache<string, ServerList>({
    maxSize: 100_000,
    sizeCalculation: (list) => list.words.entries.length + 1,
    ttl: 10 * 60_000,
  });

  constructor(private readonly stored: WordLists) {}

  async find(guildId: string, name: string): Promise<ServerList | null> {
    const known = this.#parsed.get(keyOf(guildId, name));
    if (known) return known;
    const row = await this.stored.find(guildId, name);
    if (!row) return null;
    const entries = parseWordFile(row.words).entries.map((entry) => ({ ...entry, category: name }));
    const list = { words: new WordSet(entries), ranked: row.ranked };
    this.#parsed.set(keyOf(guildId, name), list);
    return list;
  }

  async save(guildId: string, name: string, entries: readonly Entry[], ranked: boolean): Promise<void> {
    await this.stored.save({ guildId, name, ranked, size: entries.length, words: formatWordFile(entries) });
    this.#parsed.delete(keyOf(guildId, name));
  }

  /** False if there was no such list. */
  async remove(guildId: string, name: string): Promise<boolean> {
    const removed = await this.stored.remove(guildId, name);
    this.#parsed.delete(keyOf(guildId, name));
    return removed;
  }
}
