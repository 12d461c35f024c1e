import { alphabetOf } from '../../src/languages/language.js';
import { DIFFICULTIES, type Difficulty } from '../../src/rules/word.js';
import { simulateMisses } from './simulation.js';
import { vocabularyOf } from './vocabulary.js';

/** One for each game of a word. */
export const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);

/**
 * Cuts the folded words in thirds by a simulated person's misses. All lengths are cut together, because a difficulty
 * pays the same at any length. It reads the language's dictionary.txt.
 */
export function measureDifficulty(words: readonly string[], language: string): Map<string, Difficulty> {
  const games = simulateMisses(words, vocabularyOf(language, words), alphabetOf(language).letters, SEEDS);
  const totals = Array.from(games, ([word, misses]) => ({ word, total: misses.reduce((sum, n) => sum + n, 0) }));
  const easiestFirst = totals.sort((a, b) => a.total - b.total || (a.word < b.word ? -1 : 1));
  const third = (index: number) => Math.floor((index * DIFFICULTIES.length) / totals.length);
  return new Map(easiestFirst.map(({ word }, index) => [word, DIFFICULTIES[third(index)] ?? 'hard']));
}
