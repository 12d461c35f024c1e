import { type Game, isHit } from '../rules/engine.js';
import type { LetterChance } from './odds.js';
import { playWord } from './play.js';
import { positionOf } from './position.js';
import type { Solver } from './solver.js';

/** One guess, judged by what could be seen just before it. */
export interface ReviewedGuess {
  readonly guess: string;
  readonly hit: boolean;
  readonly chance: number;
  /** The letter that was likeliest to hit, so no letter's chance is above its own. */
  readonly best: LetterChance;
  /** The dictionary's words that fitted. */
  readonly wordsLeft: number;
}

export interface Review {
  readonly steps: ReviewedGuess[];
  /** The computer's own game on the same word, with the same strikes. */
  readonly computer: { readonly strikes: number; readonly won: boolean; readonly guesses: number };
}

export async function review(solver: Solver, game: Game): Promise<Review> {
  const steps: ReviewedGuess[] = [];
  for (const [turn, guess] of game.guesses.entries()) {
    const odds = await solver.odds(positionOf({ ...game, guesses: game.guesses.slice(0, turn) }));
    const [best] = odds.letters;
    if (!best) break;
    const chance =
      guess.length > 1 ? odds.chanceOfWord(guess) : (odds.letters.find(({ letter }) => letter === guess)?.chance ?? 0);
    steps.push({ guess, hit: isHit(game, guess), chance, best, wordsLeft: odds.fitting });
  }
  const { strikes, won, turns } = await playWord(solver, game, game.budget.limit);
  return { steps, computer: { strikes, won, guesses: turns.length } };
}
