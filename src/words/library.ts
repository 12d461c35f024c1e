// The words that rounds draw from, kept ready to be filtered.
import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { alphabetOf, languageFile, perLanguage } from '../languages/language.js';
import type { Alphabet } from '../rules/alphabet.js';
import type { Entry, Filter } from '../rules/word.js';
import { inSlices, type Steps } from '../slices.js';
import { parseEntry } from './word-file.js';

export class WordSet {
  readonly categories: readonly string[];
  readonly #pools = new Map<string, readonly Entry[]>();

  constructor(
    readonly entries: readonly Entry[],
    readonly alphabet: Alphabet,
    readonly ranked = true,
  ) {
    this.categories = [...new Set(entries.map(({ category }) => category))].filter((name) => name !== null).sort();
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

interface StoredLists {
  has(placeId: string, name: string): Promise<boolean>;
  find(placeId: string, name: string): Promise<{ words: string; language: string; ranked: boolean } | null>;
}

/** The memory that the lists in use may take, and about what an entry takes beside its text. */
const CACHE_BYTES = 32 * 2 ** 20;
const ENTRY_BYTES = 150;
const LINES_A_STEP = 250;

function* entriesOf(words: string, alphabet: Alphabet, category?: string): Steps<Entry[]> {
  const entries: Entry[] = [];
  for (const [line] of words.matchAll(/[^\n]+/g)) {
    const entry = parseEntry(line, alphabet);
    if (entry) entries.push(category ? Object.assign(entry, { category }) : entry);
    if (entries.length % LINES_A_STEP === 0) yield;
  }
  return entries;
}

export class Library {
  readonly #lists = new LRUCache<string, WordSet>({ maxSize: CACHE_BYTES, ttl: 10 * 60_000 });
  /** Lists are read one at a time, so a crowd that asks for the same one reads it once. */
  readonly #oneAtATime = pLimit(1);

  readonly #builtIn = perLanguage(async (language) => {
    const alphabet = alphabetOf(language);
    const words = await readFile(languageFile(language, 'words.txt'), 'utf8');
    return new WordSet(await inSlices(entriesOf(words, alphabet)), alphabet);
  });

  /** `operators` are the words of WORDS_FILE, which replace those of every language. */
  constructor(
    private readonly operators: WordSet | null,
    private readonly stored: StoredLists,
  ) {}

  get areBuiltIn(): boolean {
    return this.operators === null;
  }

  async answers(language: string): Promise<WordSet> {
    return this.operators ?? this.#builtIn(language);
  }

  /** A list that a place has uploaded. Its name is the category of all its words. */
  async list(placeId: string, name: string): Promise<WordSet | null> {
    const key = `${placeId}:${name}`;
    const known = this.#lists.get(key);
    if (known || !(await this.stored.has(placeId, name))) return known ?? null;
    return this.#oneAtATime(async () => {
      const row = this.#lists.has(key) ? null : await this.stored.find(placeId, name);
      if (!row) return this.#lists.get(key) ?? null;
      const alphabet = alphabetOf(row.language);
      const list = new WordSet(await inSlices(entriesOf(row.words, alphabet, name)), alphabet, row.ranked);
      this.#lists.set(key, list, { size: 2 * row.words.length + ENTRY_BYTES * list.entries.length + 1 });
      return list;
    });
  }

  /** For a list that was replaced or removed. It waits its turn, so that a reading under way is forgotten too. */
  async forgetList(placeId: string, name: string): Promise<void> {
    await this.#oneAtATime(() => this.#lists.delete(`${placeId}:${name}`));
  }
}
