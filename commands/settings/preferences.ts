// How games run and look in a server.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { MAX_STRIKES } from '../../src/rules/modes.js';
import { readTimeZone, suggestTimeZones } from '../../src/languages/time-zones.js';
import { zoneName } from '../../src/rules/time-zones.js';
import { ANY, asDifficulty, DIFFICULTIES, readCategory } from '../../src/rules/word.js';
import { confirmSeason } from '../../src/views/settings.js';
import { code } from '../../src/views/text.js';
import { refuse } from '../context.js';
import {
  categoriesFor,
  categoryGiven,
  languageGiven,
  languageOption,
  listNames,
  matching,
  suggestCategories,
} from '../options.js';
import { save, settingsOf, show, type Subcommand } from './subcommand.js';

const overview: Subcommand = {
  name: 'show',
  define: (t) => ({ description: t('commands.settings.show.about') }),
  run: async (_options, context) => show(context, await settingsOf(context)),
};

const language: Subcommand = {
  name: 'language',
  define: (t) => ({
    description: t('commands.settings.language.about'),
    options: [{ ...languageOption(t, t('commands.settings.language.language')), required: true }],
  }),
  run: (options, context) =>
    save(
      context,
      (current) => ({ language: languageGiven(options) ?? current.language }),
      context.t('settings.languageSaved'),
    ),
};

const game: Subcommand = {
  name: 'game',
  define: (t) => ({
    description: t('commands.settings.game.about'),
    options: [
      {
        type: Type.Integer,
        name: 'strikes',
        description: t('commands.settings.game.strikes'),
        min_value: 1,
        max_value: MAX_STRIKES,
      },
      {
        type: Type.String,
        name: 'difficulty',
        description: t('commands.settings.game.difficulty'),
        choices: ([ANY, ...DIFFICULTIES] as const).map((level) => ({
          name: t(`words.difficulty.${level}`),
          value: level,
        })),
      },
      { type: Type.String, name: 'category', description: t('commands.settings.game.category'), autocomplete: true },
      { type: Type.Boolean, name: 'turns', description: t('commands.settings.game.turns') },
      { type: Type.String, name: 'daily', description: t('commands.settings.game.daily'), autocomplete: true },
      { type: Type.Boolean, name: 'typing', description: t('commands.settings.game.typing') },
    ],
  }),
  async suggestions(options, context) {
    const { name, value } = options.getFocused(true);
    if (name === 'category') return suggestCategories(options, value, context);
    return matching([ANY, ...(await listNames(context))], value, (list) =>
      list === ANY ? context.t('settings.usualWords') : list,
    );
  },

  async run(options, context) {
    const difficulty = options.getString('difficulty');
    const category = await categoryGiven(options, context);
    const categories = await categoriesFor(options, context);
    if (category && category !== ANY && !categories.includes(category)) {
      return refuse(context, { refused: 'no-words', filter: { category, difficulty: null }, categories });
    }
    const typed = readCategory(options.getString('daily') ?? '');
    const daily = typed === readCategory(context.t('settings.usualWords')) ? ANY : typed;
    if (daily && daily !== ANY && !(await listNames(context)).includes(daily))
      return note(context.t('settings.lists.unknown', { name: code(daily) }));
    const { chatRounds } = context.app;
    const typing = options.getBoolean('typing');
    if (typing && !chatRounds.readsServers) return note(context.t('settings.typing.unavailable'));
    const saved = await save(context, (current) => ({
      typing: typing ?? current.typing,
      dailyList: daily === ANY ? null : daily || current.dailyList,
      strikes: options.getInteger('strikes') ?? current.strikes,
      difficulty: difficulty ? asDifficulty(difficulty) : current.difficulty,
      category: category === ANY ? null : (category ?? current.category),
      turns: options.getBoolean('turns') ?? current.turns,
    }));
    if (typing) await chatRounds.load();
    return saved;
  },
};

const look: Subcommand = {
  name: 'look',
  define: (t) => ({
    description: t('commands.settings.look.about'),
    options: [
      {
        type: Type.String,
        name: 'mask',
        description: t('commands.settings.look.mask'),
        choices: [
          { name: t('commands.settings.look.star'), value: '*' },
          { name: t('commands.settings.look.line'), value: '_' },
        ],
      },
      { type: Type.Boolean, name: 'gentle', description: t('commands.settings.look.gentle') },
      { type: Type.Boolean, name: 'pictures', description: t('commands.settings.look.pictures') },
    ],
  }),
  run: (options, context) =>
    save(context, (current) => ({
      mask: options.getString('mask') ?? current.mask,
      gentle: options.getBoolean('gentle') ?? current.gentle,
      pictures: options.getBoolean('pictures') ?? current.pictures,
    })),
};

const timezone: Subcommand = {
  name: 'timezone',
  define: (t) => ({
    description: t('commands.settings.timezone.about'),
    options: [
      {
        type: Type.String,
        name: 'zone',
        description: t('commands.settings.timezone.zone'),
        required: true,
        autocomplete: true,
      },
    ],
  }),
  suggestions: (options) => suggestTimeZones(options.getFocused()).map((value) => ({ name: value, value })),

  async run(options, context) {
    const { app, actor, t } = context;
    const text = options.getString('zone', true);
    const read = readTimeZone(text);
    if ('candidates' in read) {
      const zones = read.candidates.map((zone) => code(zoneName(zone)));
      return note(
        t(zones.length > 0 ? 'settings.zone.ambiguous' : 'settings.zone.unknown', { text: code(text), zones }),
      );
    }
    const { zone: timeZone } = read;
    const time = new Intl.DateTimeFormat(t.language, { timeZone, weekday: 'long', hour: 'numeric', minute: '2-digit' });
    const saved = await save(context, () => ({ timeZone }), t('settings.zone.saved', { time: time.format(actor.at) }));
    // The job works out the post's new time, or ends if there is no post.
    await app.store.jobs.schedule({
      kind: 'daily-post',
      subject: actor.placeId,
      placeId: actor.placeId,
      dueAt: actor.at,
    });
    return saved;
  },
};

const season: Subcommand = {
  name: 'season',
  define: (t) => ({ description: t('commands.settings.season.about') }),
  run: async (_options, context) => note(confirmSeason(context.t, (await settingsOf(context)).season)),
};

export const preferences = [overview, language, game, look, timezone, season];
