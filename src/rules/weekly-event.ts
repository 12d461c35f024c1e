// When a weekly event is due.
import { dayAt, daysBefore, mondayOf, timeOn } from './calendar.js';
import type { Obstacle } from './posts.js';

export const MAX_EVENTS = 7;
export const MOST_EMPTY_WEEKS = 3;
export const EVENT_WORDS = 10;
/** No host is there to finish a word that everyone has solved, so a match's words are shorter than a race's. */
export const EVENT_WORD_SECONDS = 90;

export const NOTICE_AHEAD_MS = 15 * 60_000;
const MOST_MISSED_MS = 15 * 60_000;
/** It waits this long for a busy channel, which outlasts the longest ordinary match. */
const LONGEST_WAIT_MS = 2 * 60 * 60_000;

export const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'] as const;

/** The names are stored. */
export const EVENT_KINDS = ['match', 'tournament'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const asEventKind = (name: string | null | undefined): EventKind | null =>
  EVENT_KINDS.find((kind) => kind === name) ?? null;

/** What a manager chooses. */
export interface EventPlan {
  /** From 0 for Monday. */
  readonly weekday: number;
  /** From midnight. */
  readonly minute: number;
  readonly channelId: string;
  readonly kind: EventKind;
  readonly category: string | null;
  readonly roleId: string | null;
}

/** How it has gone so far. */
export interface EventRecord {
  /** The last day on which it opened, or could not. */
  readonly lastDay: string | null;
  /** The start that was last announced. */
  readonly noticedFor: number | null;
  /** When a notice went out whose outcome is not known. */
  readonly sentAt: number | null;
  /** When it last found its channel busy. */
  readonly waitedAt: number | null;
  /** Its contest, until it is known whether anyone came. */
  readonly runningId: string | null;
  readonly emptyWeeks: number;
  readonly obstacle: Obstacle | null;
}

export interface WeeklyEvent extends EventPlan, EventRecord {
  readonly id: string;
  readonly placeId: string;
  readonly setAt: number;
}

export interface Occurrence {
  readonly day: string;
  readonly at: number;
}

export const isPaused = ({ emptyWeeks }: WeeklyEvent): boolean => emptyWeeks >= MOST_EMPTY_WEEKS;

export const isAtSameTime = (one: EventPlan, other: EventPlan): boolean =>
  one.weekday === other.weekday && one.minute === other.minute;

/** Time that it spends waiting for its channel does not count as missed. */
const isMissed = ({ waitedAt }: WeeklyEvent, at: number, now: number): boolean =>
  now - Math.max(at, waitedAt ?? at) > MOST_MISSED_MS || now - at > LONGEST_WAIT_MS;

/** It goes by the day, so neither a change of the clocks nor of the time zone can bring the same one round twice. */
export function nextOccurrence(event: WeeklyEvent, now: number, timeZone: string): Occurrence {
  const { weekday, minute, lastDay, setAt } = event;
  // Last week's may be only minutes old, if it was late on a Sunday.
  for (let day = daysBefore(mondayOf(dayAt(now, timeZone)), 7 - weekday); ; day = daysBefore(day, -7)) {
    const at = timeOn(day, minute, timeZone);
    if (day > (lastDay ?? '') && at + 60_000 > setAt && !isMissed(event, at, now)) return { day, at };
  }
}

/** The id is derived, so the primary key allows one contest to each occurrence. */
export const contestIdOf = ({ id, minute }: WeeklyEvent, { day }: Occurrence): string =>
  `${id}${day.replaceAll('-', '')}${minute}`;
