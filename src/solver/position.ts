import { type Game, keysOf, type Mask, maskOf, missesOf, spent } from '../rules/engine.js';

/** The alphabet of the English data in data/solver. */
export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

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

export const HIDDEN = -1;
/** The code that stands before and after every word. */
export const EDGE = LETTERS.length;

export const codeOf = (text: string, place = 0): number => text.charCodeAt(place) - LETTERS.charCodeAt(0);

export const has = (set: LetterSet, code: number): boolean => (set & (1 << code)) !== 0;

/** What a word must fit, in letter codes. */
export interface Pattern {
  /** A letter or `HIDDEN` for each place. */
  readonly shown: readonly number[];
  /** The letters not yet tried, which are the only ones that a hidden place can hold. */
  readonly untried: LetterSet;
  readonly wrongWords: readonly string[];
}

export function patternOf({ mask, misses }: Position): Pattern {
  const untried = Array.from(LETTERS).filter((letter) => !mask.includes(letter) && !misses.includes(letter));
  return {
    shown: mask.map((mark) => (mark === null ? HIDDEN : codeOf(mark))),
    untried: untried.reduce((set, letter) => set | (1 << codeOf(letter)), 0),
    wrongWords: misses.filter((miss) => miss.length > 1),
  };
}
