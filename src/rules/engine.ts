import { fold, type Folding } from './alphabet.js';

export interface Secret {
  readonly secret: string;
  readonly alphabet: Folding;
}

/** One game of hangman, on letters or digits. Everything else about it is derived from this. */
export interface Game extends Secret {
  /** In order and folded. Each is one key, or an attempt at the whole secret. */
  readonly guesses: readonly string[];
  readonly budget: { readonly limit: number; readonly counts: 'misses' | 'guesses' };
}

/** The secret as a player sees it, with `null` in each hidden place. */
export type Mask = readonly (string | null)[];

export type Outcome = 'open' | 'won' | 'lost';

/** The key for each place of the secret. */
export const keysOf = ({ secret, alphabet }: Secret): string => fold(secret, alphabet);

export function isHit(secret: Secret, guess: string): boolean {
  return guess.length === 1 ? keysOf(secret).includes(guess) : keysOf(secret) === guess;
}

export function maskOf(game: Omit<Game, 'budget'>): Mask {
  const keys = keysOf(game);
  const solved = game.guesses.includes(keys);
  return Array.from(game.secret, (mark, place) => (solved || game.guesses.includes(keys.charAt(place)) ? mark : null));
}

export function missesOf(game: Omit<Game, 'budget'>): string[] {
  return game.guesses.filter((guess) => !isHit(game, guess));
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
