import type { Command } from '../src/discord/handlers.js';
import { note } from '../src/discord/reply.js';
import { HELP } from '../src/views/help.js';

export const help: Command = {
  definition: { name: 'help', description: 'The commands, the rules and how points work' },
  isPrivate: () => true,
  run: () => note(HELP),
};
