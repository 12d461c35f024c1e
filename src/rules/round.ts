import { type Game, outcomeOf } from './engine.js';
import type { Difficulty } from './word.js';

export const DEFAULT_STRIKES = 6;
export const MAX_STRIKES = 12;

/** A `race` has no moves of its own: each of its players has a `racer` round. */
export type Mode = 'together' | 'solo' | 'challenge' | 'daily' | 'evil' | 'digits' | 'race' | 'racer';

/** `closed` is the end of a race, and of the boards that were still open when someone finished it early. */
export type Status = 'open' | 'won' | 'lost' | 'surrendered' | 'expired' | 'cancelled' | 'closed';

export interface Move {
  readonly guess: string;
  /** Null once a finished round is stored, or its player has erased their data. */
  readonly playerId: string | null;
  readonly at: number;
}

/** What a starter asked for. The server's settings fill in each null. */
export interface Wishes {
  readonly strikes: number | null;
  readonly difficulty: Difficulty | null;
  readonly category: string | null;
  readonly rounds: number | null;
}

export const NO_WISHES: Wishes = { strikes: null, difficulty: null, category: null, rounds: null };

/** The characters of a phrase that are not digits. */
export interface Counts {
  readonly special: number;
  readonly uppercase: number;
  readonly lowercase: number;
}

export interface Round {
  readonly id: string;
  readonly version: number;
  readonly mode: Mode;
  readonly status: Status;
  readonly guildId: string;
  readonly channelId: string;
  /** The newest public board. */
  readonly messageId: string | null;
  /** Also the owner of a private round, and the setter of a supplied one. */
  readonly starterId: string | null;
  /** The first round of its Play again chain or its match, and its own place there, from 1. */
  readonly seriesId: string;
  readonly position: number;
  readonly raceId: string | null;
  readonly day: string | null;
  readonly secret: string;
  readonly meaning: string | null;
  readonly category: string | null;
  readonly difficulty: Difficulty | null;
  readonly clue: string | null;
  readonly counts: Counts | null;
  readonly ranked: boolean;
  readonly hinted: boolean;
  readonly maxStrikes: number;
  readonly moves: readonly Move[];
  readonly startedAt: number;
  readonly touchedAt: number;
  readonly deadline: number | null;
  readonly asked: Wishes;
}

export type Opening = Pick<Round, 'id' | 'mode' | 'guildId' | 'channelId' | 'starterId' | 'secret' | 'maxStrikes'> &
  Partial<Round>;

export function openRound(opening: Opening, now: number): Round {
  return {
    version: 0,
    status: 'open',
    messageId: null,
    seriesId: opening.id,
    position: 1,
    raceId: null,
    day: null,
    meaning: null,
    category: null,
    difficulty: null,
    clue: null,
    counts: null,
    ranked: false,
    hinted: false,
    moves: [],
    startedAt: now,
    touchedAt: now,
    deadline: null,
    asked: NO_WISHES,
    ...opening,
  };
}

export const PRIVATE_MODES: readonly Mode[] = ['solo', 'daily', 'racer'];
export const SUPPLIED_MODES: readonly Mode[] = ['challenge', 'digits'];

export const isPrivate = (mode: Mode): boolean => PRIVATE_MODES.includes(mode);
export const setterOf = (round: Round): string | null => (SUPPLIED_MODES.includes(round.mode) ? round.starterId : null);

export function gameOf(round: Round): Game {
  const guesses = round.moves.map((move) => move.guess);
  return { secret: round.secret, guesses, budget: { limit: round.maxStrikes, counts: 'misses' } };
}

export function guessersOf(round: Round): string[] {
  return [...new Set(round.moves.flatMap((move) => move.playerId ?? []))];
}

/** Every change to a round goes through here, so each one has a higher version. */
export function revise(round: Round, changes: Partial<Round>, now: number): Round {
  return { ...round, ...changes, version: round.version + 1, touchedAt: now };
}

export function withMove(round: Round, move: Move): Round {
  const moves = [...round.moves, move];
  return revise(round, { moves, status: outcomeOf(gameOf({ ...round, moves })) }, move.at);
}
