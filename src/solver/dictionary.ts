import type { Family } from './families.js';
import { Shelf } from './shelf.js';
import type { Steps } from '../rules/steps.js';

export interface Dictionary {
  /** The words of one length, of which there may be none. */
  shelf(length: number): Shelf;
  /** 0 for a word that it lacks. */
  readonly weightOf: (word: string) => number;
  readonly totalWeight: number;
}

export function* buildDictionary(families: Iterable<Family>): Steps<Dictionary> {
  const counts = new Map<number, number>();
  let totalWeight = 0;
  for (const family of families) {
    for (const { word, weight } of family) {
      counts.set(word.length, (counts.get(word.length) ?? 0) + 1);
      totalWeight += weight;
    }
    yield;
  }

  const shelves = new Map(Array.from(counts, ([length, count]) => [length, new Shelf(length, count)]));
  for (const family of families) {
    for (const { word, weight } of family) shelves.get(word.length)?.add(word, weight);
    yield;
  }

  const shelf = (length: number): Shelf => shelves.get(length) ?? new Shelf(length, 0);
  const weightOf = (word: string): number => {
    const id = shelf(word.length).find(word);
    return id === undefined ? 0 : shelf(word.length).weightOf(id);
  };
  return { shelf, weightOf, totalWeight };
}
