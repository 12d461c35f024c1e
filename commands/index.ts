import {
  ApplicationCommandType,
  ApplicationIntegrationType as Install,
  InteractionContextType as Where,
} from 'discord.js';
import type { CommandDefinition } from '../src/discord/handlers.js';
import { localised } from '../src/discord/localisation.js';
import { ENGLISH, LANGUAGES, readSentences, sentencesIn } from '../src/languages/language.js';
import { addword } from './addword.js';
import { arraymath } from './arraymath.js';
import { challenge } from './challenge.js';
import type { Command, MemberCommand } from './context.js';
import { daily } from './daily.js';
import { digits } from './digits.js';
import { duel } from './duel.js';
import { guess } from './guess.js';
import { hangman } from './hangman.js';
import { help } from './help/index.js';
import { homework } from './homework.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { privacy } from './privacy.js';
import { screenreader } from './screenreader.js';
import { settings } from './settings/index.js';
import { stats } from './stats.js';
import { tournament } from './tournament.js';

export const commands: readonly Command[] = [
  hangman,
  guess,
  daily,
  learn,
  homework,
  duel,
  tournament,
  digits,
  arraymath,
  leaderboard,
  stats,
  addword,
  help,
  screenreader,
  settings,
  privacy,
];

export const memberCommands: readonly MemberCommand[] = [challenge];

/**
 * As they are registered, in every language, for the kinds of install that the portal allows. Discord's defaults for
 * where a command works are unclear, so we say.
 */
export function definitions(installs: readonly Install[]): CommandDefinition[] {
  const [english, others] = [sentencesIn(ENGLISH), LANGUAGES.filter((code) => code !== ENGLISH).map(readSentences)];
  const onAccounts = installs.includes(Install.UserInstall);
  const anywhere = {
    contexts: [Where.Guild, Where.BotDM, ...(onAccounts ? [Where.PrivateChannel] : [])],
    integration_types: [...installs],
  };
  const slash = commands.map(({ name, define }) =>
    localised(
      { name, ...anywhere, ...define(english) },
      others.map((t) => [t.language, { name, ...define(t) }]),
    ),
  );
  const menu = memberCommands.map(({ name, label }) =>
    localised(
      { name, type: ApplicationCommandType.User as const, ...anywhere },
      others.map((t) => [t.language, { name: label(t) }]),
    ),
  );
  return [...slash.filter((one) => one.integration_types.every((install) => installs.includes(install))), ...menu];
}
