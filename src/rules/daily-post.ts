// When a server's daily post is due.
import { DAY_MS, dayAt, daysBefore, timeOn } from './calendar.js';
import { isPresumedSent, type Obstacle } from './posts.js';

export const MOST_REFUSED_DAYS = 7;
export const MOST_IDLE_DAYS = 14;

export interface DailyPost {
  readonly placeId: string;
  /** One that is off is kept, so that turning it on again cannot post twice in a day. */
  readonly isOn: boolean;
  readonly channelId: string;
  /** From midnight. */
  readonly minute: number;
  readonly roleId: string | null;
  readonly setAt: number;
  /** The last day whose post was sent or refused. */
  readonly lastDay: string | null;
  /** When a post went out whose outcome is not known. */
  readonly sentAt: number | null;
  readonly obstacle: Obstacle | null;
  readonly refusedDays: number;
}

/** The time of the next post. It is in the past only while that post's day lasts, so there is never a backlog. */
export function nextPostAt({ minute, setAt, lastDay, sentAt }: DailyPost, now: number, timeZone: string): number {
  const today = dayAt(now, timeZone);
  const presumed = sentAt !== null && isPresumedSent(sentAt, now) ? dayAt(sentAt, timeZone) : '';
  const done = presumed > (lastDay ?? '') ? presumed : (lastDay ?? '');
  const time = timeOn(today, minute, timeZone);
  if (done < today && time + 60_000 > setAt) return time;
  return timeOn(daysBefore(done > today ? done : today, -1), minute, timeZone);
}

export const isGivenUp = ({ refusedDays }: DailyPost): boolean => refusedDays >= MOST_REFUSED_DAYS;

/** The time since which someone must have played for the posts to go on. Null while they are new. */
export function mustHavePlayedSince({ setAt }: DailyPost, now: number): number | null {
  const since = now - MOST_IDLE_DAYS * DAY_MS;
  return setAt < since ? since : null;
}

/** A time of day as people type it, in minutes from midnight: `09:00`, `9`, `0930`, `9.30`, `21h30` or `9:30 pm`. */
export function readTimeOfDay(text: string): number | null {
  const typed = text.slice(0, 20).normalize('NFKC').trim();
  const [, hours, minutes = '0', half] =
    /^(\d\d??)\s*(?:[:.h ]?\s*([0-5]\d)(?::00)?)?\s*(?:h|uhr|([ap])\.?\s?m?\.?)?$/i.exec(typed) ?? [];
  const hour = Number(hours);
  if (half) return hour >= 1 && hour <= 12 ? ((hour % 12) + (/p/i.test(half) ? 12 : 0)) * 60 + Number(minutes) : null;
  return hour < 24 ? hour * 60 + Number(minutes) : null;
}

export const writeTimeOfDay = (minute: number): string => new Date(minute * 60_000).toISOString().slice(11, 16);

/** How a place did on one day's word. */
export interface Recap {
  /** Null if nobody drew one, or it has been blocked since. */
  readonly answer: { readonly word: string; readonly meaning: string | null } | null;
  /** By strikes, fewest first, each with its best few. Those who did not solve it come last, with null. */
  readonly groups: readonly {
    strikes: number | null;
    count: number;
    mostPoints: number;
    firstIds: readonly string[];
  }[];
  /** The days running on which someone solved the word. */
  readonly streak: number;
  /** On a Monday, the best of the week before. */
  readonly podium: readonly { userId: string; rank: number; points: number }[];
  readonly names: ReadonlyMap<string, string>;
}
