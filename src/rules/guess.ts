import { digitValues } from './digits.js';
import { holdOn } from './fairness.js';
import { fold, readWord } from './letters.js';
import { isRefusal, type Refusal } from './refusal.js';
import { isPrivate, type Move, revise, type Round, setterOf } from './round.js';

export interface Attempt {
  readonly text: string;
  readonly playerId: string;
  readonly at: number;
}

/** Why this person cannot touch the round at all, if so. */
export function barrier(round: Round, playerId: string): Refusal | null {
  if (isPrivate(round.mode) && round.starterId !== playerId) return { refused: 'not-yours' };
  return round.status === 'open' ? null : { refused: 'over', status: round.status };
}

function guessingBarrier(round: Round, playerId: string): Refusal | null {
  if (round.status === 'open' && round.mode === 'race') return { refused: 'join-first' };
  return barrier(round, playerId) ?? (setterOf(round) === playerId ? { refused: 'setter' } : null);
}

function wrongLength({ mode, secret }: Round, given: number): Refusal {
  return { refused: 'wrong-length', given, wanted: secret.length, unit: mode === 'digits' ? 'digit' : 'letter' };
}

function readKeys(round: Round, text: string): { guess: string } | Refusal {
  if (round.mode === 'digits') {
    const digits = digitValues(text);
    return digits && /^[\p{Nd}\s]+$/u.test(text) ? { guess: digits } : { refused: 'not-a-digit' };
  }
  const read = readWord(text);
  if ('word' in read) return { guess: fold(read.word) };
  return read.problem === 'too-long' ? wrongLength(round, fold(text.trim()).length) : { refused: 'not-a-letter' };
}

/** Turns what someone typed or tapped into a move. No refusal depends on whether the guess is right. */
export function readMove(round: Round, { text, playerId, at }: Attempt, takeTurns: boolean): Move | Refusal {
  const read = guessingBarrier(round, playerId) ?? readKeys(round, text);
  if (isRefusal(read)) return read;
  const { guess } = read;
  if (guess.length !== 1 && guess.length !== round.secret.length) return wrongLength(round, guess.length);
  if (round.moves.some((move) => move.guess === guess)) return { refused: 'repeat', guess };
  return holdOn(round, playerId, at, takeTurns) ?? { guess, playerId, at };
}

/** Evil mode has no one word to describe, and a race is ranked by strikes, which a hint would buy off. */
export const offersHint = ({ mode, meaning }: Round): boolean =>
  meaning !== null && mode !== 'evil' && mode !== 'racer';

export function takeHint(round: Round, playerId: string, now: number): Round | Refusal {
  const refusal = guessingBarrier(round, playerId);
  if (refusal) return refusal;
  if (!offersHint(round)) return { refused: 'no-hint' };
  return round.hinted ? { refused: 'hint-used' } : revise(round, { hinted: true }, now);
}
