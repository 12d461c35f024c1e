import type { Command } from './context.js';
import { playDaily } from './controls/starts.js';

export const daily: Command = {
  name: 'daily',
  define: (t) => ({ description: t('commands.daily.about') }),
  isPrivate: () => true,
  run: (_interaction, context) => playDaily(context),
};
