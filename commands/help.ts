import { note } from '../src/discord/reply.js';
import { helpMessage } from '../src/views/help.js';
import type { Command } from './context.js';
import { described } from './options.js';

export const help: Command = {
  definition: { name: 'help', ...described('commands.help.about') },
  isPrivate: () => true,
  run: (_interaction, { app, t }) => note(helpMessage(t, app.links)),
};
