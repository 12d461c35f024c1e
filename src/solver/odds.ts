import { LETTERS } from '../rules/letters.js';
import type { Belief } from './belief.js';
import { ALPHABET, has, type LetterSet } from './position.js';

export interface Guess {
  readonly letter: string;
  /** That it hits, from 0 to 1. */
  readonly chance: number;
}

/** The untried letters, likeliest first. */
export function rankLetters({ known, strangers }: Belief, untried: LetterSet): Guess[] {
  const [ofKnown, ofStrangers] = [known, strangers].map(({ shelf, ids, chancePerWeight }) =>
    shelf.tally(ids, untried).map((weight) => weight * chancePerWeight),
  );
  return ALPHABET.filter((code) => has(untried, code))
    .map((code) => ({
      letter: LETTERS.charAt(code),
      chance: Math.min(1, (ofKnown?.[code] ?? 0) + (ofStrangers?.[code] ?? 0)),
    }))
    .sort((a, b) => b.chance - a.chance);
}

export function chanceOfWord({ known, strangers }: Belief, word: string): number {
  for (const { shelf, ids, chancePerWeight } of [known, strangers]) {
    const id = shelf.find(word);
    if (id !== undefined && ids.includes(id)) return Math.min(1, shelf.weightOf(id) * chancePerWeight);
  }
  return 0;
}
