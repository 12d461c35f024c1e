// How games run and look in a server.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { choices, subcommand } from '../../src/discord/options.js';
import { note } from '../../src/discord/reply.js';
import { categoriesOf, readCategory } from '../../src/play/pools.js';
import { readTimeZone } from '../../src/rules/calendar.js';
import { MAX_STRIKES } from '../../src/rules/round.js';
import { ANY } from '../../src/rules/settings.js';
import { asDifficulty, DIFFICULTIES } from '../../src/rules/word.js';
import { noWords } from '../../src/views/notes.js';
import { confirmSeason, SETTINGS_NOTES, settingsMessage } from '../../src/views/settings.js';
import { save, type Subcommand } from './subcommand.js';

const show: Subcommand = {
  definition: subcommand('show', "Show this server's settings"),
  run: async ({ guildId }, app) => note(settingsMessage(await app.store.servers.settings(guildId))),
};

const game: Subcommand = {
  definition: subcommand('game', 'What a round is like unless its starter says otherwise', [
    { type: Type.Integer, name: 'strikes', description: 'How many strikes lose', min_value: 1, max_value: MAX_STRIKES },
    {
      type: Type.String,
      name: 'difficulty',
      description: 'How hard the words are',
      choices: choices([ANY, ...DIFFICULTIES]),
    },
    { type: Type.String, name: 'category', description: 'What the words are about', autocomplete: true },
    { type: Type.Boolean, name: 'turns', description: 'Nobody guesses twice running while someone else is playing' },
  ]),
  suggestions: async (app, guildId) => [ANY, ...(await categoriesOf(app, guildId))],

  async run({ guildId, options }, app) {
    const difficulty = options.getString('difficulty');
    const category = readCategory(options.getString('category') ?? '');
    const categories = await categoriesOf(app, guildId);
    if (category && category !== ANY && !categories.includes(category))
      return note(noWords({ category, difficulty: null }, categories));
    return save(app, guildId, (current) => ({
      strikes: options.getInteger('strikes') ?? current.strikes,
      difficulty: difficulty ? asDifficulty(difficulty) : current.difficulty,
      category: category === ANY ? null : category || current.category,
      turns: options.getBoolean('turns') ?? current.turns,
    }));
  },
};

const look: Subcommand = {
  definition: subcommand('look', 'How boards are drawn', [
    { type: Type.String, name: 'mask', description: 'What stands for a hidden letter', choices: choices(['*', '_']) },
    { type: Type.Boolean, name: 'gentle', description: 'Balloons in place of the gallows' },
    { type: Type.Boolean, name: 'pictures', description: 'Pictures, or else drawings in text' },
  ]),
  run: ({ guildId, options }, app) =>
    save(app, guildId, (current) => ({
      mask: options.getString('mask') ?? current.mask,
      gentle: options.getBoolean('gentle') ?? current.gentle,
      pictures: options.getBoolean('pictures') ?? current.pictures,
    })),
};

/** Node accepts these, but lists them only under their cities' former names. */
const RENAMED_ZONES = [
  'America/Nuuk',
  'Asia/Ho_Chi_Minh',
  'Asia/Kathmandu',
  'Asia/Kolkata',
  'Asia/Yangon',
  'Europe/Kyiv',
];

const timezone: Subcommand = {
  definition: subcommand('timezone', 'Where midnight falls, for the daily word and the leaderboard', [
    { type: Type.String, name: 'zone', description: 'Type a large city near you', required: true, autocomplete: true },
  ]),
  suggestions: () => [...new Set(['UTC', ...RENAMED_ZONES, ...Intl.supportedValuesOf('timeZone')])],

  async run({ guildId, options }, app) {
    const text = options.getString('zone', true);
    const timeZone = readTimeZone(text);
    return timeZone ? save(app, guildId, () => ({ timeZone })) : note(SETTINGS_NOTES.unknownZone(text));
  },
};

const season: Subcommand = {
  definition: subcommand('season', 'Start a new season on the leaderboard. No history is deleted'),
  run: async ({ guildId }, app) => note(confirmSeason((await app.store.servers.settings(guildId)).season)),
};

export const preferences = [show, game, look, timezone, season];
