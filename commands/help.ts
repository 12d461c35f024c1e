import { note, update } from '../src/discord/reply.js';
import { helpMessage, TOPICS } from '../src/views/help.js';
import type { Command } from './context.js';

export const help: Command = {
  name: 'help',
  define: (t) => ({ description: t('commands.help.about') }),
  isPrivate: () => true,
  run: (_interaction, { app, t }) => note(helpMessage(t, 'start', app.links)),

  controls: {
    help(interaction, _parts, { app, t }) {
      const topic = TOPICS.find((name) => interaction.isStringSelectMenu() && interaction.values.includes(name));
      return update(helpMessage(t, topic ?? 'start', app.links));
    },
  },
};
