// A round can be dealt by something that stands above rounds, such as a contest. This is all that rounds know of it.
import type { Round } from './round.js';

/** What a round was dealt for. */
export interface Deal {
  /** The name under which its dealer is wired in bot.ts. It is stored, so it never changes. */
  readonly dealer: string;
  /** What this is the id of, only the dealer knows. No two deals share one, whoever their dealers are. */
  readonly id: string;
}

/** For a deal that gives each player one round. The id is derived, so the primary key allows no second. */
export const dealtId = (dealId: string, userId: string): string => `${dealId}.${userId}`;

/** A word that a dealer has given to several players, each on a board of their own. */
export interface SharedWord {
  readonly status: 'open' | 'closed' | 'cancelled';
  /** Rises whenever the boards have to be drawn again. */
  readonly version: number;
  /** It stays with the dealer, so a crowd does not store it a thousand times. */
  readonly meaning: string | null;
}

interface FrameButton {
  readonly label: string;
  readonly customId: string;
}

/** What a dealer adds to a round's board. Its texts are in the board's language. */
export interface Frame {
  /** In place of the usual one. */
  readonly title?: string | undefined;
  readonly line?: string | undefined;
  /** The first button under a round that has ended. */
  readonly next?: FrameButton | undefined;
  /** A lesser one, after that. */
  readonly beside?: FrameButton | undefined;
  /** Says what follows a round that has ended, in place of Play again. */
  readonly sequel?: string | undefined;
  /** When the next round comes to the channel without a tap, after one that has ended. */
  readonly nextAt?: number | undefined;
  /** Leaves the running totals off an ending. */
  readonly hidesTotals?: boolean | undefined;
  /** One more entry for the menu of an open round. */
  readonly entry?: { readonly value: string; readonly label: string; readonly description: string } | undefined;
  readonly word?: SharedWord;
}

/** Whether a round's word may be shown. A shared word is kept from whoever did not find it, until it has closed. */
export function isRevealed(round: Round, { word }: Frame = {}): boolean {
  if (round.status === 'open' || round.status === 'cancelled' || round.hidden) return false;
  if (round.source !== 'dealer') return true;
  return word?.status === 'closed' || (word?.status === 'open' && round.status === 'won');
}
