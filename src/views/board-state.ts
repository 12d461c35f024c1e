import type { Mask } from '../rules/engine.js';
import type { Round } from '../rules/round.js';

export interface ShownGuess {
  readonly guess: string;
  readonly hit: boolean;
  readonly playerId: string | null;
}

export interface Points {
  readonly userId: string;
  readonly points: number;
}

type PublicPart =
  | 'id'
  | 'version'
  | 'mode'
  | 'status'
  | 'guildId'
  | 'starterId'
  | 'position'
  | 'day'
  | 'category'
  | 'difficulty'
  | 'clue'
  | 'counts'
  | 'ranked'
  | 'hinted'
  | 'maxStrikes'
  | 'deadline'
  | 'asked';

/** What players may know of a round. The secret is in `answer` alone, so a view cannot leak it by accident. */
export interface Board extends Pick<Round, PublicPart> {
  readonly mask: Mask;
  readonly guesses: readonly ShownGuess[];
  readonly offersHint: boolean;
  readonly hint: string | null;
  readonly answer: { readonly word: string; readonly meaning: string | null } | null;
}

/** What a board shows that is not part of its round. */
export interface Surroundings {
  readonly names: ReadonlyMap<string, string>;
  readonly credits: readonly (Points & { readonly credited: number })[];
  /** The best of a Play again chain. */
  readonly leaders: readonly Points[];
  readonly dailyStreak: number | null;
  /** A racer's place, once the race has closed. */
  readonly place: { readonly rank: number; readonly of: number } | null;
  readonly look: {
    readonly mask: string;
    readonly gentle: boolean;
    /** Addresses by picture name. The text drawing stands in for any that is missing. */
    readonly pictures: ReadonlyMap<string, string> | null;
  };
}

export const strikesOn = (board: Board): number => board.guesses.filter((guess) => !guess.hit).length;
