import { fold, type Folding } from './alphabet.js';
import { lettersOf } from './listed.js';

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

/** The keys that have to be found. A phrase's spaces, punctuation and numbers are given, unless it is all digits. */
export function answerOf(secret: Secret): string {
  const keys = keysOf(secret);
  return lettersOf(keys) || keys;
}

export function isHit(secret: Secret, guess: string): boolean {
  return guess.length === 1 ? answerOf(secret).includes(guess) : answerOf(secret) === guess;
}

export function maskOf(game: Omit<Game, 'budget'>): Mask {
  const [keys, answer] = [keysOf(game), answerOf(game)];
  const solved = game.guesses.includes(answer);
  const isShown = (key: string): boolean => solved || game.guesses.includes(key) || !answer.includes(key);
  return Array.from(game.secret, (mark, place) => (isShown(keys.charAt(place)) ? mark : null));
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
