import { ApplicationCommandOptionType as Type } from 'discord.js';
import { type Actor, actorOf } from '../src/discord/actor.js';
import type { Command } from '../src/discord/handlers.js';
import { type Message, note, post, update } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { dayAt, type Period, periodKey, PERIODS } from '../src/rules/calendar.js';
import {
  leaderboardMessage,
  NEEDS_A_SERVER,
  noSuchSeason,
  PAGE_LENGTH,
  PERIOD_NAMES,
} from '../src/views/leaderboard.js';

interface Wanted {
  readonly period: Period;
  /** Null is the current one. */
  readonly season: number | null;
  readonly page: number;
}

const asPeriod = (text: string | null | undefined): Period | undefined => PERIODS.find((period) => period === text);

async function drawPage(app: App, asker: Actor, wanted: Wanted): Promise<Message> {
  const { servers, standings, members } = app.store;
  const { guildId } = asker;
  const { period } = wanted;
  const settings = await servers.settings(guildId);
  const season = wanted.season ?? settings.season;
  const table = { guildId, period: periodKey(period, { day: dayAt(app.now(), settings.timeZone), season }) };

  const players = await standings.size(table);
  const pages = Math.max(1, Math.ceil(players / PAGE_LENGTH));
  const page = Math.max(1, Math.min(wanted.page, pages));
  const rows = await standings.slice(table, (page - 1) * PAGE_LENGTH, PAGE_LENGTH);
  const names = await members.names(
    guildId,
    rows.map(({ userId }) => userId),
  );
  const line = await standings.place(table, asker.id);
  return leaderboardMessage({ period, season, page, pages, players, rows, names, asker: { name: asker.name, line } });
}

export const leaderboard: Command<App> = {
  definition: {
    name: 'leaderboard',
    description: "This server's best players",
    options: [
      {
        type: Type.String,
        name: 'period',
        description: 'Which rounds to count',
        choices: PERIODS.map((value) => ({ name: PERIOD_NAMES[value], value })),
      },
      { type: Type.Integer, name: 'season', description: 'An earlier season, by its number', min_value: 1 },
    ],
  },

  async run(interaction, app) {
    if (!interaction.inGuild()) return note(NEEDS_A_SERVER);
    const { season: current } = await app.store.servers.settings(interaction.guildId);
    const season = interaction.options.getInteger('season');
    if (season && season > current) return note(noSuchSeason(current));
    const chosen = season ? 'season' : asPeriod(interaction.options.getString('period'));
    // Until a manager starts a second season, the first is all time.
    const period = chosen ?? (current > 1 ? 'season' : 'all');
    return post(await drawPage(app, actorOf(interaction), { period, season, page: 1 }));
  },

  controls: {
    async ranks(interaction, [name, season, page], app) {
      const period = asPeriod(interaction.isStringSelectMenu() ? interaction.values[0] : name) ?? 'all';
      return update(
        await drawPage(app, actorOf(interaction), { period, season: Number(season) || null, page: Number(page) || 1 }),
      );
    },
  },
};
