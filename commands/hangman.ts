import { ApplicationCommandOptionType as Type } from 'discord.js';
import { actorOf } from '../src/discord/actor.js';
import type { Command } from '../src/discord/handlers.js';
import { choices, matching } from '../src/discord/options.js';
import { note, suggest } from '../src/discord/reply.js';
import type { App } from '../src/play/app.js';
import { boardControls } from '../src/play/controls.js';
import { categoriesOf, readCategory } from '../src/play/pools.js';
import { DRAWN_MODES, startRound } from '../src/play/start.js';
import { askForSecret } from '../src/play/supplied.js';
import { MAX_ROUNDS } from '../src/rules/race.js';
import { MAX_STRIKES } from '../src/rules/round.js';
import { ANY } from '../src/rules/settings.js';
import { asDifficulty, DIFFICULTIES } from '../src/rules/word.js';
import { roundsNeedRace } from '../src/views/notes.js';

const MODES = {
  together: 'everyone here guesses',
  solo: 'a private board',
  challenge: 'you set the word',
  race: 'one word, a board each',
  evil: 'the word dodges',
  computer: 'it guesses your word',
};

export const hangman: Command<App> = {
  definition: {
    name: 'hangman',
    description: 'Start a round of hangman, or bring back the one that is running',
    options: [
      {
        type: Type.String,
        name: 'mode',
        description: 'How to play',
        choices: Object.entries(MODES).map(([value, gist]) => ({ name: `${value}: ${gist}`, value })),
      },
      {
        type: Type.Integer,
        name: 'strikes',
        description: 'How many strikes lose',
        min_value: 1,
        max_value: MAX_STRIKES,
      },
      { type: Type.String, name: 'difficulty', description: 'Harder words earn more', choices: choices(DIFFICULTIES) },
      { type: Type.String, name: 'category', description: 'What the word is about', autocomplete: true },
      {
        type: Type.Integer,
        name: 'rounds',
        description: 'How many words a race has',
        min_value: 1,
        max_value: MAX_ROUNDS,
      },
    ],
  },

  isPrivate: ({ options }) => options.getString('mode') === 'solo',

  run(interaction, app) {
    const { options } = interaction;
    const strikes = options.getInteger('strikes');
    const rounds = options.getInteger('rounds');
    const mode = options.getString('mode') ?? (rounds && rounds > 1 ? 'race' : 'together');
    if (rounds && rounds > 1 && mode !== 'race') return note(roundsNeedRace(rounds));
    if (mode === 'challenge' || mode === 'computer')
      return askForSecret(app, interaction, { mode, strikes, previousId: null });

    const difficulty = asDifficulty(options.getString('difficulty'));
    const category = readCategory(options.getString('category') ?? '') || null;
    const drawn = DRAWN_MODES.find((known) => known === mode) ?? 'together';
    return startRound(app, interaction, { mode: drawn, asked: { strikes, rounds, difficulty, category } });
  },

  async autocomplete(interaction, app) {
    const categories = await categoriesOf(app, actorOf(interaction).guildId);
    return suggest(matching([...categories, ANY], interaction.options.getFocused()));
  },

  controls: boardControls,
};
