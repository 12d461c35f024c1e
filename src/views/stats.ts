import type { Message } from '../discord/reply.js';
import { COLOURS, figure } from './parts.js';
import { percent, plain, plural, whole } from './text.js';

export interface Stats {
  readonly name: string;
  readonly totals: Record<'points' | 'played' | 'wins' | 'hits' | 'misses' | 'streak' | 'bestStreak', number> | null;
  readonly dailyStreak: number;
  readonly computer: Record<'stumped' | 'computerGames', number> | null;
}

const rate = (part: number, all: number): string => (all > 0 ? percent(part / all) : '—');

export function statsMessage({ name, totals, dailyStreak, computer }: Stats): Message {
  const { points = 0, played = 0, wins = 0, hits = 0, misses = 0, streak = 0, bestStreak = 0 } = totals ?? {};
  const { stumped = 0, computerGames = 0 } = computer ?? {};
  const fields = [
    figure('Played', played),
    figure('Wins', wins),
    figure('Win rate', rate(wins, played)),
    figure('Accuracy', rate(hits, hits + misses)),
    figure('Current streak', streak),
    figure('Best streak', bestStreak),
    figure('Points', whole(points)),
    figure('Daily streak', plural(dailyStreak, 'day')),
    figure('Stumped the computer', `${stumped} of ${computerGames}`),
  ];
  return { embeds: [{ title: 'Stats', description: `**${plain(name, 32)}**`, color: COLOURS.open, fields }] };
}
