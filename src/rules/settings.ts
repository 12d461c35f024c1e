import type { Difficulty } from './word.js';

/** What a server's managers have chosen. */
export interface Settings {
  readonly strikes: number;
  readonly difficulty: Difficulty | null;
  readonly category: string | null;
  readonly timeZone: string;
  readonly mask: string;
  readonly gentle: boolean;
  readonly pictures: boolean;
  readonly turns: boolean;
  /** Only members with this role may supply words, clues and phrases. */
  readonly supplierRoleId: string | null;
  /** Empty allows games in every channel. */
  readonly channelIds: readonly string[];
  /** Folded. */
  readonly blockedWords: readonly string[];
  readonly season: number;
}

export const MAX_CHANNELS = 25;
export const MAX_BLOCKED_WORDS = 1000;
export const MAX_LISTS = 25;
export const MAX_LIST_WORDS = 20_000;
export const MAX_LIST_NAME_LENGTH = 32;

/** The category or difficulty that filters nothing. */
export const ANY = 'any';
