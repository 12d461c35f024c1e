import type { Apologies } from '../discord/router.js';
import { relativeTime } from './text.js';

export function apologies(isStoreAway: (error: unknown) => boolean): Apologies {
  return {
    unknown: 'That is from another version of the bot, and no longer works. `/help` lists what does.',
    stopping: 'The bot is restarting. Your game is safe, so try again in a moment.',
    undelivered: 'Discord did not take my reply. Your game is safe: the command that started it brings it back.',
    tooFast: (until) => `That is too many actions for one minute. Try again ${relativeTime(until)}.`,
    failed: (error) =>
      isStoreAway(error)
        ? 'I cannot reach my database just now. Your game is safe, so try again in a moment.'
        : 'Something went wrong on my side. Please try again.',
  };
}
