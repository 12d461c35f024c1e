import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, suggest } from '../src/discord/reply.js';
import { categoriesOf } from '../src/play/pools.js';
import { startContest, startRound } from '../src/play/start.js';
import { CONTEST_KINDS, CONTESTS, isContestKind } from '../src/rules/contest.js';
import { isFormMode, isMode, LISTED_MODES, MAX_STRIKES, takesFrom } from '../src/rules/modes.js';
import { isPrivate, type Options } from '../src/rules/round.js';
import { ANY, asDifficulty, DIFFICULTIES, readCategory } from '../src/rules/word.js';
import type { Action } from '../src/views/parts.js';
import type { Command, Control } from './context.js';
import { contestControls } from './controls/contest.js';
import { showStart } from './controls/replies.js';
import { resultControls } from './controls/result.js';
import { roundControls } from './controls/round.js';
import { askForSecret, secretControls } from './controls/secret.js';
import { choice, described, matching } from './options.js';

export const hangman: Command = {
  definition: {
    name: 'hangman',
    ...described('commands.hangman.about'),
    options: [
      {
        type: Type.String,
        name: 'mode',
        ...described('commands.hangman.mode'),
        choices: [...LISTED_MODES, ...CONTEST_KINDS].map((mode) => choice(mode, `modes.${mode}.choice`)),
      },
      {
        type: Type.Integer,
        name: 'strikes',
        ...described('commands.hangman.strikes'),
        min_value: 1,
        max_value: MAX_STRIKES,
      },
      {
        type: Type.String,
        name: 'difficulty',
        ...described('commands.hangman.difficulty'),
        choices: DIFFICULTIES.map((level) => choice(level, `words.difficulty.${level}`)),
      },
      { type: Type.String, name: 'category', ...described('commands.hangman.category'), autocomplete: true },
      {
        type: Type.Integer,
        name: 'rounds',
        ...described('commands.hangman.rounds'),
        min_value: 1,
        max_value: CONTESTS.race.maxStages,
      },
    ],
  },

  isPrivate({ options }) {
    const mode = options.getString('mode') ?? '';
    return isMode(mode) && isPrivate({ mode });
  },

  async run({ options: typed }, context) {
    const { app, actor, t } = context;
    const options: Options = {
      strikes: typed.getInteger('strikes'),
      difficulty: asDifficulty(typed.getString('difficulty')),
      category: readCategory(typed.getString('category') ?? '') || null,
      rounds: typed.getInteger('rounds'),
    };
    const rounds = options.rounds ?? 1;
    const mode = typed.getString('mode') ?? (rounds > 1 ? 'race' : 'together');
    const asked = { mode, names: typed.data.map(({ name }) => name) };

    if (isContestKind(mode)) return showStart(context, await startContest(app, actor, mode, options), asked);
    if (rounds > 1) return note(t('notes.roundsNeedRace', { rounds }));
    if (isFormMode(mode)) {
      const ignored = asked.names.filter((name) => name === 'difficulty' || name === 'category');
      return askForSecret(context, { mode, strikes: options.strikes, previousId: null, ignored });
    }
    if (!takesFrom('pool', mode)) return note(t('notes.apology.unknown'));
    return showStart(context, await startRound(app, actor, { mode, options, previous: null }), asked);
  },

  async autocomplete({ options }, { app, actor }) {
    return suggest(matching([...(await categoriesOf(app, actor.placeId)), ANY], options.getFocused()));
  },

  controls: { ...roundControls, ...resultControls, ...secretControls, ...contestControls } satisfies Record<
    Action,
    Control
  >,
};
