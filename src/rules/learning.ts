// Learning words over days: a person's decks, the cards in them, and the sittings in which they are asked.
import { DAY_MS, daysBefore } from './calendar.js';
import { missesOf } from './engine.js';
import { gameOf, givenLetterOf, type Round } from './round.js';

export const SITTING_WORDS = 10;
/** A word is known once it can wait this long to be asked again. */
export const KNOWN_GAP_DAYS = 14;
/** Well within the time for which an unused deck is kept. */
export const LONGEST_GAP_DAYS = 180;
export const DECK_KEPT_MS = 365 * DAY_MS;

export const MAX_DECKS = 20;
export const MAX_DECK_WORDS = 25_000;
/** In all of a person's decks. */
export const MAX_LEARNER_WORDS = 50_000;
export const MAX_DECK_NAME_LENGTH = 100;

/** What a person's learning has in common over all their decks. */
export interface Learner {
  /** The language of their prompts and controls. Null follows their Discord. */
  readonly speaks: string | null;
  readonly timeZone: string;
  /** The last day on which they played a word, and how many days running had one by then. */
  readonly lastDay: string | null;
  readonly streak: number;
}

export const NEW_LEARNER: Learner = { speaks: null, timeZone: 'UTC', lastDay: null, streak: 0 };

/** A streak stands until a whole day has gone by without a word. */
export const streakOn = ({ lastDay, streak }: Learner, today: string): number =>
  lastDay !== null && lastDay >= daysBefore(today, 1) ? streak : 0;

/** A person who has moved to another time zone may play on a day that is behind them. That changes nothing. */
export const havingPlayed = (learner: Learner, day: string): Pick<Learner, 'lastDay' | 'streak'> =>
  learner.lastDay !== null && learner.lastDay >= day
    ? { lastDay: learner.lastDay, streak: learner.streak }
    : { lastDay: day, streak: streakOn(learner, day) + 1 };

export const DECK_SOURCES = ['course', 'file', 'list', 'missed'] as const;

/** Where a deck's words come from. Words from the same origin go into the same deck. */
export interface Origin {
  readonly source: (typeof DECK_SOURCES)[number];
  readonly language: string;
  /** Of its file or its list. Otherwise empty, like `serverId`. */
  readonly name: string;
  readonly serverId: string;
}

export interface Deck extends Origin {
  readonly id: string;
  readonly userId: string;
  readonly size: number;
  /** A hash of what it was last filled from. */
  readonly edition: string;
  readonly usedAt: number;
  /** The latest, which may be over. */
  readonly sitting: Sitting | null;
}

/** A word as a lesson asks it. */
export interface Question {
  readonly word: string;
  readonly spelling: string | null;
  readonly article: string | null;
  readonly meaning: string | null;
}

export interface NewCard extends Question {
  /** The word as it is played, after any article. A deck has one card for each. */
  readonly key: string;
  readonly meaning: string;
  /** The name of its unit in the course. */
  readonly topic: string | null;
}

/** How well a word is known. The scheduler keeps its stability and its difficulty. */
export interface Memory {
  readonly lastDay: string;
  readonly dueDay: string;
  /** The days from the one to the other. */
  readonly gap: number;
  readonly stability: number;
  readonly difficulty: number;
  /** How many days' first tries went wrong. */
  readonly lapses: number;
}

export interface Card extends NewCard {
  /** Null until its first try. */
  readonly memory: Memory | null;
}

/** A turn is `skipped` if its round was cancelled, or its word has left the deck. */
export const GRADES = ['good', 'hard', 'again', 'skipped'] as const;
export type Grade = (typeof GRADES)[number];

const MOST_MISSES_FOR_HARD = 2;

/** It is strict, and has no Easy, since hangman can be won without knowing the word. */
export function gradeOf(round: Round): Grade {
  if (round.status === 'cancelled') return 'skipped';
  const misses = missesOf(gameOf(round)).length;
  if (round.status !== 'won' || misses > MOST_MISSES_FOR_HARD) return 'again';
  return misses > 0 || givenLetterOf(round) ? 'hard' : 'good';
}

export interface Sitting {
  readonly id: string;
  /** Of its cards, in their order. */
  readonly keys: readonly string[];
  /** One for each turn that is over. */
  readonly grades: readonly Grade[];
}

/** The key of each turn: every card once, and then once more those that were missed. */
export const turnsOf = ({ keys, grades }: Sitting): string[] => [
  ...keys,
  ...keys.filter((_, turn) => grades[turn] === 'again'),
];

/** Null if the sitting is over, or there is none. */
export const nextKeyOf = (sitting: Sitting | null): string | null =>
  (sitting && turnsOf(sitting)[sitting.grades.length]) ?? null;

export const withGrade = (sitting: Sitting, grade: Grade): Sitting => ({
  ...sitting,
  grades: [...sitting.grades, grade],
});

/** How many of a deck's words are at each step. */
export interface Tally {
  /** Those that have never been played. */
  readonly unmet: number;
  readonly learning: number;
  readonly known: number;
  /** How many words are due today, and the first day after that on which any is. */
  readonly due: number;
  readonly nextDay: string | null;
}
