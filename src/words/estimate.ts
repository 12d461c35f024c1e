// Estimates difficulties as a theme is read. The simulated person who measures the other words knows no names or phrases.
import { type Alphabet, fold } from '../rules/alphabet.js';
import { lettersOf } from '../rules/listed.js';
import { type Entry, inThirds } from '../rules/word.js';

/** The words' letters, starting with the one that the most words hold. */
export function lettersByCoverage(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1)).map(([letter]) => letter);
}

/** How many misses it takes to show a place of the word, on average, for someone who tries the letters in this order. */
function missesPerPlace(word: string, order: readonly string[]): number {
  let [misses, total] = [0, 0];
  for (const letter of order) {
    const places = word.split(letter).length - 1;
    if (places === 0) misses++;
    total += places * misses;
  }
  return total / word.length;
}

/** Gives each entry that has no difficulty its third of the list, by how soon the commonest letters show it. */
export function withDifficulties(entries: readonly Entry[], alphabet: Alphabet): Entry[] {
  const keysOf = ({ word }: Entry): string => lettersOf(fold(word, alphabet));
  const order = lettersByCoverage(entries.map(keysOf));
  const estimates = inThirds(new Map(entries.map((entry) => [entry.word, missesPerPlace(keysOf(entry), order)])));
  return entries.map((entry) => ({ ...entry, difficulty: entry.difficulty ?? estimates.get(entry.word) ?? null }));
}
