import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, suggest } from '../src/discord/reply.js';
import { CONTESTS, isOpenKind, OPEN_KINDS } from '../src/rules/contests/contest.js';
import { isFormMode, isMode, LISTED_MODES, MAX_STRIKES, modeOf, VOTE_SECONDS } from '../src/rules/modes.js';
import { MAX_LIST_WORDS } from '../src/rules/place.js';
import { isPrivate, type Options } from '../src/rules/round.js';
import { asDifficulty, DIFFICULTIES } from '../src/rules/word.js';
import type { Command } from './context.js';
import { startGame } from './controls/games.js';
import { raceControls } from './controls/race.js';
import { resultControls } from './controls/result.js';
import { roundControls } from './controls/round.js';
import { seatedControls } from './controls/seated.js';
import { secretControls } from './controls/secret.js';
import { categoryGiven, languageGiven, languageOption, suggestCategories } from './options.js';

export const hangman: Command = {
  name: 'hangman',
  define: (t) => ({
    description: t('commands.hangman.about'),
    options: [
      {
        type: Type.String,
        name: 'mode',
        description: t('commands.hangman.mode'),
        choices: [...LISTED_MODES, ...OPEN_KINDS].map((mode) => ({ name: t(`modes.${mode}.choice`), value: mode })),
      },
      {
        type: Type.Integer,
        name: 'strikes',
        description: t('commands.hangman.strikes'),
        min_value: 1,
        max_value: MAX_STRIKES,
      },
      {
        type: Type.String,
        name: 'difficulty',
        description: t('commands.hangman.difficulty'),
        choices: DIFFICULTIES.map((level) => ({ name: t(`words.difficultyChoice.${level}`), value: level })),
      },
      { type: Type.String, name: 'category', description: t('commands.hangman.category'), autocomplete: true },
      {
        type: Type.Integer,
        name: 'rounds',
        description: t('commands.hangman.rounds'),
        min_value: 1,
        max_value: CONTESTS.race.stages.most,
      },
      languageOption(t, t('commands.hangman.language')),
      { type: Type.Boolean, name: 'prompt', description: t('commands.hangman.prompt') },
      {
        type: Type.Integer,
        name: 'seconds',
        description: t('commands.hangman.seconds'),
        min_value: VOTE_SECONDS.least,
        max_value: CONTESTS.race.seconds.most,
      },
      {
        type: Type.Integer,
        name: 'from',
        description: t('commands.hangman.from'),
        min_value: 1,
        max_value: MAX_LIST_WORDS,
      },
    ],
  }),

  isPrivate({ options }) {
    const mode = options.getString('mode') ?? '';
    return isMode(mode) && isPrivate({ mode });
  },

  async run({ options: typed }, context) {
    const { t } = context;
    const [strikes, rounds, language] = [typed.getInteger('strikes'), typed.getInteger('rounds'), languageGiven(typed)];
    const isMatch = rounds !== null && rounds > 1;
    const seconds = typed.getInteger('seconds');
    const mode = typed.getString('mode') ?? (isMatch || seconds ? 'race' : 'together');
    const asked = { mode, names: typed.data.map(({ name }) => name) };

    if (isMatch && !isOpenKind(mode)) return note(t('notes.roundsNeedRace', { rounds }));
    const timed = isOpenKind(mode)
      ? CONTESTS[mode].seconds
      : isMode(mode) && modeOf({ mode }).takesVotes && VOTE_SECONDS;
    if (seconds && !timed) return note(t('notes.secondsNeedRace'));
    if (seconds && timed && seconds < timed.least) return note(t('notes.tooFewSeconds', timed));
    const options: Options = {
      strikes,
      rounds,
      language,
      seconds,
      difficulty: asDifficulty(typed.getString('difficulty')),
      // A form cannot wait for the store.
      category: isFormMode(mode) ? null : await categoryGiven(typed, context),
      prompt: typed.getBoolean('prompt'),
      from: typed.getInteger('from'),
    };
    return startGame(context, asked, options);
  },

  autocomplete: async ({ options }, context) =>
    suggest(await suggestCategories(options, options.getFocused(), context)),

  controls: [...roundControls, ...resultControls, ...secretControls, ...raceControls, ...seatedControls],
};
