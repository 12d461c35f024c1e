import { answerOf, isHit } from './engine.js';
import { DEFAULT_STRIKES } from './modes.js';
import { factsOf, guessersOf, type Round } from './round.js';
import type { Difficulty } from './word.js';

/** What a whole word is worth. One without a difficulty counts as medium. */
export const WORTH: Readonly<Record<Difficulty, number>> = { easy: 100, medium: 150, hard: 200 };
export const MISS_SHARE = 0.05;
export const LOSS_FACTOR = 0.5;
export const HINT_FACTOR = 0.5;
/** The most that rounds with one guesser add to a person's rank in a day. */
export const DAILY_CAP = 1500;

export interface Result {
  readonly userId: string;
  readonly won: boolean;
  readonly points: number;
  readonly hits: number;
  readonly misses: number;
}

/** A result as it was paid. */
export interface Credit {
  readonly userId: string;
  readonly points: number;
  /** What the leaderboard got. */
  readonly credited: number;
  readonly gaveUp: boolean;
}

/** A word's worth is split by the share of its letters that each player found. */
export function score(round: Round, userId: string): Result {
  const hidden = new Set(answerOf(round));
  const letters = hidden.size;
  let [found, hits, misses] = [0, 0, 0];
  for (const { guess, playerId } of round.moves) {
    const hit = isHit(round, guess);
    const before = hidden.size;
    if (hit) for (const letter of guess) hidden.delete(letter);
    if (playerId !== userId) continue;
    found += before - hidden.size;
    if (hit) hits++;
    else misses++;
  }

  const won = round.status === 'won';
  const worth =
    WORTH[factsOf(round).difficulty ?? 'medium'] *
    (round.hinted ? HINT_FACTOR : 1) *
    Math.min(1, DEFAULT_STRIKES / round.maxStrikes);
  const share = (found / letters) * (won ? 1 : LOSS_FACTOR) - misses * MISS_SHARE;
  return { userId, won, hits, misses, points: found ? Math.max(1, Math.round(worth * share)) : 0 };
}

/** However a round ends, it counts for all who guessed and for whoever gave it up. A cancelled one counts for nobody. */
export function resultsOf(round: Round, quitterId: string | null = null): Result[] {
  if (round.status === 'open' || round.status === 'cancelled') return [];
  const players = new Set([...guessersOf(round), ...(quitterId ? [quitterId] : [])]);
  return Array.from(players, (userId) => score(round, userId));
}

/** What is left of a lone round's points after the daily cap. */
export const underCap = (points: number, earnedToday: number): number =>
  Math.max(0, Math.min(points, DAILY_CAP - earnedToday));
