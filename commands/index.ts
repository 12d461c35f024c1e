import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { CommandDefinition } from '../src/discord/handlers.js';
import { localised } from '../src/discord/localisation.js';
import { ENGLISH, LANGUAGES, readSentences, sentencesIn } from '../src/languages/language.js';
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

/** As they are registered, in every language. Discord's defaults for where a command works are unclear, so we say. */
export function definitions(): CommandDefinition[] {
  const others = LANGUAGES.filter((language) => language !== ENGLISH).map(readSentences);
  return commands.map(({ name, define }) => {
    const definition = {
      name,
      contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
      integration_types: [ApplicationIntegrationType.GuildInstall],
      ...define(sentencesIn(ENGLISH)),
    };
    return localised(
      definition,
      others.map((t) => [t.language, { name, ...define(t) }]),
    );
  });
}
