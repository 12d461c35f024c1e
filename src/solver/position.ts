import { type Game, type Mask, maskOf, missesOf, spent } from '../rules/engine.js';
import { fold, LETTERS } from '../rules/letters.js';

/** All that a player can see, and so all that the solver is told. It has no room for a secret. */
export interface Position {
  /** Folded: a shown `é` is an `e`. */
  readonly mask: Mask;
  /** Letters and whole words that were wrong. */
  readonly misses: readonly string[];
  readonly strikesLeft: number;
}

export function positionOf(game: Game): Position {
  return {
    mask: maskOf(game).map((mark) => mark && fold(mark)),
    misses: missesOf(game),
    strikesLeft: game.budget.limit - spent(game),
  };
}

/** Inside the solver a letter is its place in the alphabet, and a set of letters is one bit for each. */
export type LetterSet = number;

export const ALPHABET: readonly number[] = Array.from(LETTERS, (_, code) => code);
export const HIDDEN = -1;

export const codeOf = (text: string, place = 0): number => text.charCodeAt(place) - LETTERS.charCodeAt(0);

export const has = (set: LetterSet, code: number): boolean => (set & (1 << code)) !== 0;

/** A position in the solver's own terms. */
export interface Board {
  /** A letter or `HIDDEN` for each place. */
  readonly shown: readonly number[];
  /** The letters not yet tried, which are the only ones that a hidden place can hold. */
  readonly untried: LetterSet;
  readonly wrongWords: readonly string[];
}

export function boardOf({ mask, misses }: Position): Board {
  const untried = Array.from(LETTERS).filter((letter) => !mask.includes(letter) && !misses.includes(letter));
  return {
    shown: mask.map((mark) => (mark === null ? HIDDEN : codeOf(mark))),
    untried: untried.reduce((set, letter) => set | (1 << codeOf(letter)), 0),
    wrongWords: misses.filter((miss) => miss.length > 1),
  };
}
