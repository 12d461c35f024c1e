// How games run and look in a server.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { categoriesOf } from '../../src/play/pools.js';
import { MAX_STRIKES } from '../../src/rules/modes.js';
import { readTimeZone, suggestTimeZones, zoneName } from '../../src/rules/time-zones.js';
import { ANY, asDifficulty, DIFFICULTIES, readCategory } from '../../src/rules/word.js';
import { confirmSeason, settingsMessage } from '../../src/views/settings.js';
import { code } from '../../src/views/text.js';
import { refuse } from '../context.js';
import { choice, described, matching, subcommand } from '../options.js';
import { save, settingsOf, type Subcommand } from './subcommand.js';

const show: Subcommand = {
  definition: subcommand('show', described('commands.settings.show.about')),
  run: async (_options, context) => note(settingsMessage(context.t, await settingsOf(context))),
};

const game: Subcommand = {
  definition: subcommand('game', described('commands.settings.game.about'), [
    {
      type: Type.Integer,
      name: 'strikes',
      ...described('commands.settings.game.strikes'),
      min_value: 1,
      max_value: MAX_STRIKES,
    },
    {
      type: Type.String,
      name: 'difficulty',
      ...described('commands.settings.game.difficulty'),
      choices: ([ANY, ...DIFFICULTIES] as const).map((level) => choice(level, `words.difficulty.${level}`)),
    },
    { type: Type.String, name: 'category', ...described('commands.settings.game.category'), autocomplete: true },
    { type: Type.Boolean, name: 'turns', ...described('commands.settings.game.turns') },
  ]),
  suggestions: async (typed, { app, actor }) => matching([ANY, ...(await categoriesOf(app, actor.placeId))], typed),

  async run(options, context) {
    const difficulty = options.getString('difficulty');
    const category = readCategory(options.getString('category') ?? '');
    const categories = await categoriesOf(context.app, context.actor.placeId);
    if (category && category !== ANY && !categories.includes(category)) {
      return refuse(context, { refused: 'no-words', filter: { category, difficulty: null }, categories });
    }
    return save(context, (current) => ({
      strikes: options.getInteger('strikes') ?? current.strikes,
      difficulty: difficulty ? asDifficulty(difficulty) : current.difficulty,
      category: category === ANY ? null : category || current.category,
      turns: options.getBoolean('turns') ?? current.turns,
    }));
  },
};

const look: Subcommand = {
  definition: subcommand('look', described('commands.settings.look.about'), [
    {
      type: Type.String,
      name: 'mask',
      ...described('commands.settings.look.mask'),
      choices: ['*', '_'].map((mark) => ({ name: mark, value: mark })),
    },
    { type: Type.Boolean, name: 'gentle', ...described('commands.settings.look.gentle') },
    { type: Type.Boolean, name: 'pictures', ...described('commands.settings.look.pictures') },
  ]),
  run: (options, context) =>
    save(context, (current) => ({
      mask: options.getString('mask') ?? current.mask,
      gentle: options.getBoolean('gentle') ?? current.gentle,
      pictures: options.getBoolean('pictures') ?? current.pictures,
    })),
};

const timezone: Subcommand = {
  definition: subcommand('timezone', described('commands.settings.timezone.about'), [
    {
      type: Type.String,
      name: 'zone',
      ...described('commands.settings.timezone.zone'),
      required: true,
      autocomplete: true,
    },
  ]),
  suggestions: suggestTimeZones,

  async run(options, context) {
    const { actor, t } = context;
    const text = options.getString('zone', true);
    const read = readTimeZone(text);
    if ('candidates' in read) {
      const zones = read.candidates.map((zone) => code(zoneName(zone)));
      return note(
        t(zones.length > 0 ? 'settings.zone.ambiguous' : 'settings.zone.unknown', { text: code(text), zones }),
      );
    }
    const { zone: timeZone } = read;
    const { language } = await settingsOf(context);
    const time = new Intl.DateTimeFormat(language, { timeZone, weekday: 'long', hour: 'numeric', minute: '2-digit' });
    return save(context, () => ({ timeZone }), t('settings.zone.saved', { time: time.format(actor.at) }));
  },
};

const season: Subcommand = {
  definition: subcommand('season', described('commands.settings.season.about')),
  run: async (_options, context) => note(confirmSeason(context.t, (await settingsOf(context)).season)),
};

export const preferences = [show, game, look, timezone, season];
