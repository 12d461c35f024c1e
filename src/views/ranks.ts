// How people are doing: the leaderboard, and one person's stats.
import { ButtonStyle, ComponentType } from 'discord.js';
import { customId } from '../discord/handlers.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { type Period, PERIODS } from '../rules/calendar.js';
import { button, COLOURS, figure, lines, present, rankMark, row } from './parts.js';
import { nameOf, percent, plain, whole } from './text.js';

export const PAGE_LENGTH = 10;

interface Line {
  readonly userId: string;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
}

interface LeaderboardPage {
  readonly period: Period;
  readonly season: number;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
  readonly rows: readonly Line[];
  readonly names: ReadonlyMap<string, string>;
  readonly asker: { readonly name: string; readonly line: Line | null };
}

const record = (t: Translate, { points, wins }: Line): string =>
  `${t('units.points', { count: points })} · ${t('units.wins', { count: wins })}`;

function ranking(t: Translate, { period, players, rows, names, asker }: LeaderboardPage): string {
  if (rows.length === 0) return t('ranks.empty', { command: period === 'daily' ? 'daily' : 'hangman' });
  const table = rows.map((line) => `${rankMark(line.rank)} **${nameOf(line.userId, names)}** · ${record(t, line)}`);
  const name = plain(asker.name, 32);
  const { line } = asker;
  const own = line
    ? t('ranks.own', { name, rank: line.rank, players, record: record(t, line) })
    : t('ranks.unranked', { name });
  return lines(...table, `\n${own}`);
}

export function leaderboardMessage(t: Translate, shown: LeaderboardPage): Message {
  const { period, season, page, pages } = shown;
  const turn = (label: string, to: number) =>
    button(label, customId('ranks', period, season, to), ButtonStyle.Secondary, to < 1 || to > pages);
  const periodName = period === 'season' ? t('ranks.season', { season }) : t(`ranks.period.${period}`);
  return {
    embeds: [
      {
        title: t('ranks.title', { period: periodName }),
        color: COLOURS.open,
        description: ranking(t, shown),
        footer: pages > 1 ? { text: t('ranks.page', { page, pages }) } : undefined,
      },
    ],
    components: present([
      pages > 1 && row(turn(t('ranks.previous'), page - 1), turn(t('ranks.next'), page + 1)),
      row({
        type: ComponentType.StringSelect,
        custom_id: customId('ranks'),
        placeholder: t('ranks.otherPeriod'),
        options: PERIODS.map((value) => ({ value, label: t(`ranks.period.${value}`) })),
      }),
    ]),
  };
}

interface Stats {
  readonly name: string;
  readonly totals: Record<'points' | 'played' | 'wins' | 'hits' | 'misses' | 'streak' | 'bestStreak', number> | null;
  readonly dailyStreak: number;
  readonly computer: Record<'stumped' | 'computerGames', number> | null;
}

export function statsMessage(t: Translate, { name, totals, dailyStreak, computer }: Stats): Message {
  const { points = 0, played = 0, wins = 0, hits = 0, misses = 0, streak = 0, bestStreak = 0 } = totals ?? {};
  const { stumped = 0, computerGames = 0 } = computer ?? {};
  const rate = (part: number, all: number): string => (all > 0 ? percent(t, part / all) : '—');
  const fields = [
    figure(t('ranks.stats.played'), played),
    figure(t('ranks.stats.wins'), wins),
    figure(t('ranks.stats.winRate'), rate(wins, played)),
    figure(t('ranks.stats.accuracy'), rate(hits, hits + misses)),
    figure(t('ranks.stats.streak'), streak),
    figure(t('ranks.stats.bestStreak'), bestStreak),
    figure(t('ranks.stats.points'), whole(t, points)),
    figure(t('ranks.stats.dailyStreak'), t('units.days', { count: dailyStreak })),
    figure(t('ranks.stats.stumped'), t('ranks.stats.outOf', { part: stumped, all: computerGames })),
  ];
  const description = `**${plain(name, 32)}**`;
  return { embeds: [{ title: t('ranks.stats.title'), description, color: COLOURS.open, fields }] };
}
