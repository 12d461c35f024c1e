import { fold } from './letters.js';

/** One game of hangman, on letters or digits. Everything else about it is derived from these three. */
export interface Game {
  readonly secret: string;
  /** In order and folded. Each is one key, or an attempt at the whole secret. */
  readonly guesses: readonly string[];
  readonly budget: { readonly limit: number; readonly counts: 'misses' | 'guesses' };
}

/** The secret as a player sees it, with `null` in each hidden place. */
export type Mask = readonly (string | null)[];

export type Outcome = 'open' | 'won' | 'lost';

export function isHit(secret: string, guess: string): boolean {
  return guess.length === 1 ? fold(secret).includes(guess) : fold(secret) === guess;
}

export function maskOf({ secret, guesses }: Pick<Game, 'secret' | 'guesses'>): Mask {
  const solved = guesses.includes(fold(secret));
  return Array.from(secret, (mark) => (solved || guesses.includes(fold(mark)) ? mark : null));
}

export function missesOf({ secret, guesses }: Pick<Game, 'secret' | 'guesses'>): string[] {
  return guesses.filter((guess) => !isHit(secret, guess));
}

/** How much of the budget is gone. */
export function spent(game: Game): number {
  return (game.budget.counts === 'misses' ? missesOf(game) : game.guesses).length;
}

export function outcomeOf(game: Game): Outcome {
  if (!maskOf(game).includes(null)) return 'won';
  return spent(game) >= game.budget.limit ? 'lost' : 'open';
}

export function withGuess(game: Game, guess: string): Game {
  return { ...game, guesses: [...game.guesses, guess] };
}
