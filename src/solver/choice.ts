import type { Belief, Suspects } from './belief.js';
import { weightWonAfter } from './look-ahead.js';
import { type Guess, rankLetters } from './odds.js';
import { codeOf, type LetterSet } from './position.js';
import { MISS } from './shelf.js';
import type { Steps } from '../rules/steps.js';

/** Only this many of the likeliest letters are played out, on this many of the likeliest known words. */
const SHORTLIST = 8;
const WORDS_PLAYED_OUT = 2000;

/**
 * What a hit on a stranger is worth beside winning a known word, shared over the strikes left. Raising it wins about
 * one more stranger for each everyday word that it loses.
 */
const HIT_ON_STRANGER = 8;
/** What a bit of information about a stranger is worth, in hits. */
const BIT = 0.25;
/** Between letters that win as often, this prefers the one that is less likely to cost a strike. */
const ANY_HIT = 0.08;

/**
 * Known words are played out to the end. Strangers are only a sample, and playing them out would take them for the only
 * words there are, so they are judged by this guess alone. They get the strikes that known words can spare.
 */
export function* choose(belief: Belief, untried: LetterSet, strikesLeft: number): Steps<Guess> {
  const { shelf, ids, chancePerWeight } = belief.known;
  const likeliest = shelf.heaviest(ids, WORDS_PLAYED_OUT);
  let best: { guess: Guess; worth: number } | undefined;
  for (const guess of rankLetters(belief, untried).slice(0, SHORTLIST)) {
    yield;
    const code = codeOf(guess.letter);
    const worth =
      chancePerWeight * weightWonAfter(shelf, likeliest, code, untried, strikesLeft) +
      (HIT_ON_STRANGER / Math.max(1, strikesLeft)) * progress(belief.strangers, code) +
      ANY_HIT * guess.chance;
    if (!best || worth > best.worth) best = { guess, worth };
  }
  if (!best) throw new RangeError('Every letter has been tried');
  return best.guess;
}

/** The chance that the secret is one of these and holds the letter, with a little more for what the answer tells. */
function progress({ shelf, ids, chancePerWeight }: Suspects, code: number): number {
  const total = shelf.weigh(ids);
  let sum = 0;
  for (const [places, group] of shelf.split(ids, code)) {
    const weight = shelf.weigh(group);
    sum += weight * ((places === MISS ? 0 : 1) + BIT * Math.log2(total / weight));
  }
  return sum * chancePerWeight;
}
