import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { CONTEST_KINDS, CONTESTS } from '../rules/contest.js';
import { EXPIRY_MS, IDLE_MS } from '../rules/endings.js';
import { CROWD, PLAYING_MS, STRIKE_PAUSE_MS } from '../rules/fairness.js';
import { DEFAULT_STRIKES, LISTED_MODES } from '../rules/modes.js';
import { DAILY_CAP, HINT_FACTOR, LOSS_FACTOR, MISS_SHARE, WORTH } from '../rules/scoring.js';
import { COLOURS, field, lines } from './parts.js';
import { type Links, linksLine } from './privacy.js';
import { percent } from './text.js';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export function helpMessage(t: Translate, links: Links): Message {
  const modes = lines(
    ...LISTED_MODES.map((mode) => t(`modes.${mode}.help`)),
    ...CONTEST_KINDS.map((kind) =>
      t(`modes.${kind}.help`, { minutes: (CONTESTS[kind].seconds.usual * SECOND) / MINUTE }),
    ),
    t('help.modes.review'),
  );
  const points = t('help.points.text', {
    ...WORTH,
    miss: percent(t, MISS_SHARE),
    loss: percent(t, LOSS_FACTOR),
    hint: percent(t, HINT_FACTOR),
    strikes: DEFAULT_STRIKES,
    cap: DAILY_CAP,
  });
  const fairPlay = t('help.fairPlay.text', {
    crowd: CROWD,
    pause: STRIKE_PAUSE_MS / SECOND,
    playing: PLAYING_MS / SECOND,
    idle: IDLE_MS / MINUTE,
    expiry: EXPIRY_MS / HOUR,
    lastCall: CONTESTS.race.lastCallMs / SECOND,
  });
  const fields = [
    field(t('help.play.title'), t('help.play.text')),
    field(t('help.modes.title'), modes),
    field(t('help.points.title'), points),
    field(t('help.fairPlay.title'), fairPlay),
    field(t('help.more.title'), lines(t('help.more.text'), linksLine(t, links))),
  ];
  const description = t('help.rules', { strikes: DEFAULT_STRIKES });
  return { embeds: [{ title: t('help.title'), color: COLOURS.open, description, fields }] };
}
