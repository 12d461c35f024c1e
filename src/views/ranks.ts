// The leaderboard.
import { ButtonStyle, ComponentType } from 'discord.js';
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { PERIODS } from '../rules/calendar.js';
import { PROVISIONAL_GAMES } from '../rules/rating.js';
import { IDS } from './ids.js';
import { button, COLOURS, lines, present, rankMark, row } from './parts.js';
import { nameOf, plain } from './text.js';

export const PAGE_LENGTH = 10;

/** What a leaderboard can rank by: the points of a period, or the rating. */
export const ORDERS = [...PERIODS, 'rating'] as const;
export type Order = (typeof ORDERS)[number];

interface Line {
  readonly userId: string;
  readonly rank: number;
  readonly points: number;
  readonly wins: number;
  readonly isProvisional?: boolean;
}

interface LeaderboardPage {
  readonly period: Order;
  readonly season: number;
  /** From 1. */
  readonly page: number;
  readonly pages: number;
  readonly players: number;
  readonly rows: readonly Line[];
  readonly names: ReadonlyMap<string, string>;
  readonly asker: { readonly name: string; readonly line: Line | null };
}

/** As in chess, a rating has no thousands mark, and a provisional one has a question mark. */
export const ratingText = ({ points, isProvisional }: Pick<Line, 'points' | 'isProvisional'>): string =>
  `${points}${isProvisional ? '?' : ''}`;

const record = (t: Translate, period: Order, line: Line): string =>
  `${period === 'rating' ? ratingText(line) : t('units.points', { count: line.points })} · ${t('units.wins', { count: line.wins })}`;

function ranking(t: Translate, { period, players, rows, names, asker }: LeaderboardPage): string {
  const command = period === 'daily' ? 'daily' : period === 'rating' ? 'duel' : 'hangman';
  if (rows.length === 0) return t('ranks.empty', { command });
  const table = rows.map(
    (line) => `${rankMark(line.rank)} **${nameOf(line.userId, names)}** · ${record(t, period, line)}`,
  );
  const name = plain(asker.name, 32);
  const { line } = asker;
  const own = line
    ? t('ranks.own', { name, rank: line.rank, players, record: record(t, period, line) })
    : t('ranks.unranked', { name, command });
  const legend =
    rows.some(({ isProvisional }) => isProvisional) && `-# ${t('ranks.provisional', { games: PROVISIONAL_GAMES })}`;
  return lines(...table, legend, `\n${own}`);
}

export function leaderboardMessage(t: Translate, shown: LeaderboardPage): Message {
  const { period, season, page, pages } = shown;
  const turn = (label: string, to: number) =>
    button(label, IDS.ranks({ period, season, page: to }), ButtonStyle.Secondary, to < 1 || to > pages);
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
        custom_id: IDS.ranks({ period: null, season: null, page: null }),
        placeholder: t('ranks.otherPeriod'),
        options: ORDERS.map((value) => ({ value, label: t(`ranks.period.${value}`) })),
      }),
    ]),
  };
}
