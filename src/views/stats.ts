// One person's record.
import type { APIEmbed, APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Stats } from '../rules/badges.js';
import { DEFAULT_STRIKES } from '../rules/modes.js';
import { badgeFields, lockedBadgesField } from './badges.js';
import { IDS } from './ids.js';
import { button, COLOURS, field, figure, lines, present, row } from './parts.js';
import { ratingText } from './ranks.js';
import { bar, percent, whole } from './text.js';

const BAR_LENGTH = 10;

/** A bar for each number of strikes. Those beyond an ordinary round's share the last. */
function strikeBars(t: Translate, { byStrikes }: Stats): APIEmbedField | null {
  const counts = Array.from({ length: DEFAULT_STRIKES + 1 }, (_, row) =>
    [...byStrikes].reduce((sum, [strikes, wins]) => sum + (Math.min(strikes, DEFAULT_STRIKES) === row ? wins : 0), 0),
  );
  const most = Math.max(...counts);
  const rows = counts.map((wins, strikes) => {
    const label = strikes < DEFAULT_STRIKES ? `${strikes} ` : wins > 0 && `${strikes}+`;
    return label && `\`${label}\` ${bar(wins / most, BAR_LENGTH)} ${whole(t, wins)}`;
  });
  return most > 0 ? field(t('ranks.stats.byStrikes'), lines(...rows)) : null;
}

/** Whose record it is, and from where. */
export interface Subject {
  readonly userId: string;
  /** Ready to be shown. */
  readonly name: string;
  readonly scope: 'here' | 'everywhere';
}

function statsEmbed(t: Translate, { name, scope }: Subject, fields: APIEmbedField[], text?: string): APIEmbed {
  const description = lines(`**${name}**`, scope === 'everywhere' && t('ranks.stats.everywhere'), text);
  return { title: t('ranks.stats.title'), description, color: COLOURS.open, fields };
}

/** One screen of a phone: what has been earned, and the next badge. */
export function statsMessage(t: Translate, subject: Subject, stats: Stats): Message {
  const { points, played, wins, rating } = stats;
  const ratingValue = rating?.isProvisional
    ? t('ranks.stats.provisional', { rating: rating.points })
    : rating && ratingText(rating);
  const fields = present([
    figure(t('ranks.stats.played'), played),
    figure(t('ranks.stats.wins'), wins),
    figure(t('ranks.stats.points'), whole(t, points)),
    ratingValue && figure(t('ranks.stats.rating'), ratingValue),
    ...badgeFields(t, stats),
  ]);
  return {
    embeds: [statsEmbed(t, subject, fields, played === 0 ? `-# ${t('ranks.stats.onlyRanked')}` : undefined)],
    components: [row(button(t('ranks.stats.details'), IDS.stats(subject)))],
  };
}

export function statsDetails(t: Translate, subject: Subject, stats: Stats): Message {
  const { played, wins, hits, misses, streak, bestStreak, days, stumped, computerGames, titles } = stats;
  const rate = (part: number, all: number): string => (all > 0 ? percent(t, part / all) : '—');
  const figures = [
    ['winRate', rate(wins, played)],
    ['accuracy', rate(hits, hits + misses)],
    ['streak', whole(t, streak)],
    ['bestStreak', whole(t, bestStreak)],
    ['dailyStreak', t('units.days', { count: days })],
    ['stumped', t('ranks.stats.outOf', { part: stumped, all: computerGames })],
    ['titles', whole(t, titles)],
  ] as const;
  const text = lines(...figures.map(([name, value]) => `${t(`ranks.stats.${name}`)} · **${value}**`));
  return { embeds: [statsEmbed(t, subject, present([strikeBars(t, stats), lockedBadgesField(t, stats)]), text)] };
}
