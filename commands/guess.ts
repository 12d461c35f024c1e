import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../src/discord/reply.js';
import { typeGuess } from '../src/play/typed-guess.js';
import { isRefusal } from '../src/rules/refusal.js';
import { whichBoard } from '../src/views/notes.js';
import { type Command, refuse } from './context.js';
import { postChange } from './controls/round.js';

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
    if (outcome.length === 0) return refuse(context, { refused: 'no-game' });
    return note(whichBoard(t, outcome, text));
  },
};
