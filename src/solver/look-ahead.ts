import type { LetterSet } from './position.js';
import { MISS, type Shelf } from './shelf.js';

/** The weight of the words that are found in time by guessing this letter, and from then on always the likeliest. */
export function weightWonAfter(
  shelf: Shelf,
  ids: readonly number[],
  code: number,
  untried: LetterSet,
  strikesLeft: number,
): number {
  let won = 0;
  for (const [places, group] of shelf.split(ids, code)) {
    won += weightWon(shelf, group, untried & ~(1 << code), places === MISS ? strikesLeft - 1 : strikesLeft);
  }
  return won;
}

function weightWon(shelf: Shelf, ids: readonly number[], untried: LetterSet, strikesLeft: number): number {
  if (strikesLeft <= 0) return 0;
  // Every miss rules out a word, so the strikes outlast the doubt.
  if (ids.length <= strikesLeft) return shelf.weigh(ids);
  const tally = shelf.tally(ids, untried);
  return weightWonAfter(shelf, ids, tally.indexOf(Math.max(...tally)), untried, strikesLeft);
}
