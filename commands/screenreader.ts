import { ApplicationCommandOptionType as Type } from 'discord.js';
import { note } from '../src/discord/reply.js';
import type { Command } from './context.js';

export const screenreader: Command = {
  name: 'screenreader',
  define: (t) => ({
    description: t('spoken.command.about'),
    options: [{ type: Type.Boolean, name: 'on', description: t('spoken.command.on') }],
  }),

  isPrivate: () => true,

  async run({ options }, { app, actor, t }) {
    const screenReader = options.getBoolean('on') ?? true;
    await app.store.people.choose(actor.id, { screenReader });
    return note(t(screenReader ? 'spoken.on' : 'spoken.off'));
  },
};
