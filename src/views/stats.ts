// One person's record.
import type { APIEmbedField } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { Stats } from '../rules/badges.js';
import { DEFAULT_STRIKES } from '../rules/modes.js';
import { badgeFields } from './badges.js';
import { COLOURS, field, figure, lines, present } from './parts.js';
import { ratingText } from './ranks.js';
import { bar, percent, plain, whole } from './text.js';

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

export function statsMessage(t: Translate, name: string, stats: Stats, scope: 'here' | 'everywhere'): Message {
  const { points, played, wins, hits, misses, streak, bestStreak, days, stumped, computerGames, rating } = stats;
  const rate = (part: number, all: number): string => (all > 0 ? percent(t, part / all) : '—');
  const ratingValue = rating?.isProvisional
    ? t('ranks.stats.provisional', { rating: rating.points })
    : rating && ratingText(rating);
  const fields = present([
    figure(t('ranks.stats.played'), played),
    figure(t('ranks.stats.wins'), wins),
    figure(t('ranks.stats.winRate'), rate(wins, played)),
    figure(t('ranks.stats.accuracy'), rate(hits, hits + misses)),
    figure(t('ranks.stats.streak'), streak),
    figure(t('ranks.stats.bestStreak'), bestStreak),
    figure(t('ranks.stats.points'), whole(t, points)),
    figure(t('ranks.stats.dailyStreak'), t('units.days', { count: days })),
    figure(t('ranks.stats.stumped'), t('ranks.stats.outOf', { part: stumped, all: computerGames })),
    scope === 'here' && figure(t('ranks.stats.rating'), ratingValue ?? '—'),
    figure(t('ranks.stats.titles'), stats.titles),
    strikeBars(t, stats),
    ...badgeFields(t, stats),
  ]);
  const description = lines(`**${plain(name, 32)}**`, scope === 'everywhere' && t('ranks.stats.everywhere'));
  return { embeds: [{ title: t('ranks.stats.title'), description, color: COLOURS.open, fields }] };
}
