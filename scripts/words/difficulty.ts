import { DIFFICULTIES, type Difficulty } from '../../src/rules/word.js';

/**
 * Cuts the words in thirds by two measures of equal weight: rarity in subtitles, and the misses of two plain
 * guessers, one who knows the list and one who knows only which letters are common. The words are folded.
 */
export function measureDifficulty(
  words: readonly string[],
  ranks: ReadonlyMap<string, number>,
): Map<string, Difficulty> {
  const greedy = greedyMisses(words);
  const order = lettersByCoverage(words);
  const rarity = standardise(words, (word) => Math.log(ranks.get(word) ?? ranks.size + 1));
  const informed = standardise(words, (word) => greedy.get(word) ?? 0);
  const naive = standardise(words, (word) => fixedOrderMisses(word, order));
  const misses = standardise(words, (word) => informed(word) + naive(word));
  const score = (word: string) => rarity(word) + misses(word);

  const easiestFirst = words.toSorted().sort((a, b) => score(a) - score(b));
  const third = (index: number) => Math.floor((index * DIFFICULTIES.length) / words.length);
  return new Map(easiestFirst.map((word, index) => [word, DIFFICULTIES[third(index)] ?? 'hard']));
}

/** Rescales a measure to standard deviations from its mean, so that unlike measures can be added. */
function standardise(words: readonly string[], measure: (word: string) => number): (word: string) => number {
  const average = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const values = words.map(measure);
  const mean = average(values);
  const deviation = Math.sqrt(average(values.map((value) => (value - mean) ** 2))) || 1;
  return (word) => (measure(word) - mean) / deviation;
}

/** The words' letters, starting with the one that the most words hold. */
export function lettersByCoverage(words: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) for (const letter of new Set(word)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1)).map(([letter]) => letter);
}

function fixedOrderMisses(word: string, order: readonly string[]): number {
  const letters = new Set(word);
  return order.findLastIndex((letter) => letters.has(letter)) + 1 - letters.size;
}

/** Always guesses the letter in the most words that still fit. Words that share a board are played together. */
function greedyMisses(words: readonly string[]): Map<string, number> {
  const result = new Map<string, number>();
  const play = (fitting: readonly string[], guessed: string, misses: number): void => {
    const letter = fitting.length > 1 && lettersByCoverage(fitting).find((other) => !guessed.includes(other));
    if (!letter) {
      for (const word of fitting) result.set(word, misses);
      return;
    }
    for (const [board, family] of splitByBoard(fitting, guessed + letter)) {
      play(family, guessed + letter, misses + (board.includes(letter) ? 0 : 1));
    }
  };
  for (const sameLength of splitByBoard(words, '').values()) play(sameLength, '', 0);
  return result;
}

function splitByBoard(words: readonly string[], guessed: string): Map<string, string[]> {
  const families = new Map<string, string[]>();
  for (const word of words) {
    const board = word.replace(/./g, (letter) => (guessed.includes(letter) ? letter : '_'));
    const family = families.get(board) ?? [];
    family.push(word);
    families.set(board, family);
  }
  return families;
}
