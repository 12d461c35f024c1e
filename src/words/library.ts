// The words that rounds draw from, kept ready to be filtered.
import { LRUCache } from 'lru-cache';
import { english, languageOf } from '../languages/language.js';
import type { Alphabet } from '../rules/alphabet.js';
import type { Entry, Filter } from '../rules/word.js';
import { loadAnswers } from './load.js';
import { parseWordFile } from './word-file.js';

export class WordSet {
  readonly categories: readonly string[];
  readonly #pools = new Map<string, readonly Entry[]>();

  constructor(
    readonly entries: readonly Entry[],
    readonly alphabet: Alphabet,
    readonly ranked = true,
  ) {
    this.categories = [...new Set(entries.flatMap((entry) => entry.category ?? []))].sort();
  }

  pool({ category, difficulty }: Filter): readonly Entry[] {
    if (category && !this.categories.includes(category)) return [];
    const key = [difficulty, category].join(':');
    const pool =
      this.#pools.get(key) ??
      this.entries.filter(
        (entry) => (!category || entry.category === category) && (!difficulty || entry.difficulty === difficulty),
      );
    this.#pools.set(key, pool);
    return pool;
  }
}

type ReadList = (placeId: string, name: string) => Promise<{ words: string; ranked: boolean } | null>;

export class Library {
  readonly #builtIn = new Map<string, WordSet>();
  readonly #lists = new LRUCache<string, WordSet>({
    maxSize: 100_000,
    sizeCalculation: (list) => list.entries.length + 1,
    ttl: 10 * 60_000,
  });

  /** `loaded` is the English list, or with `replacesAll` the operator's own words for every language. */
  constructor(
    private readonly loaded: WordSet,
    private readonly replacesAll: boolean,
    private readonly readList: ReadList,
  ) {
    this.#builtIn.set(loaded.alphabet.language, loaded);
  }

  async answers(code: string): Promise<WordSet> {
    const known = this.replacesAll ? this.loaded : this.#builtIn.get(code);
    if (known) return known;
    const language = languageOf(code);
    const words = new WordSet((await loadAnswers(undefined, language)).entries, language.alphabet);
    this.#builtIn.set(code, words);
    return words;
  }

  /** A list that a place has uploaded. Its name is the category of all its words. */
  async list(placeId: string, name: string): Promise<WordSet | null> {
    const known = this.#lists.get(`${placeId}:${name}`);
    if (known) return known;
    const row = await this.readList(placeId, name);
    if (!row) return null;
    const { alphabet } = english();
    const entries = parseWordFile(row.words, alphabet).entries.map((entry) => ({ ...entry, category: name }));
    const list = new WordSet(entries, alphabet, row.ranked);
    this.#lists.set(`${placeId}:${name}`, list);
    return list;
  }

  forgetList(placeId: string, name: string): void {
    this.#lists.delete(`${placeId}:${name}`);
  }
}
