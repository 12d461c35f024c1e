import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, Routes, type APIApplicationCommand, type REST } from 'discord.js';
import { ask, explainFailure } from './api.js';
import type { CommandDefinition } from './handlers.js';

/** Writes only when something differs, since Discord limits writes and each one makes players' clients reload. */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<void> {
  if ((await findStaleCommands(rest, applicationId, definitions)).length === 0) return;
  try {
    await rest.put(Routes.applicationCommands(applicationId), { body: definitions });
  } catch (error) {
    throw explainFailure(error, rest);
  }
}

/** The names of the commands that Discord lacks, has in another form, or has although the bot does not. */
export async function findStaleCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<string[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = await ask<APIApplicationCommand[]>(rest, Routes.applicationCommands(applicationId), query);
  const changed = definitions.filter((ours) => !registered.some((theirs) => isSameCommand(ours, theirs)));
  const leftOver = registered.filter((theirs) => !definitions.some((ours) => ours.name === theirs.name));
  return [...changed, ...leftOver].map(({ name }) => name);
}

function isSameCommand(ours: CommandDefinition, theirs: APIApplicationCommand): boolean {
  const essence = (command: CommandDefinition | APIApplicationCommand): unknown =>
    withoutDefaults({
      type: command.type ?? ApplicationCommandType.ChatInput,
      name: command.name,
      names: command.name_localizations,
      description: command.description,
      descriptions: command.description_localizations,
      options: command.options,
      permissions: command.default_member_permissions,
      nsfw: command.nsfw,
      // Where a definition leaves these out, Discord fills them in from the application's own settings.
      contexts: ours.contexts && command.contexts?.toSorted(),
      installs: ours.integration_types && command.integration_types?.toSorted(),
    });
  return ours.name === theirs.name && isDeepStrictEqual(essence(ours), essence(theirs));
}

/** To Discord, a field that is false, null or empty is the same as one left out, and it may answer with either. */
function withoutDefaults(value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value !== 'object') return value;
  const fields = Object.entries(value)
    .map(([name, field]) => [name, withoutDefaults(field)] as const)
    .filter(([name, field]) => field !== undefined && !name.endsWith('_localized'));
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}
