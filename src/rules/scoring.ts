import { type Badge, type Feat, featsOf } from './badges.js';
import { answerOf, isHit, missesOf } from './engine.js';
import { type HintStep, hintTaken } from './hints.js';
import { DEFAULT_STRIKES, modeOf } from './modes.js';
import { factsOf, gameOf, givenLetterOf, type Round } from './round.js';
import type { Difficulty } from './word.js';

/** What a whole word is worth. One without a difficulty counts as medium. */
export const WORTH: Readonly<Record<Difficulty, number>> = { easy: 100, medium: 150, hard: 200 };
export const LETTER_HINT_COST = 0.25;
/** Difficulty is measured on guessing by letters, so it says nothing of a word whose meaning is shown. */
export const WORTH_WITH_MEANING = 50;
export const MISS_SHARE = 0.05;
export const LOSS_FACTOR = 0.5;
/** The most that rounds without a rival add to a person's rank in a day, and the most that all do. */
export const DAILY_CAP = { lone: 1500, all: 3000 } as const;
/** A draw from fewer built-in words than this could be learnt by heart, and earns no rank. */
export const LEAST_RANKED_POOL = 30;

/** What one player did in a round. */
export interface Part {
  readonly userId: string;
  /** How many of the word's different letters they found. */
  readonly found: number;
  readonly hits: number;
  readonly misses: number;
}

export interface Result extends Part {
  readonly roundId: string;
  readonly won: boolean;
  readonly gaveUp: boolean;
  readonly points: number;
  /** Of the whole round. */
  readonly strikes: number;
  readonly feats: readonly Feat[];
  /** Whether others really played the word too. */
  readonly hadRival: boolean;
}

/** A result as it was paid. */
export interface Credit extends Pick<Result, 'userId' | 'points' | 'gaveUp' | 'found' | 'misses'> {
  /** What the leaderboard got. */
  readonly credited: number;
  /** Those that it was the first to earn. */
  readonly badges: readonly Badge[];
}

export function worthOf(difficulty: Difficulty | null, hint: HintStep | null, maxStrikes = DEFAULT_STRIKES): number {
  const whole = hint === 'meaning' ? WORTH_WITH_MEANING : WORTH[difficulty ?? 'medium'];
  return whole * (hint === 'letter' ? 1 - LETTER_HINT_COST : 1) * Math.min(1, DEFAULT_STRIKES / maxStrikes);
}

/** How many different letters the players had to find for themselves. */
export const lettersToFind = (round: Round): number => new Set(answerOf(round)).size - (givenLetterOf(round) ? 1 : 0);

const noPart = (userId: string): Part => ({ userId, found: 0, hits: 0, misses: 0 });

/** What each move came to, in order. */
export function yieldsOf(round: Round): Omit<Part, 'userId'>[] {
  const hidden = new Set(answerOf(round));
  return round.moves.map(({ guess }) => {
    const hit = isHit(round, guess);
    const found = hit ? Array.from(guess).filter((letter) => hidden.delete(letter)).length : 0;
    return { found, hits: Number(hit), misses: Number(!hit) };
  });
}

export const plus = (part: Part, more: Omit<Part, 'userId'>): Part => ({
  userId: part.userId,
  found: part.found + more.found,
  hits: part.hits + more.hits,
  misses: part.misses + more.misses,
});

/** The part of everyone who guessed. */
export function partsOf(round: Round): Part[] {
  const parts = new Map<string, Part>();
  for (const [turn, yielded] of yieldsOf(round).entries()) {
    const { playerId, isHint } = round.moves[turn] ?? {};
    if (playerId && !isHint) parts.set(playerId, plus(parts.get(playerId) ?? noPart(playerId), yielded));
  }
  return [...parts.values()];
}

export const sumOf = (parts: readonly Part[]): Part => parts.reduce(plus, noPart(''));

/** The others count as a rival if they solved the word, or found a third of its letters in more than one guess. */
function hasRival(part: Part, everyone: Part, letters: number): boolean {
  const [found, hits] = [everyone.found - part.found, everyone.hits - part.hits];
  return found >= letters || (3 * found >= letters && hits > 1);
}

/** A word's worth goes by the share of its letters that a player found. `everyone` is the sum of all who played it. */
export function score(round: Round, part: Part, everyone: Part, quitterId: string | null): Result {
  const { userId, found, misses } = part;
  const letters = lettersToFind(round);
  const won = round.status === 'won';
  const hadRival = hasRival(part, everyone, letters);
  const share = (found / letters) * (won ? 1 : LOSS_FACTOR) - misses * MISS_SHARE;
  const worth = worthOf(factsOf(round).difficulty, hintTaken(round), round.maxStrikes);
  return {
    ...part,
    roundId: round.id,
    won,
    hadRival,
    gaveUp: userId === quitterId,
    points:
      found && round.status !== 'cancelled' && !modeOf(round).teaches ? Math.max(1, Math.round(worth * share)) : 0,
    strikes: missesOf(gameOf(round)).length,
    feats: won && 3 * found >= letters ? featsOf(round, hadRival) : [],
  };
}

/**
 * Whom an ended round counts for: all who played, and whoever gave it up. A cancelled one counts for nobody, but
 * someone who cancels a drawn word takes the loss if a guess of theirs was played in it.
 */
export function countedParts(round: Round, parts: readonly Part[], quitterId: string | null): readonly Part[] {
  const own = parts.filter(({ userId }) => userId === quitterId);
  if (round.status === 'open') return [];
  if (round.status === 'cancelled') return 'facts' in round ? own.filter(({ hits, misses }) => hits + misses > 0) : [];
  return quitterId && own.length === 0 ? [...parts, noPart(quitterId)] : parts;
}

/** What a day's points come to under the caps. */
export const underCaps = (lone: number, withRival: number): number =>
  Math.min(DAILY_CAP.all, Math.min(DAILY_CAP.lone, lone) + withRival);
