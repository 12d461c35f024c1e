// Words that a class is to play by a date, each pupil once and in private.
import { DAY_MS, dayAt, daysBefore, timeOn } from './calendar.js';
import type { Question } from './learning.js';

export const MAX_HOMEWORK_WORDS = 200;
/** In a server, of those that are neither closed nor past their date. */
export const MAX_RUNNING_HOMEWORK = 100;
export const MAX_DAYS_AHEAD = 366;
/** From its date on. */
export const HOMEWORK_KEPT_MS = 180 * DAY_MS;

/** A homework's words, by the language of their meanings. A unit of the course has them in several. */
export type Wordings = ReadonlyMap<string, readonly Question[]>;

/** The wording for every pupil whose own language has none. */
export const USUAL_WORDING = '';

export interface Homework {
  readonly id: string;
  readonly placeId: string;
  readonly channelId: string;
  /** Its card. */
  readonly messageId: string | null;
  /** Null once they erase their data. */
  readonly setterId: string | null;
  /** Of its list or its unit. */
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

/** Someone who has started a homework. */
export interface Pupil {
  readonly userId: string;
  /** How many of its words are behind them. */
  readonly done: number;
  readonly finishedAt: number | null;
}

export const PROGRESSES = ['finished', 'late', 'begun'] as const;
export type Progress = (typeof PROGRESSES)[number];

export function progressOf({ finishedAt }: Pupil, { dueAt }: Homework): Progress {
  if (finishedAt === null) return 'begun';
  return finishedAt > dueAt ? 'late' : 'finished';
}

/** `minute` is from midnight. Without one, the whole day is in time. */
export const dueAtOf = (day: string, minute: number | null, timeZone: string): number =>
  minute === null ? timeOn(daysBefore(day, -1), 0, timeZone) - 1000 : timeOn(day, minute, timeZone);

/**
 * The reminder goes out on the day before the date, at the time of day at which the homework was set: the last
 * 24 hours usually begin at midnight. Null if there is no role, or if that is the day on which it was set.
 */
export function reminderAt({ roleId, setAt, dueAt }: Homework, timeZone: string): number | null {
  const [setOn, eve] = [dayAt(setAt, timeZone), daysBefore(dayAt(dueAt, timeZone), 1)];
  return roleId && eve > setOn ? timeOn(eve, 0, timeZone) + setAt - timeOn(setOn, 0, timeZone) : null;
}
