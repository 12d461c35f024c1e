// The random choices of players and faults.
import { pick, type Random, sample } from '../../src/rules/random.js';
import type { Board } from './transcript.js';

const ALPHABET = Array.from('abcdefghijklmnopqrstuvwxyz');

/** Knows the word list, so that rounds are won as well as lost. */
export class Guesser {
  constructor(
    private readonly words: readonly string[],
    private readonly random: Random,
  ) {}

  /** A word that fits the board. */
  word({ mask, guesses }: Board): string {
    const hidden = `[^${guesses.filter((guess) => guess.length === 1).join('')}]`;
    const pattern = new RegExp(`^${mask.replaceAll('*', hidden)}$`);
    const fitting = this.words.filter((word) => pattern.test(word) && !guesses.includes(word));
    return fitting.length > 0 ? pick(fitting, this.random) : mask.replaceAll('*', 'x');
  }

  /** An untried letter, from a word that fits if there is one. */
  letter(board: Board): string {
    const untried = ALPHABET.filter((letter) => !board.guesses.includes(letter));
    const word = this.word(board);
    const likely = untried.filter((letter) => word.includes(letter));
    return pick(likely.length > 0 ? likely : untried, this.random);
  }
}

/** Gives each item as often as `counts` says, then shuffles again, so that even a short run meets every item. */
export function shuffledCycle<Item>(counts: readonly (readonly [Item, number])[], random: Random): () => Item {
  const items = counts.flatMap(([item, count]) => Array.from({ length: count }, () => item));
  let left: Item[] = [];
  return () => {
    if (left.length === 0) left = sample(items, items.length, random);
    const item = left.pop();
    if (item === undefined) throw new RangeError('There is no item to give');
    return item;
  };
}
