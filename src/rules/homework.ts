// Words that a class is to play by a date, each pupil once and in private.
import { DAY_MS, dayAt, daysBefore, minuteAt, timeOn } from './calendar.js';
import type { Question } from './learning.js';

export const MAX_HOMEWORK_WORDS = 200;
/** In one server. A homework runs until it is closed or its date has passed. */
export const MAX_RUNNING_HOMEWORK = 100;
export const MAX_DAYS_AHEAD = 366;
const KEPT_AFTER_DATE_MS = 180 * DAY_MS;

/** A homework's words, by the language of their meanings. A unit of the course has them in several. */
export type Wordings = ReadonlyMap<string, readonly Question[]>;

/** The wording for every pupil whose own language has none. */
export const USUAL_WORDING = '';

export interface Homework {
  readonly id: string;
  readonly placeId: string;
  readonly channelId: string;
  /** Its card. Null until that is known to have been posted. */
  readonly messageId: string | null;
  /** Null once they erase their data. */
  readonly setterId: string | null;
  /** That of its list or its unit, or a `partName`. */
  readonly name: string;
  readonly language: string;
  readonly size: number;
  readonly roleId: string | null;
  readonly setAt: number;
  readonly dueAt: number;
  readonly isClosed: boolean;
  /** When its reminder first went out. */
  readonly sentAt: number | null;
}

export const keptUntil = ({ dueAt }: Homework): number => dueAt + KEPT_AFTER_DATE_MS;

/** Tells two parts of one list apart. */
export const partName = (name: string, first: number, last: number): string => `${name} (${first}–${last})`;

/** The name of its list or its unit, even if it is only a part of that. */
export const topicOf = ({ name }: Homework): string => name.replace(/ \(\d+–\d+\)$/, '');

/** Someone who has started a homework. */
export interface Pupil {
  readonly userId: string;
  /** How many of its words are behind them. */
  readonly done: number;
  readonly finishedAt: number | null;
}

export const PUPIL_STATUSES = ['finished', 'late', 'begun'] as const;
export type PupilStatus = (typeof PUPIL_STATUSES)[number];

export function statusOf({ finishedAt }: Pupil, { dueAt }: Homework): PupilStatus {
  if (finishedAt === null) return 'begun';
  return finishedAt > dueAt ? 'late' : 'finished';
}

/** `minute` is from midnight. Without one, the whole day is in time. */
export const dueAtOf = (day: string, minute: number | null, timeZone: string): number =>
  minute === null ? timeOn(daysBefore(day, -1), 0, timeZone) - 1000 : timeOn(day, minute, timeZone);

/**
 * The reminder goes out on the day before the date, at the time of day at which the homework was set. Exactly 24 hours
 * before would usually ping the class at midnight. Null if there is no role, or if it was set on that day or later.
 */
export function reminderAt({ roleId, setAt, dueAt }: Homework, timeZone: string): number | null {
  const eve = daysBefore(dayAt(dueAt, timeZone), 1);
  return roleId && eve > dayAt(setAt, timeZone) ? timeOn(eve, minuteAt(setAt, timeZone), timeZone) : null;
}
