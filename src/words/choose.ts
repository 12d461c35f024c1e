import { pick, type Random, sample } from '../rules/random.js';
import type { Entry } from '../rules/word.js';

/** A word comes back only if all of these have been seen: once in 1,200 draws when four fifths of the pool has. */
const CANDIDATES = 32;

/** Draws a word that has not been seen, at a cost that does not grow with the pool or its history. */
export async function chooseWord(
  pool: readonly Entry[],
  lastSeen: (words: string[]) => Promise<ReadonlyMap<string, number>>,
  random: Random,
): Promise<Entry> {
  const candidates = sample(pool, CANDIDATES, random);
  const seen = await lastSeen(candidates.map((entry) => entry.word));
  const unseen = candidates.find((entry) => !seen.has(entry.word));
  if (unseen) return unseen;
  const oldestFirst = candidates.toSorted((a, b) => (seen.get(a.word) ?? 0) - (seen.get(b.word) ?? 0));
  return pick(oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2)), random);
}
