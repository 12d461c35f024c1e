import { NotPossible } from '../player/errors.js';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const MOST_MINUTES = 366 * DAY_MINUTES;

/** How many milliseconds a line such as `:wait 20` skips. Undefined if the verb is not about time. */
export function readSkip(verb: string, argument: string): number | undefined {
  if (verb === 'restart') return 0;
  if (verb === 'tomorrow') return DAY_MINUTES * MINUTE_MS;
  if (verb !== 'wait') return undefined;
  const minutes = Number(argument);
  if (minutes > 0 && minutes <= MOST_MINUTES) return Math.round(minutes * MINUTE_MS);
  throw new NotPossible('Give a number of minutes, up to a year of them, as in :wait 20');
}
