import { draw } from '../src/boards/draw.js';
import { postBoard } from '../src/boards/posting.js';
import { startDaily } from '../src/play/start.js';
import { isRefusal } from '../src/rules/refusal.js';
import { type Command, refuse } from './context.js';

export const daily: Command = {
  name: 'daily',
  define: (t) => ({ description: t('commands.daily.about') }),
  isPrivate: () => true,

  async run(_interaction, context) {
    const { app, actor } = context;
    const started = await startDaily(app, actor, 'daily');
    if (isRefusal(started)) return refuse(context, started);
    return postBoard(app, started.session, await draw(app, started.session));
  },
};
