import { type Attempt, readMove } from '../../src/rules/guess.js';
import type { Refusal } from '../../src/rules/refusal.js';
import type { Move, Round } from '../../src/rules/round.js';

export type Referee = (round: Round, attempt: Attempt) => Move | Refusal;

export const fairPlay: Referee = (round, attempt) => readMove(round, attempt, false);

export const takingTurns: Referee = (round, attempt) => readMove(round, attempt, true);

/** A hold is the last thing that `readMove` checks, so a guess that is held is otherwise sound. */
export const freeForAll: Referee = (round, attempt) => {
  const move = fairPlay(round, attempt);
  return 'until' in move ? { guess: attempt.text, playerId: attempt.playerId, at: attempt.at } : move;
};
