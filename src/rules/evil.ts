import { type Game, isHit, maskOf, type Secret } from './engine.js';
import { pick, type Random } from './random.js';

/** A language's evil.json. With these, good play wins about one round in three on its built-in words. */
export interface EvilBalance {
  readonly strikes: number;
  /** The word has one of these lengths, if the pool has enough of them. */
  readonly lengths: readonly number[];
}

/** With fewer words that look alike on a new board, a word has next to nowhere to go. */
const LEAST_LOOKALIKES = 10;

const shownOn = (game: Omit<Game, 'budget'>): string =>
  maskOf(game)
    .map((mark) => mark ?? '*')
    .join('');

/** Whether a secret began with enough of these answers to dodge to. A phrase needs others with its very gaps. */
export function hadRoomToDodge(answers: readonly string[], { secret, alphabet }: Secret): boolean {
  const blank = (word: string): string => shownOn({ secret: word, alphabet, guesses: [] });
  const own = blank(secret);
  return answers.filter((word) => blank(word) === own).length >= LEAST_LOOKALIKES;
}

/**
 * The secret to hold before `guess` is applied. The answers that agree with all that has been said are grouped by what
 * the guess would show, and the secret comes from the largest group.
 */
export function dodge(answers: readonly string[], game: Game, guess: string, random: Random): string {
  const { secret, alphabet, guesses } = game;
  const shownBy = (word: string, tried: readonly string[]) => shownOn({ secret: word, alphabet, guesses: tried });

  // The same mask means the same hits and misses, accents and whole words included.
  const shown = shownBy(secret, guesses);
  const alive = answers.filter(
    (word) => word.length === secret.length && word !== secret && shownBy(word, guesses) === shown,
  );

  const families = new Map<string, string[]>();
  for (const word of [secret, ...alive]) {
    const reply = shownBy(word, [guess]);
    const family = families.get(reply);
    if (family) family.push(word);
    else families.set(reply, [word]);
  }

  const most = Math.max(...Array.from(families.values(), (family) => family.length));
  const largest = [...families.values()].filter((family) => family.length === most);
  const missed = largest.find(([word = secret]) => !isHit({ secret: word, alphabet }, guess));
  return pick(missed ?? largest.flat(), random);
}
