import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { Command } from '../src/discord/handlers.js';
import { choices } from '../src/discord/options.js';
import type { App } from '../src/play/app.js';
import { LIST_LENGTH } from '../src/rules/array-math.js';
import { DECIMAL_MARKS } from '../src/rules/numbers/list.js';

export const arraymath: Command<App> = {
  definition: {
    name: 'arraymath',
    description: 'Multiply two lists of numbers, and take the square root of the sum',
    options: [
      {
        type: Type.Attachment,
        name: 'x',
        description: 'A text file with a list of numbers',
        required: true,
      },
      {
        type: Type.Attachment,
        name: 'y',
        description: 'A second list, just as long',
        required: true,
      },
      {
        type: Type.Boolean,
        name: 'all',
        description: `Use every number, not only the first ${LIST_LENGTH}, and attach the table as CSV`,
      },
      {
        type: Type.String,
        name: 'decimal',
        description: 'The decimal mark in your files: point as in 1,000.5, or comma as in 1.000,5',
        choices: choices(DECIMAL_MARKS),
      },
    ],
  },

  async run(interaction, app) {
    // The number reader is large, and most starts never need it.
    const { multiplyFiles } = await import('../src/play/array-math.js');
    return multiplyFiles(app, interaction);
  },
};
