// Hints come in steps: first one letter, and then the meaning.
import { answerOf } from './engine.js';
import { barrier } from './guess.js';
import { modeOf } from './modes.js';
import type { Actor } from './place.js';
import type { Refusal } from './refusal.js';
import { factsOf, givenLetterOf, guessersOf, revise, type Round, withMove } from './round.js';

export type HintStep = 'letter' | 'meaning';

/** The hidden key that shows the least, and never the last one. */
function letterToGive(round: Round): string | undefined {
  const hidden = Array.from(answerOf(round)).filter((key) => !round.moves.some(({ guess }) => guess === key));
  const places = (key: string): number => hidden.filter((other) => other === key).length;
  return new Set(hidden).size > 1 ? hidden.toSorted((a, b) => places(a) - places(b))[0] : undefined;
}

/** The meaning is the last step, unless it is a lesson's question. */
const isPast = (round: Round, step: HintStep): boolean =>
  step === 'meaning' ? round.hinted : givenLetterOf(round) !== undefined || (round.hinted && !modeOf(round).teaches);

export function nextHint(round: Round): HintStep | null {
  if (!modeOf(round).hint) return null;
  if (!isPast(round, 'letter') && letterToGive(round)) return 'letter';
  return isPast(round, 'meaning') || factsOf(round).meaning === null ? null : 'meaning';
}

/** The furthest step that has been taken. */
export const hintTaken = (round: Round): HintStep | null =>
  round.hinted ? 'meaning' : givenLetterOf(round) ? 'letter' : null;

/** A tap names the step that its board offered, so two people who tap at once do not buy both. */
export function takeHint(round: Round, step: HintStep, { id, at }: Pick<Actor, 'id' | 'at'>): Round | Refusal {
  const refusal = barrier(round, id);
  if (refusal) return refusal;
  if (!modeOf(round).hint || (step === 'meaning' && factsOf(round).meaning === null)) return { refused: 'no-hint' };
  if (id !== round.starterId && !guessersOf(round).includes(id)) return { refused: 'hint-for-players' };
  if (isPast(round, step)) return { refused: 'hint-used' };
  if (step === 'meaning') return revise(round, { hinted: true, hinterId: id }, at);
  const guess = letterToGive(round);
  return guess ? withMove(round, { guess, playerId: id, at, isHint: true }) : { refused: 'last-letter' };
}
