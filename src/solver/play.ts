import { type Game, isHit, type Mask, maskOf, outcomeOf, type Secret, spent, withGuess } from '../rules/engine.js';
import { positionOf } from './position.js';
import type { Solver } from './solver.js';

export interface Turn {
  readonly guess: string;
  readonly hit: boolean;
  /** How sure the computer was, from 0 to 1, and how many of its words fitted, before the guess. */
  readonly chance: number;
  readonly fitting: number;
  /** After the guess. */
  readonly mask: Mask;
}

export interface PlayedWord {
  readonly turns: Turn[];
  readonly strikes: number;
  readonly won: boolean;
}

/** Plays a whole game. The solver is shown positions, never the secret. */
export async function playWord(solver: Pick<Solver, 'choose'>, word: Secret, maxStrikes: number): Promise<PlayedWord> {
  let game: Game = { ...word, guesses: [], budget: { limit: maxStrikes, counts: 'misses' } };
  const turns: Turn[] = [];
  while (outcomeOf(game) === 'open') {
    const { letter, chance, fitting } = await solver.choose(positionOf(game));
    game = withGuess(game, letter);
    turns.push({ guess: letter, hit: isHit(word, letter), chance, fitting, mask: maskOf(game) });
  }
  return { turns, strikes: spent(game), won: outcomeOf(game) === 'won' };
}
