// What players may know of a stage. The secret is in `answer` alone, so a view cannot leak it by accident.
import type { Stage } from '../../rules/contests/stage.js';
import { answerOf, maskOf, missesOf } from '../../rules/engine.js';
import { lettersOf } from '../../rules/listed.js';
import { gameOf, type Round, type Status } from '../../rules/round.js';
import type { Answer } from '../../views/projection.js';
import type { Blocklist } from '../../words/blocklist.js';

export interface Card extends Omit<Stage, 'secret' | 'spelling' | 'facts'> {
  readonly ranked: boolean;
  readonly length: number;
  readonly answer: Answer | null;
}

export function projectStage({ secret, spelling, facts, ...stage }: Stage, blocked: Blocklist): Card {
  const shown = blocked.has(secret)
    ? { word: '•••', meaning: null }
    : { word: spelling ?? secret, meaning: facts.meaning };
  const answer = stage.phase === 'closed' ? shown : null;
  return { ...stage, ranked: facts.ranked, length: lettersOf(secret).length, answer };
}

/** The card of a race, or of one word of a match. */
export interface RaceCard extends Card {
  /** Whether the bot can post the next one without a tap. */
  readonly canPost: boolean;
}

/** How far an entrant is, without a letter or its place. */
export interface Progress {
  readonly status: Status;
  readonly strikes: number;
  /** The share of the word that they can see. */
  readonly share: number;
}

export function progressOf(round: Round): Progress {
  const game = gameOf(round);
  const hidden = maskOf(game).filter((mark) => mark === null).length;
  return { status: round.status, strikes: missesOf(game).length, share: 1 - hidden / answerOf(round).length };
}

/** The card of a contest with seats. */
export interface SeatedCard extends Card {
  readonly names: ReadonlyMap<string, string>;
  /** Of those who have opened their board. */
  readonly progress: ReadonlyMap<string | null, Progress>;
  /** Once the ratings have moved. */
  readonly ratingOf: ((userId: string | null) => number) | null;
  /** The stage before, which was cancelled if its word was blocked. */
  readonly previous: Card | null;
  /** Which of the contest's words it is, from 1. */
  readonly wordNumber: number;
}
