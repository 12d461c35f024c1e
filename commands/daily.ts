import type { Command } from '../src/discord/handlers.js';
import type { App } from '../src/play/app.js';
import { playDaily } from '../src/play/daily.js';

export const daily: Command<App> = {
  definition: { name: 'daily', description: "Play today's word in private: the same for everyone here, one try each" },
  isPrivate: () => true,
  run: (interaction, app) => playDaily(app, interaction),
};
