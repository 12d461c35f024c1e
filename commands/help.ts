import { note } from '../src/discord/reply.js';
import { helpMessage } from '../src/views/help.js';
import type { Command } from './context.js';

export const help: Command = {
  name: 'help',
  define: (t) => ({ description: t('commands.help.about') }),
  isPrivate: () => true,
  run: (_interaction, { app, t }) => note(helpMessage(t, app.links)),
};
