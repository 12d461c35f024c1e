import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note, type Reply } from '../src/discord/reply.js';
import { boardsOf } from '../src/play/sessions.js';
import { unquoted } from '../src/rules/alphabet.js';
import { isStage } from '../src/rules/contest.js';
import { whichBoard } from '../src/views/notes.js';
import { clip } from '../src/views/text.js';
import { type Command, type Context, refuse } from './context.js';
import { postGuess } from './controls/round.js';
import { described } from './options.js';

/** What a custom id has room for beside a round's id. No word is as long. */
const MAX_CARRIED_LENGTH = 45;
/** Discord allows five buttons in a row. */
const MOST_BOARDS = 5;

async function aimAndPlay(context: Context, text: string): Promise<Reply> {
  const { app, actor, t } = context;
  const boards = await boardsOf(app, actor);
  const rounds = boards.flatMap((board) => (isStage(board) ? [] : board));
  const [round] = rounds;
  if (!round) return boards.length > 0 ? refuse(context, { refused: 'join-first' }) : note(t('notes.noRound'));
  if (rounds.length === 1) return postGuess(context, round.id, text);
  const carried = clip(unquoted(text), MAX_CARRIED_LENGTH);
  return note(whichBoard(t, rounds.slice(-MOST_BOARDS), carried));
}

export const guess: Command = {
  definition: {
    name: 'guess',
    ...described('commands.guess.about'),
    options: [
      { type: Type.String, name: 'text', ...described('commands.guess.text'), required: true, max_length: 200 },
    ],
  },

  // Anyone can read the options under a public "thinking", and the guess may be today's word.
  isPrivate: () => true,

  // A stage that falls due waits for this lock, so a guess that came in time finds its board open.
  run: ({ options }, context) =>
    context.app.locks.share(`typing:${context.actor.placeId}`, () =>
      aimAndPlay(context, options.getString('text', true)),
    ),
};
