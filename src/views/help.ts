import type { Message } from '../discord/reply.js';
import { EXPIRY_MS, IDLE_MS } from '../rules/endings.js';
import { CROWD, PLAYING_MS, STRIKE_PAUSE_MS } from '../rules/fairness.js';
import { RACE_MS } from '../rules/race.js';
import { DEFAULT_STRIKES } from '../rules/round.js';
import { DAILY_CAP, HINT_FACTOR, LOSS_FACTOR, MISS_SHARE, WORTH } from '../rules/scoring.js';
import { COLOURS, field, lines } from './parts.js';
import { percent, whole } from './text.js';

const MINUTE_MS = 60_000;

const RULES = lines(
  'Find the word, one letter at a time. A letter is revealed wherever it occurs.',
  `A miss or a wrong word is a strike, and ${DEFAULT_STRIKES} strikes lose unless the round says otherwise. A repeat, a non-letter or a word of the wrong length costs nothing.`,
);

const PLAY = lines(
  '`/hangman` starts a round for the channel, or brings its board back. Choose `strikes`, `difficulty` and `category`.',
  '`/guess` plays a letter or the word, if you would rather type.',
  '`/daily` gives you one private try at the word of the day.',
  '`/digits` with a phrase lets the computer guess its digits. Alone, it hides your phrase for the channel to guess.',
  '`/arraymath` multiplies two attached lists of numbers.',
);

const MODES = lines(
  '`solo`: a private board.',
  '`challenge`: you set the word.',
  `\`race\`: the same word for all on private boards, for ${RACE_MS / MINUTE_MS} minutes. \`rounds\` makes it a match.`,
  '`evil`: the word dodges your guesses.',
  '`computer`: it guesses your word.',
  '**Review**, after a round, compares your guesses with the best ones.',
);

const POINTS = lines(
  `A word is worth ${WORTH.easy} points if easy, ${WORTH.medium} if medium and ${WORTH.hard} if hard. You earn the share of its letters that you found, less ${percent(MISS_SHARE)} for each of your misses, and at least 1 if you found any.`,
  `A lost round pays ${percent(LOSS_FACTOR)} for its letters, a Hint leaves everyone ${percent(HINT_FACTOR)}, and a round that allows more than ${DEFAULT_STRIKES} strikes pays less in proportion.`,
  `Rounds with one guesser add at most ${whole(DAILY_CAP)} points a day to your rank: that is the daily cap. A word or phrase that a member supplied earns no rank.`,
  'Everyone who guessed shares the win or the loss. Giving up is a loss, and so is abandoning a round that you played alone.',
);

const FAIR_PLAY = lines(
  `With ${CROWD} or more guessers, a strike holds all guesses for ${STRIKE_PAUSE_MS / 1000} seconds.`,
  `Nobody takes over half of the strikes while someone else has played in the last ${PLAYING_MS / 1000} seconds.`,
  `The starter or a moderator can give up, and anyone can after ${IDLE_MS / MINUTE_MS} idle minutes. A round expires after ${EXPIRY_MS / MINUTE_MS / 60} idle hours.`,
);

const MORE = lines(
  '`/leaderboard` and `/stats` show how everyone is doing.',
  '`/settings` is for those with Manage Server.',
  '`/privacy` exports or deletes what is stored about you: your name, guesses and results.',
  '`/help` shows this.',
);

export const HELP: Message = {
  embeds: [
    {
      title: 'How to play',
      color: COLOURS.open,
      description: RULES,
      fields: [
        field('Play', PLAY),
        field('Modes of /hangman', MODES),
        field('Points', POINTS),
        field('Fair play', FAIR_PLAY),
        field('More', MORE),
      ],
    },
  ],
};
