import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../src/discord/reply.js';
import { typeGuess } from '../src/play/typed-guess.js';
import { unquoted } from '../src/rules/alphabet.js';
import { isRefusal } from '../src/rules/refusal.js';
import { whichBoard } from '../src/views/notes.js';
import { clip } from '../src/views/text.js';
import { type Command, refuse } from './context.js';
import { postChange } from './controls/round.js';

/** What a custom id has room for beside a round's id. No word is as long. */
const MAX_CARRIED_LENGTH = 45;
/** Discord allows five buttons in a row. */
const MOST_BOARDS = 5;

export const guess: Command = {
  name: 'guess',
  define: (t) => ({
    description: t('commands.guess.about'),
    options: [
      { type: Type.String, name: 'text', description: t('commands.guess.text'), required: true, max_length: 200 },
    ],
  }),

  // Anyone can read the options under a public "thinking", and the guess may be today's word.
  isPrivate: () => true,

  async run({ options }, context) {
    const { app, actor, t } = context;
    const text = options.getString('text', true);
    const outcome = await typeGuess(app, actor, text);
    if (!Array.isArray(outcome)) return isRefusal(outcome) ? refuse(context, outcome) : postChange(context, outcome);
    if (outcome.length === 0) return note(t('notes.noRound'));
    return note(whichBoard(t, outcome.slice(-MOST_BOARDS), clip(unquoted(text), MAX_CARRIED_LENGTH)));
  },
};
