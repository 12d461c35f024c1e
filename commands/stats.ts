import { ApplicationCommandOptionType as Type } from 'discord.js';
import { actorOf } from '../src/discord/actor.js';
import type { Command } from '../src/discord/handlers.js';
import { post } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { dailyStreak, dayAt, periodKey } from '../src/rules/calendar.js';
import { statsMessage } from '../src/views/stats.js';

export const stats: Command<App> = {
  definition: {
    name: 'stats',
    description: 'Wins, accuracy and streaks, yours or those of another member',
    options: [{ type: Type.User, name: 'member', description: 'Whose stats, if not yours' }],
  },

  async run(interaction, app) {
    const { servers, standings, members } = app.store;
    const { guildId, ...asker } = actorOf(interaction);
    const other = interaction.options.getUser('member');
    const userId = other?.id ?? asker.id;
    const { timeZone, season } = await servers.settings(guildId);
    const day = dayAt(app.now(), timeZone);
    const member = await members.find(guildId, userId);
    return post(
      statsMessage({
        name: other ? (member?.name ?? other.displayName) : asker.name,
        totals: await standings.totals({ guildId, period: periodKey('all', { day, season }) }, userId),
        dailyStreak: dailyStreak(await standings.dailyRecord(guildId, userId), day),
        computer: member,
      }),
    );
  },
};
