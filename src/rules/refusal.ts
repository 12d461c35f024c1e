import type { Status } from './round.js';

/** A guess that is held back, and the time from which it may be tried again. */
export interface Hold {
  readonly refused: 'strike-pause' | 'strike-share' | 'turn';
  readonly until: number;
}

/** Why an action changed nothing. */
export type Refusal =
  | Hold
  | { readonly refused: 'over'; readonly status: Status }
  | { readonly refused: 'repeat'; readonly guess: string }
  | {
      readonly refused: 'wrong-length';
      readonly given: number;
      readonly wanted: number;
      readonly unit: 'letter' | 'digit';
    }
  | { readonly refused: 'not-idle'; readonly until: number }
  | {
      readonly refused:
        | 'not-yours'
        | 'setter'
        | 'join-first'
        | 'not-a-letter'
        | 'not-a-digit'
        | 'offensive'
        | 'no-hint'
        | 'hint-used'
        | 'moderators-only'
        | 'host-only';
    };

export const isRefusal = (value: object): value is Refusal => 'refused' in value;
