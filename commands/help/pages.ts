// The rules, a page at a time.
import { ComponentType } from 'discord.js';
import type { Message } from '../../src/discord/reply.js';
import type { Translate } from '../../src/languages/catalogue.js';
import { CONTESTS, OPEN_KINDS } from '../../src/rules/contests/contest.js';
import { LAST_CALL_MS } from '../../src/rules/contests/stage.js';
import { EXPIRY_MS, IDLE_MS } from '../../src/rules/endings.js';
import { CROWD, PLAYING_MS, STRIKE_PAUSE_MS } from '../../src/rules/fairness.js';
import { DEFAULT_STRIKES, LISTED_MODES } from '../../src/rules/modes.js';
import { PROVISIONAL_GAMES } from '../../src/rules/rating.js';
import {
  DAILY_CAP,
  LEAST_RANKED_POOL,
  LETTER_HINT_COST,
  LOSS_FACTOR,
  MISS_SHARE,
  WORTH,
  WORTH_WITH_MEANING,
} from '../../src/rules/scoring.js';
import { IDS } from '../../src/views/ids.js';
import { backButton, howToPlay } from '../../src/views/menu.js';
import { COLOURS, lines, row } from '../../src/views/parts.js';
import { percent } from '../../src/views/text.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const PAGE_NAMES = ['start', 'play', 'modes', 'contests', 'points', 'fairPlay'] as const;
type Page = (typeof PAGE_NAMES)[number];

const PAGES: Record<Page, (t: Translate, strikes: number) => string> = {
  start: (t, strikes) => lines(howToPlay(t, strikes), t('help.start.text')),
  play: (t) => t('help.play.text'),
  modes: (t) =>
    lines(
      ...LISTED_MODES.map((mode) => t(`modes.${mode}.help`)),
      ...OPEN_KINDS.map((kind) =>
        t(`modes.${kind}.help`, { minutes: (CONTESTS[kind].seconds.usual * SECOND) / MINUTE }),
      ),
      t('help.modes.review'),
    ),
  contests: (t) =>
    lines(
      t('help.contests.text', { ...CONTESTS.tournament.pairing.seats, games: PROVISIONAL_GAMES }),
      t('help.contests.unranked'),
      t('help.contests.unsolved'),
    ),
  points: (t) =>
    lines(
      t('help.points.text', {
        ...WORTH,
        miss: percent(t, MISS_SHARE),
        loss: percent(t, LOSS_FACTOR),
        letter: percent(t, LETTER_HINT_COST),
        meaning: WORTH_WITH_MEANING,
        strikes: DEFAULT_STRIKES,
      }),
      t('words.difficultyMeans'),
      t('help.points.share'),
      t('help.points.rank', { ...DAILY_CAP, words: LEAST_RANKED_POOL }),
    ),
  fairPlay: (t) =>
    t('help.fairPlay.text', {
      crowd: CROWD,
      pause: STRIKE_PAUSE_MS / SECOND,
      playing: PLAYING_MS / SECOND,
      idle: IDLE_MS / MINUTE,
      expiry: EXPIRY_MS / HOUR,
      lastCall: LAST_CALL_MS / SECOND,
    }),
};

export function helpMessage(t: Translate, page: Page, strikes: number): Message {
  const others = PAGE_NAMES.filter((other) => other !== page);
  const pages = row({
    type: ComponentType.StringSelect,
    custom_id: IDS.help({}),
    placeholder: t('help.menu'),
    options: others.map((value) => ({ value, label: t(`help.${value}.title`) })),
  });
  // On a phone, each line wraps into a paragraph.
  const description = PAGES[page](t, strikes).replaceAll('\n', '\n\n');
  return {
    embeds: [{ title: t(`help.${page}.title`), color: COLOURS.open, description }],
    components: [pages, row(backButton(t))],
  };
}
