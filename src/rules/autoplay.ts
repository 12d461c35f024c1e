// A channel that always has a round.
import { OBSTACLES } from './posts.js';
import type { Deal } from './deal.js';
import type { Round } from './round.js';

export const AUTOPLAY_DEALER = 'autoplay';
export const AUTOPLAY_MODES = ['together', 'vote'] as const;
export const MAX_AUTOPLAY_CHANNELS = 5;
/** Between the end of a word and the next. */
export const PAUSE_MS = 10_000;
/** A word that has stood for this long ends the running totals, since their players have gone home. */
const BREAK_MS = 60 * 60_000;
/** The running totals begin again after so many words, so that a newcomer can still lead. */
const WORDS_IN_RUN = 20;

/** What went wrong with the last word. With `topic` it still came, but from the server's usual words. They are stored. */
export const SETBACKS = [...OBSTACLES, 'elsewhere', 'no-words', 'topic'] as const;
export type Setback = (typeof SETBACKS)[number];

/** What a manager chose. The server's settings fill in each null. */
export interface AutoplayChoice {
  readonly placeId: string;
  readonly channelId: string;
  readonly parentId: string | null;
  readonly mode: (typeof AUTOPLAY_MODES)[number];
  readonly category: string | null;
  readonly language: string | null;
}

export interface Autoplay extends AutoplayChoice {
  readonly isPaused: boolean;
  readonly obstacle: Setback | null;
  /** The round whose board has been sent without an answer yet, and when that was first tried. */
  readonly sentFor: string | null;
  readonly sentAt: number | null;
}

export const asAutoplayMode = (name: string | null | undefined): AutoplayChoice['mode'] =>
  AUTOPLAY_MODES.find((mode) => mode === name) ?? 'together';

export const dealIn = (channelId: string): Deal => ({ dealer: AUTOPLAY_DEALER, id: `autoplay-${channelId}` });

export const isStuck = ({ obstacle }: Autoplay): boolean => obstacle !== null && obstacle !== 'topic';

/** Whether the word after this one adds to the same running totals. */
export const runGoesOn = ({ position, startedAt }: Round, now: number): boolean =>
  position < WORDS_IN_RUN && now - startedAt < BREAK_MS;

export const followsBreak = ({ startedAt, touchedAt }: Round): boolean => touchedAt - startedAt >= BREAK_MS;

/** For a round that has ended. */
export const nextWordAt = ({ touchedAt }: Round): number => touchedAt + PAUSE_MS;
