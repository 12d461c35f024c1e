// What a manager sees of how much their server plays.
import type { Message } from '../../discord/reply.js';
import type { Translate } from '../../languages/catalogue.js';
import type { WeekOfPlay } from '../../store/activity.js';
import { categoryName } from '../../words/categories.js';
import { IDS } from '../../views/ids.js';
import { button, COLOURS, figure, lines } from '../../views/parts.js';
import type { PanelPart } from '../../views/settings-panel.js';
import { percent, plain, whole } from '../../views/text.js';

const TOPICS_SHOWN = 3;

export interface Week extends WeekOfPlay {
  /** Some of it was played before the bot kept these totals. */
  readonly isPartial: boolean;
}

export interface TwoWeeks {
  readonly thisWeek: Week;
  readonly lastWeek: Week;
}

function playersOf(t: Translate, { players, isPartial }: Week): string {
  if (!isPartial) return whole(t, players);
  return players > 0 ? `${whole(t, players)}+` : '?';
}

export const activityPart = (t: Translate, { thisWeek, lastWeek }: TwoWeeks): PanelPart => ({
  text: t('activity.line', { now: playersOf(t, thisWeek), before: playersOf(t, lastWeek) }),
  buttons: [button(t('activity.button'), IDS.activity({}))],
});

function describeWeek(t: Translate, { players, newPlayers, rounds, wins, topics, isPartial }: Week): string {
  if (rounds === 0) return t(isPartial ? 'activity.uncounted' : 'activity.none');
  const favourites = topics
    .slice(0, TOPICS_SHOWN)
    .map((one) => `${plain(categoryName(t, one.topic), 40)} (${whole(t, one.rounds)})`);
  return lines(
    t('activity.figures', { players, newPlayers, rounds, share: percent(t, wins / rounds) }),
    favourites.length > 0 && t('activity.topics', { topics: favourites.join(', ') }),
    isPartial && `-# ${t('activity.partial')}`,
  );
}

export const activityScreen = (t: Translate, { thisWeek, lastWeek }: TwoWeeks): Message => ({
  embeds: [
    {
      title: t('activity.title'),
      color: COLOURS.neutral,
      fields: [
        figure(t('activity.thisWeek'), describeWeek(t, thisWeek)),
        figure(t('activity.lastWeek'), describeWeek(t, lastWeek)),
      ],
      footer: { text: t('activity.footer') },
    },
  ],
  components: [],
});
