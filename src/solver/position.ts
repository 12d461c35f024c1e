import { type Game, keysOf, type Mask, maskOf, missesOf, spent } from '../rules/engine.js';

/** All that a player can see, which is all that the solver is told. */
export interface Position {
  /** Folded: a shown `é` is an `e`. */
  readonly mask: Mask;
  /** Letters and whole words that were wrong. */
  readonly misses: readonly string[];
  readonly strikesLeft: number;
}

export function positionOf(game: Game): Position {
  return {
    mask: maskOf({ ...game, secret: keysOf(game) }),
    misses: missesOf(game),
    strikesLeft: game.budget.limit - spent(game),
  };
}

/** A letter's code is its place in the alphabet, and a set of letters has one bit for each code. */
export type LetterSet = number;
export const MOST_LETTERS = 32;

export const HIDDEN = -1;
/** The code that stands before and after every word. No set of letters has a bit for it. */
export const EDGE = MOST_LETTERS;

// Inside the solver every alphabet is written as a, b, c and on, so that reading a code takes one subtraction.
const FIRST = 'a'.charCodeAt(0);

export const codeOf = (text: string, place = 0): number => text.charCodeAt(place) - FIRST;
export const markOf = (code: number): string => String.fromCharCode(FIRST + code);

/** A folded word in the solver's own writing. */
export function encode(word: string, letters: string): string {
  let encoded = '';
  for (const letter of word) encoded += markOf(letters.indexOf(letter));
  return encoded;
}

export const has = (set: LetterSet, code: number): boolean => (set & (1 << code)) !== 0;

/** What a word must fit, in letter codes. */
export interface Pattern {
  /** A letter or `HIDDEN` for each place. */
  readonly shown: readonly number[];
  /** The letters not yet tried, which are the only ones that a hidden place can hold. */
  readonly untried: LetterSet;
  readonly wrongWords: readonly string[];
}

export function patternOf({ mask, misses }: Position, letters: string): Pattern {
  const untried = Array.from(letters).filter((letter) => !mask.includes(letter) && !misses.includes(letter));
  return {
    shown: mask.map((mark) => (mark === null ? HIDDEN : letters.indexOf(mark))),
    untried: untried.reduce((set, letter) => set | (1 << letters.indexOf(letter)), 0),
    wrongWords: misses.filter((miss) => miss.length > 1).map((word) => encode(word, letters)),
  };
}
