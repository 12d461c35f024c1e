// How games run and look in a server.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, type Reply } from '../../src/discord/reply.js';
import { asLanguage } from '../../src/languages/language.js';
import { dailySourcesOf } from '../../src/play/daily.js';
import { findList } from '../../src/play/word-lists.js';
import { dayAt } from '../../src/rules/calendar.js';
import { MAX_STRIKES } from '../../src/rules/modes.js';
import { ANY, asDifficulty, DIFFICULTIES, readCategory } from '../../src/rules/word.js';
import { IDS } from '../../src/views/ids.js';
import { gamePart, languagePart } from '../../src/views/settings-panel.js';
import { confirmSeason } from '../../src/views/settings.js';
import { code } from '../../src/views/text.js';
import { categoryMeant, categoryName } from '../../src/words/categories.js';
import { chosenIn, type Context, control, refuse } from '../context.js';
import {
  categoriesFor,
  categoryGiven,
  languageChoices,
  languageGiven,
  languageOption,
  matching,
  suggestCategories,
  withLanguages,
} from '../options.js';
import { save, type Section, settingsOf, type Subcommand } from './subcommand.js';

const chooseLanguage = (context: Context, given: string | null): Promise<Reply> =>
  save(context, () => ({ language: asLanguage(given) ?? undefined }));

/** A word that has been drawn stands for its whole day, whatever list is chosen after that. */
async function startsTomorrow(context: Context, dailyList: string | null): Promise<boolean> {
  if (!dailyList) return false;
  const { app, actor } = context;
  const today = await app.store.dailyWords.find(actor.placeId, dayAt(actor.at, (await settingsOf(context)).timeZone));
  if (!today) return false;
  const list =
    today.category === dailyList ? await app.words.listOrTheme(actor.placeId, dailyList, today.language) : null;
  return !list?.entries.some(({ word }) => word === today.word);
}

const language: Subcommand = {
  name: 'language',
  define: (t) => ({
    description: t('commands.settings.language.about'),
    options: [{ ...languageOption(t, t('commands.settings.language.language')), required: true }],
  }),
  run: (options, context) => chooseLanguage(context, languageGiven(options)),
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
          name: t(level === ANY ? 'words.difficulty.any' : `words.difficultyChoice.${level}`),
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
    const { app, actor, t } = context;
    const nameOf = (source: string): string => (source === ANY ? t('settings.usualWords') : categoryName(t, source));
    return withLanguages(matching([ANY, ...(await dailySourcesOf(app, actor))], value, nameOf), options, context);
  },

  async run(options, context) {
    const difficulty = options.getString('difficulty');
    const category = await categoryGiven(options, context);
    const categories = await categoriesFor(options, context);
    if (category && category !== ANY && !categories.includes(category)) {
      return refuse(context, { refused: 'no-words', filter: { category, difficulty: null }, categories });
    }
    const sources = await dailySourcesOf(context.app, context.actor);
    const typed = readCategory(options.getString('daily') ?? '');
    const isUsual = typed === ANY || typed === readCategory(context.t('settings.usualWords'));
    const list = await findList(context.app, context.actor.placeId, typed);
    const daily = isUsual ? ANY : typed && (list?.name ?? categoryMeant(typed, sources, [context.t]));
    if (daily && daily !== ANY && !sources.includes(daily))
      return note(context.t('settings.lists.unknown', { name: code(daily) }));
    const { chatRounds } = context.app;
    const typing = options.getBoolean('typing');
    if (typing && !chatRounds.readsServers) return note(context.t('settings.typing.unavailable'));
    const change = {
      typing: typing ?? undefined,
      dailyList: daily === ANY ? null : daily || undefined,
      strikes: options.getInteger('strikes') ?? undefined,
      difficulty: difficulty ? asDifficulty(difficulty) : undefined,
      category: category === ANY ? null : (category ?? undefined),
      turns: options.getBoolean('turns') ?? undefined,
    };
    const waits = await startsTomorrow(context, change.dailyList ?? null);
    const saved = await save(context, () => change, waits ? context.t('settings.changed.tomorrow') : undefined);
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
    save(context, () => ({
      mask: options.getString('mask') ?? undefined,
      gentle: options.getBoolean('gentle') ?? undefined,
      pictures: options.getBoolean('pictures') ?? undefined,
    })),
};

const season: Subcommand = {
  name: 'season',
  define: (t) => ({ description: t('commands.settings.season.about') }),
  run: async (_options, context) => note(confirmSeason(context.t, (await settingsOf(context)).season)),
};

export const preferences = [language, game, look, season];

export const languageSection: Section = {
  show: ({ t, actor }, settings) => languagePart(t, languageChoices(t), settings.language, actor.bringsLanguage),
  controls: [
    control(IDS.serverLanguage, (interaction, _values, context) => chooseLanguage(context, chosenIn(interaction))),
  ],
};

export const gameSection: Section = {
  show: async (context, settings) =>
    gamePart(context.t, settings, {
      dailyListWaits: await startsTomorrow(context, settings.dailyList),
      readsChat: context.app.chatRounds.readsServers,
    }),
};
