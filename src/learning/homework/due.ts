// From what a teacher typed as a homework's date to the times that it can mean.
import { readDates } from '../../languages/dates.js';
import type { Games } from '../../play/games.js';
import { DAY_MS, dayAt } from '../../rules/calendar.js';
import { dueAtOf, MAX_DAYS_AHEAD } from '../../rules/homework.js';
import type { Actor } from '../../rules/place.js';
import type { Refusal } from '../../rules/refusal.js';
import { classLanguages } from './words.js';

/** A date without a year that has just passed is read as next year's, which is seldom what was meant. */
const SUSPECT_AFTER_MS = 183 * DAY_MS;

export interface Dues {
  /** The likeliest comes first. */
  readonly times: readonly [number, ...number[]];
  readonly timeZone: string;
  /** The teacher has to pick or confirm the date. */
  readonly isInDoubt: boolean;
}

export async function dueTimesOf(games: Games, teacher: Actor, typed: string): Promise<Dues | Refusal> {
  const { at, placeId } = teacher;
  const { timeZone } = await games.store.places.settings(placeId);
  const dates = readDates(typed, { today: dayAt(at, timeZone), languages: await classLanguages(games, teacher) });
  if (dates.length === 0) return { refused: 'not-a-date' };
  const coming = dates.map(({ day, minute }) => dueAtOf(day, minute, timeZone)).filter((time) => time > at);
  const [first, ...others] = coming.filter((time) => time <= at + (MAX_DAYS_AHEAD + 1) * DAY_MS);
  if (first === undefined) return { refused: coming.length > 0 ? 'date-too-far' : 'date-is-past' };
  const isInDoubt = others.length > 0 || (first > at + SUSPECT_AFTER_MS && !/\d{4}/.test(typed));
  return { times: [first, ...others], timeZone, isInDoubt };
}
