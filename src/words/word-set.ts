import type { Entry, Filter } from '../rules/word.js';

/** A word list, ready to be filtered. */
export class WordSet {
  readonly categories: readonly string[];
  readonly #pools = new Map<string, readonly Entry[]>();

  constructor(readonly entries: readonly Entry[]) {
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
