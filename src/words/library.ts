// The words that rounds draw from, kept ready to be filtered.
import { readFile } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { alphabetOf, languageFile, perLanguage } from '../languages/language.js';
import type { Alphabet } from '../rules/alphabet.js';
import type { Entry, Filter } from '../rules/word.js';
import { inSlices, type Steps } from '../slices.js';
import { parseTheme, type Theme, themesFor } from './themes.js';
import { parseEntry } from './word-file.js';

/** What the words have in common that an evil round may change among. */
export interface Likeness extends Filter {
  readonly language: string;
  readonly length: number;
  /** One that has been shown, and so must stay true. */
  readonly meaning: string | null;
}

/** A word changes among at most this many, spread evenly over its list, so that a guess stays quick. */
const MOST_RIVALS = 3000;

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

  rivals({ language, length, meaning, ...filter }: Likeness): Entry[] {
    // A round's list may have been replaced by one that its keypad cannot play.
    if (language !== this.alphabet.language) return [];
    const alike = this.pool(filter).filter(
      (entry) => entry.word.length === length && (meaning === null || entry.meaning === meaning),
    );
    const stride = Math.ceil(alike.length / MOST_RIVALS);
    return alike.filter((_, n) => n % stride === 0);
  }
}

interface StoredLists {
  has(placeId: string, name: string): Promise<boolean>;
  find(placeId: string, name: string): Promise<{ words: string; language: string; ranked: boolean } | null>;
}

/** Room for two of the longest lists, and for the rivals of about thirty evil rounds on such lists. */
const LISTS_BYTES = 44 * 2 ** 20;
const RIVALS_BYTES = 16 * 2 ** 20;
const KEPT_MS = 10 * 60_000;
/** About what an entry takes beside its text. */
const ENTRY_BYTES = 150;
const LINES_A_STEP = 250;

const bytesOf = (entries: readonly Entry[]): number =>
  entries.reduce((sum, { word, meaning }) => sum + ENTRY_BYTES + 2 * (word.length + (meaning?.length ?? 0)), 1);

const keyOf = (placeId: string, name: string): string => `${placeId}:${name}:`;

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
  readonly #lists = new LRUCache<string, WordSet>({ maxSize: LISTS_BYTES, ttl: KEPT_MS });
  /** Every guess of an evil round needs these, so they are kept even when their list has had to make room. */
  readonly #rivals = new LRUCache<string, readonly Entry[]>({ maxSize: RIVALS_BYTES, ttl: KEPT_MS });
  /** Lists are read one at a time, so a crowd that asks for the same one reads it once. */
  readonly #oneAtATime = pLimit(1);

  readonly #builtIn = perLanguage(async (language) => {
    const alphabet = alphabetOf(language);
    const words = await readFile(languageFile(language, 'words.txt'), 'utf8');
    return new WordSet(await inSlices(entriesOf(words, alphabet)), alphabet);
  });

  /** Those that have been played. */
  readonly #themes = new Map<Theme, WordSet>();

  /** `operators` are the words of WORDS_FILE, which replace those of every language, and the themes. */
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

  themes(language: string): readonly Theme[] {
    return this.operators ? [] : themesFor(language);
  }

  /** In this language if it has the theme, and otherwise in English. */
  async theme(name: string, language: string): Promise<WordSet | null> {
    const theme = this.themes(language).find((one) => one.name === name);
    if (!theme) return null;
    const set =
      this.#themes.get(theme) ??
      new WordSet(parseTheme(theme, await readFile(theme.file, 'utf8')), alphabetOf(theme.language));
    this.#themes.set(theme, set);
    return set;
  }

  /** A place's own list hides a theme of the same name. */
  async listOrTheme(placeId: string, name: string, language: string): Promise<WordSet | null> {
    return (await this.list(placeId, name)) ?? this.theme(name, language);
  }

  /** A list that a place has uploaded. Its name is the category of all its words. */
  async list(placeId: string, name: string): Promise<WordSet | null> {
    const known = this.#lists.get(keyOf(placeId, name));
    if (known || !(await this.stored.has(placeId, name))) return known ?? null;
    return this.#oneAtATime(() => this.#read(placeId, name));
  }

  /** The words that an evil round may change among. A place's own list hides a built-in category of the same name. */
  async rivals(placeId: string, likeness: Likeness): Promise<readonly Entry[]> {
    const name = likeness.category ?? '';
    const key = keyOf(placeId, name) + JSON.stringify(likeness);
    const known = this.#rivals.get(key);
    if (known) return known;
    if (!name || !(await this.stored.has(placeId, name))) {
      const { language } = likeness;
      return ((await this.theme(name, language)) ?? (await this.answers(language))).rivals(likeness);
    }
    return this.#oneAtATime(async () => {
      // A copy, since a string that was cut from the list's text keeps all of that text in memory.
      const rivals = structuredClone((await this.#read(placeId, name))?.rivals(likeness) ?? []);
      this.#rivals.set(key, rivals, { size: bytesOf(rivals) });
      return rivals;
    });
  }

  /** For a list that was replaced or removed. It waits its turn, so that a reading under way is forgotten too. */
  async forgetList(placeId: string, name: string): Promise<void> {
    const listKey = keyOf(placeId, name);
    await this.#oneAtATime(() => {
      this.#lists.delete(listKey);
      for (const key of [...this.#rivals.keys()]) if (key.startsWith(listKey)) this.#rivals.delete(key);
    });
  }

  async #read(placeId: string, name: string): Promise<WordSet | null> {
    const key = keyOf(placeId, name);
    const known = this.#lists.get(key);
    const row = known ? null : await this.stored.find(placeId, name);
    if (!row) return known ?? null;
    const alphabet = alphabetOf(row.language);
    const list = new WordSet(await inSlices(entriesOf(row.words, alphabet, name)), alphabet, row.ranked);
    this.#lists.set(key, list, { size: 2 * row.words.length + ENTRY_BYTES * list.entries.length + 1 });
    return list;
  }
}
