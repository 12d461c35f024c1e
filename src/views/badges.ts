import type { APIEmbedField } from 'discord.js';
import type { Translate } from '../languages/catalogue.js';
import { type Badge, BADGES, badgesHeld, LONG_WORD, nextBadge, progressTo, type Stats } from '../rules/badges.js';
import { DEFAULT_STRIKES } from '../rules/modes.js';
import { field, lines, present } from './parts.js';
import { bar } from './text.js';

const ICONS: Readonly<Record<Badge, string>> = {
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
const labelled = (icon: string, t: Translate, badge: Badge): string =>
  `${icon} ${t(`badges.${badge}.name`)}`.replaceAll(' ', '\u00a0');

export const badgeName = (t: Translate, badge: Badge): string => labelled(ICONS[badge], t, badge);

function howToEarn(t: Translate, badge: Badge, goal: number): string {
  return t(`badges.${badge}.how`, { goal, letters: LONG_WORD, strikes: DEFAULT_STRIKES });
}

export function badgeFields(t: Translate, stats: Stats): APIEmbedField[] {
  const held = badgesHeld(stats);
  const locked = BADGES.filter((badge) => !held.includes(badge));
  const all = lines(
    held.map((badge) => `**${badgeName(t, badge)}**`).join(' · '),
    locked.map((badge) => labelled('🔒', t, badge)).join(' · '),
  );
  const next = nextBadge(held, stats);
  const way = (badge: Badge): string => {
    const { done, goal } = progressTo(badge, stats);
    return lines(
      t('badges.way', { badge: badgeName(t, badge), how: howToEarn(t, badge, goal) }),
      goal > 1 && `${bar(done / goal, BAR_LENGTH)} ${done}/${goal}`,
    );
  };
  return present([
    field(t('badges.title', { held: held.length, all: BADGES.length }), all),
    next && field(t('badges.next'), way(next)),
  ]);
}
