import { alphabetOf } from '../../src/languages/language.js';
import { type Difficulty, inThirds } from '../../src/rules/word.js';
import { simulateMisses } from './simulation.js';
import { type Listed, vocabularyOf } from './vocabulary.js';

/** One for each game of a word. */
export const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/**
 * Cuts the folded words in thirds by a simulated person's misses. All lengths are cut together, because a difficulty
 * pays the same at any length. It reads the language's dictionary.txt.
 */
export function measureDifficulty(words: Listed, language: string): Map<string, Difficulty> {
  const games = simulateMisses(words, vocabularyOf(language, words), alphabetOf(language).letters, SEEDS);
  return inThirds(new Map(Array.from(games, ([word, misses]) => [word, misses.reduce((sum, n) => sum + n, 0)])));
}
