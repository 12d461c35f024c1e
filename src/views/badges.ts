import type { APIEmbedField } from 'discord.js';
import type { Translate } from '../languages/catalogue.js';
import { type Badge, BADGES, badgesHeld, LONG_WORD, nextBadge, progressTo, type Stats } from '../rules/badges.js';
import { DEFAULT_STRIKES } from '../rules/modes.js';
import { field, lines, present } from './parts.js';
import { bar } from './text.js';

export const BADGE_ICONS: Readonly<Record<Badge, string>> = {
  win: '🌱',
  flawless: '🎯',
  narrow: '😅',
  hard: '🧠',
  long: '🦒',
  run: '🔥',
  first: '🏁',
  evil: '😈',
  regular: '⭐',
  week: '📅',
  month: '🌙',
  veteran: '🏛️',
};
const BAR_LENGTH = 10;

/** An icon stays with its name when a line wraps. */
export const badgeName = (t: Translate, badge: Badge): string =>
  `${BADGE_ICONS[badge]} ${t(`badges.${badge}.name`)}`.replaceAll(' ', '\u00a0');

function howToEarn(t: Translate, badge: Badge, goal: number): string {
  return t(`badges.${badge}.how`, { goal, letters: LONG_WORD, strikes: DEFAULT_STRIKES });
}

function way(t: Translate, badge: Badge, stats: Stats): string {
  return t('badges.way', { badge: badgeName(t, badge), how: howToEarn(t, badge, progressTo(badge, stats).goal) });
}

/** Those that are held, and the way to the next. */
export function badgeFields(t: Translate, stats: Stats): APIEmbedField[] {
  const held = badgesHeld(stats);
  const next = nextBadge(held, stats);
  const { done, goal } = next ? progressTo(next, stats) : { done: 0, goal: 0 };
  const progress = goal > 1 && `${bar(done / goal, BAR_LENGTH)} ${done}/${goal}`;
  return present([
    held.length > 0 &&
      field(
        t('badges.title', { held: held.length, all: BADGES.length }),
        held.map((badge) => badgeName(t, badge)).join(' · '),
      ),
    next && field(t('badges.next'), lines(way(t, next, stats), progress)),
  ]);
}

export function lockedBadgesField(t: Translate, stats: Stats): APIEmbedField | null {
  const held = badgesHeld(stats);
  const ways = BADGES.filter((badge) => !held.includes(badge)).map((badge) => way(t, badge, stats));
  return ways.length > 0 ? field(t('badges.locked'), lines(...ways)) : null;
}
