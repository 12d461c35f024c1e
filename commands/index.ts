import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { CommandDefinition } from '../src/discord/handlers.js';
import { arraymath } from './arraymath.js';
import type { Command } from './context.js';
import { daily } from './daily.js';
import { digits } from './digits.js';
import { guess } from './guess.js';
import { hangman } from './hangman.js';
import { help } from './help.js';
import { leaderboard } from './leaderboard.js';
import { privacy } from './privacy.js';
import { settings } from './settings/index.js';
import { stats } from './stats.js';

export const commands: readonly Command[] = [
  hangman,
  guess,
  daily,
  digits,
  arraymath,
  leaderboard,
  stats,
  help,
  settings,
  privacy,
];

/** As they are registered. Discord's own defaults for these two are unclear, so both are always given. */
export const definitions: readonly CommandDefinition[] = commands.map(({ definition }) => ({
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
  ...definition,
}));
