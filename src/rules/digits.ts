import { type Game, isHit, type Mask, maskOf, outcomeOf, withGuess } from './engine.js';
import { pick, type Random } from './random.js';
import type { Refusal } from './refusal.js';

export const DIGITS = Array.from('0123456789');
export const MAX_PHRASE_LENGTH = 100;
const MAX_DIGIT_STRIKES = 3;

const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode lays every script's digits out in runs from 0 to 9, and some runs follow one another. */
function digitValue(character: string): number {
  const point = character.codePointAt(0) ?? 0;
  let below = 0;
  while (isDigit(point - below - 1)) below++;
  return below % 10;
}

/** A text's digits, of any script, as 0 to 9. */
export const digitValues = (text: string): string => (text.match(/\p{Nd}/gu) ?? []).map(digitValue).join('');

/** The characters of a phrase that are not digits. */
export interface Counts {
  readonly special: number;
  readonly uppercase: number;
  readonly lowercase: number;
}

export interface Phrase {
  readonly digits: string;
  readonly counts: Counts;
}

/** Counts characters as people see them. A letter of a script without case is special, like any other symbol. */
export function readPhrase(text: string): Phrase | Refusal {
  const characters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  if (characters.length > MAX_PHRASE_LENGTH) return { refused: 'long-phrase', length: characters.length };
  const like = (pattern: RegExp): string[] => characters.filter((character) => pattern.test(character));
  const digits = like(/^\p{Nd}/u)
    .map(digitValue)
    .join('');
  if (!digits) return { refused: 'no-digits' };
  const uppercase = like(/^[\p{Lu}\p{Lt}]/u).length;
  const lowercase = like(/^\p{Ll}/u).length;
  const special = characters.length - digits.length - uppercase - lowercase;
  return { digits, counts: { special, uppercase, lowercase } };
}

const chancesFor = (digits: string): number => new Set(digits).size;

/** People get no more strikes than there are wrong digits, so that a round can always be lost. */
export const strikesFor = (digits: string): number => Math.min(MAX_DIGIT_STRIKES, DIGITS.length - chancesFor(digits));

/** The computer wins one game in this many: it must pick exactly the right set of digits. */
export function oddsAgainst(chances: number): number {
  let sets = 1;
  for (let picked = 1; picked <= chances; picked++) sets = (sets * (DIGITS.length - picked + 1)) / picked;
  return sets;
}

export interface DigitTurn {
  readonly guess: string;
  readonly hit: boolean;
  /** The mask and the untried digits, both after the guess. */
  readonly mask: Mask;
  readonly remaining: readonly string[];
}

export function playDigits(digits: string, random: Random): { turns: DigitTurn[]; won: boolean } {
  const alphabet = { letters: DIGITS.join(''), folds: {} };
  let game: Game = { secret: digits, alphabet, guesses: [], budget: { limit: chancesFor(digits), counts: 'guesses' } };
  let remaining = DIGITS;
  const turns: DigitTurn[] = [];
  while (outcomeOf(game) === 'open') {
    const guess = pick(remaining, random);
    game = withGuess(game, guess);
    remaining = remaining.filter((digit) => digit !== guess);
    turns.push({ guess, hit: isHit(game, guess), mask: maskOf(game), remaining });
  }
  return { turns, won: outcomeOf(game) === 'won' };
}
