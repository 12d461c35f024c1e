import { ApplicationCommandOptionType as Type } from 'discord.js';
import { suggest } from '../src/discord/reply.js';
import { CONTESTS } from '../src/rules/contests/contest.js';
import { NO_OPTIONS } from '../src/rules/round.js';
import type { Command } from './context.js';
import { startGame } from './controls/games.js';
import { categoryGiven, languageGiven, languageOption, suggestCategories } from './options.js';

export const tournament: Command = {
  name: 'tournament',
  define: (t) => ({
    description: t('commands.tournament.about', CONTESTS.tournament.pairing.seats),
    options: [
      { type: Type.String, name: 'category', description: t('commands.hangman.category'), autocomplete: true },
      languageOption(t, t('commands.hangman.language')),
      {
        type: Type.Integer,
        name: 'seconds',
        description: t('commands.tournament.seconds'),
        min_value: CONTESTS.tournament.seconds.least,
        max_value: CONTESTS.tournament.seconds.most,
      },
    ],
  }),

  async run({ options: typed }, context) {
    const category = await categoryGiven(typed, context);
    const options = { ...NO_OPTIONS, category, language: languageGiven(typed), seconds: typed.getInteger('seconds') };
    return startGame(context, { mode: 'tournament', names: typed.data.map(({ name }) => name) }, options);
  },

  autocomplete: async ({ options }, context) =>
    suggest(await suggestCategories(options, options.getFocused(), context)),
};
