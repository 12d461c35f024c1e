import { ApplicationCommandOptionType as Type } from 'discord.js';
import { both, LIST_LENGTH } from '../src/arraymath/products.js';
import { DECIMAL_MARKS } from '../src/arraymath/reader/list.js';
import type { Command } from '../src/discord/handlers.js';
import { note, post } from '../src/discord/reply.js';
import { english } from '../src/languages/language.js';
import type { App } from '../src/play/app.js';
import { described } from './options.js';

export const arraymath: Command<App> = {
  definition: {
    name: 'arraymath',
    ...described('arraymath.command.description'),
    options: [
      { type: Type.Attachment, name: 'x', ...described('arraymath.command.x'), required: true },
      { type: Type.Attachment, name: 'y', ...described('arraymath.command.y'), required: true },
      { type: Type.Boolean, name: 'all', ...described('arraymath.command.all', { limit: LIST_LENGTH }) },
      {
        type: Type.String,
        name: 'decimal',
        ...described('arraymath.command.decimal'),
        choices: DECIMAL_MARKS.map((value) => ({ name: english().t(`arraymath.command.${value}`), value })),
      },
      { type: Type.String, name: 'column', ...described('arraymath.command.column'), max_length: 200 },
    ],
  },

  async run({ user, options, attachmentSizeLimit }, { apiUrl, log }) {
    // Most starts never need the queue and its pool.
    const { answerArrayMath } = await import('../src/arraymath/answer.js');
    const request = {
      userId: user.id,
      files: both((side) => options.getAttachment(side, true)),
      all: options.getBoolean('all') ?? false,
      mark: DECIMAL_MARKS.find((mark) => mark === options.getString('decimal')),
      column: options.getString('column') ?? undefined,
      maxUploadBytes: attachmentSizeLimit,
    };
    const answer = await answerArrayMath(request, { t: english().t, mayQuote: () => true, apiUrl, log });
    return 'refusal' in answer ? note(answer.refusal) : post(answer.message);
  },
};
