import type { Steps } from '../slices.js';
import { MISS, type WordTable } from './dictionary.js';
import { type Candidates, type LetterChance, type WeightedWords } from './odds.js';
import type { LetterSet } from './position.js';

/** Only this many of the likeliest letters are played out, on this many of the likeliest known words. */
const SHORTLIST = 8;
const WORDS_PLAYED_OUT = 2000;

/**
 * What a hit on an unknown word is worth beside winning a known word, shared over the strikes left. Raising it wins
 * about one more unknown word for each everyday word that it loses.
 */
const HIT_ON_UNKNOWN = 8;
/** What a bit of information about an unknown word is worth, in hits. */
const BIT = 0.25;
/** Between letters that win as often, this prefers the one that is less likely to cost a strike. */
const ANY_HIT = 0.08;

/**
 * Known words are played out to the end. Unknown words are only a sample, which playing out would treat as complete,
 * so they are scored on this guess alone.
 */
export function* chooseLetter(
  candidates: Candidates,
  ranked: readonly LetterChance[],
  untried: LetterSet,
  strikesLeft: number,
): Steps<LetterChance> {
  const { words, ids, chancePerWeight } = candidates.known;
  const likeliest = words.heaviest(ids, WORDS_PLAYED_OUT);
  let best: { guess: LetterChance; worth: number } | undefined;
  for (const guess of ranked.slice(0, SHORTLIST)) {
    yield;
    const { code } = guess;
    const worth =
      chancePerWeight * weightWonAfter(words, likeliest, code, untried, strikesLeft) +
      (HIT_ON_UNKNOWN / Math.max(1, strikesLeft)) * progress(candidates.unknown, code) +
      ANY_HIT * guess.chance;
    if (!best || worth > best.worth) best = { guess, worth };
  }
  if (!best) throw new RangeError('Every letter has been tried');
  return best.guess;
}

/** The chance that the secret is one of these and holds the letter, with a little more for what the answer tells. */
function progress({ words, ids, chancePerWeight }: WeightedWords, code: number): number {
  const total = words.weigh(ids);
  let sum = 0;
  for (const [places, group] of words.split(ids, code)) {
    const weight = words.weigh(group);
    sum += weight * ((places === MISS ? 0 : 1) + BIT * Math.log2(total / weight));
  }
  return sum * chancePerWeight;
}

/** The weight of the words that are found in time by guessing this letter, and from then on always the likeliest. */
export function weightWonAfter(
  words: WordTable,
  ids: readonly number[],
  code: number,
  untried: LetterSet,
  strikesLeft: number,
): number {
  let won = 0;
  for (const [places, group] of words.split(ids, code)) {
    won += weightWon(words, group, untried & ~(1 << code), places === MISS ? strikesLeft - 1 : strikesLeft);
  }
  return won;
}

function weightWon(words: WordTable, ids: readonly number[], untried: LetterSet, strikesLeft: number): number {
  if (strikesLeft <= 0) return 0;
  // Every miss rules out at least one word, so all of these are found in time.
  if (ids.length <= strikesLeft) return words.weigh(ids);
  const tally = words.tally(ids, untried);
  return weightWonAfter(words, ids, tally.indexOf(Math.max(...tally)), untried, strikesLeft);
}
