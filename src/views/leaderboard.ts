import { ButtonStyle, ComponentType } from 'discord.js';
import { customId } from '../discord/custom-id.js';
import type { Message } from '../discord/reply.js';
import { type Period, PERIODS } from '../rules/calendar.js';
import { button, COLOURS, lines, present, rankMark, row } from './parts.js';
import { nameOf, plain, plural, whole } from './text.js';

export const PAGE_LENGTH = 10;

export const PERIOD_NAMES: Record<Period, string> = {
  today: 'Today',
  week: 'This week',
  month: 'This month',
  season: 'This season',
  all: 'All time',
  daily: "Today's daily word",
};

interface Line {
  readonly userId: string;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
}

export interface LeaderboardPage {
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

const record = ({ points, wins }: Line): string => `${plural(points, 'point')} · ${plural(wins, 'win')}`;

export function leaderboardMessage({
  period,
  season,
  page,
  pages,
  players,
  rows,
  names,
  asker,
}: LeaderboardPage): Message {
  const table = rows.map((line) => `${rankMark(line.rank)} **${nameOf(line.userId, names)}** · ${record(line)}`);
  const own =
    asker.line &&
    `${plain(asker.name, 32)}, your rank is **${whole(asker.line.rank)}** of ${whole(players)}: ${record(asker.line)}.`;
  const empty = `Nobody is here yet. Be the first with \`/${period === 'daily' ? 'daily' : 'hangman'}\`.`;
  const turn = (label: string, to: number) =>
    button(label, customId('ranks', period, season, to), ButtonStyle.Secondary, to < 1 || to > pages);
  return {
    embeds: [
      {
        title: `Leaderboard · ${period === 'season' ? `Season ${season}` : PERIOD_NAMES[period]}`,
        color: COLOURS.open,
        description: table.length > 0 ? lines(...table, `\n${own ?? 'You have no rank here yet.'}`) : empty,
        footer: pages > 1 ? { text: `Page ${page} of ${pages}` } : undefined,
      },
    ],
    components: present([
      pages > 1 && row(turn('Previous', page - 1), turn('Next', page + 1)),
      row({
        type: ComponentType.StringSelect,
        custom_id: customId('ranks'),
        placeholder: 'Another period',
        options: PERIODS.map((value) => ({ value, label: PERIOD_NAMES[value] })),
      }),
    ]),
  };
}

export const NEEDS_A_SERVER =
  'A leaderboard needs a server, so ask for it in one. `/stats` shows how you have done here.';

export const noSuchSeason = (current: number): string =>
  `That season has not begun: this server is in season ${current}.`;
