// What members tell a server's managers about words: one that a list should have, or one that is wrong or unfit.
import type { Entry } from './word.js';

export const FEEDBACK_KINDS = ['suggestion', 'report'] as const;

/** Where a word is kept. A `correction` is a manager's version of a built-in word, or of one from WORDS_FILE. */
export const WORD_SOURCES = ['list', 'built-in', 'words-file', 'correction'] as const;

/** What a manager can decide with one tap. */
export const VERDICTS = ['added', 'removed', 'blocked', 'dismissed'] as const;
export type Verdict = (typeof VERDICTS)[number];
export type Outcome = Verdict | 'corrected';

/** What a piece of feedback is about. The category of a list's word is the list's name. */
export interface Subject extends Omit<Entry, 'difficulty'> {
  readonly kind: (typeof FEEDBACK_KINDS)[number];
  readonly source: (typeof WORD_SOURCES)[number];
  readonly language: string;
}

export interface Feedback extends Subject {
  readonly id: string;
  readonly placeId: string;
  readonly userId: string;
  readonly comment: string | null;
  /** The day or the deal in which others get the same word. A manager must not learn it early from a report. */
  readonly sharedIn: string | null;
  readonly at: number;
}

/** All that members have said on one entry, oldest first. */
export type Matter = readonly [Feedback, ...Feedback[]];

export const FEEDBACK_LIMITS = {
  /** From one person in 24 hours, in all places. */
  day: 30,
  /** From one person and waiting in one server, so that nobody fills its queue alone. */
  person: 50,
  /** Waiting in one server. */
  server: 500,
};

export const MAX_COMMENT_LENGTH = 300;
export const FEEDBACK_KEPT_DAYS = 180;

/** One word can have two entries, such as a bird and a country, and their meanings tell them apart. */
export const isSameEntry = (one: Pick<Entry, 'word' | 'meaning'>, other: Pick<Entry, 'word' | 'meaning'>): boolean =>
  one.word === other.word && one.meaning === other.meaning;

/** Feedback with the same key is one matter, which a manager decides once. */
export const matterOf = ({ kind, source, category, language, word, meaning }: Subject): string =>
  JSON.stringify([kind, source === 'list' && category, language, word, meaning]);

export const listOf = ({ source, category }: Subject): string | null => (source === 'list' ? category : null);
