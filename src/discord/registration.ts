import { isDeepStrictEqual } from 'node:util';
import { ApplicationCommandType, Routes, type APIApplicationCommand, type REST } from 'discord.js';
import { RETRY_MS, type Timers } from '../timers.js';
import { fieldOf } from '../untyped.js';
import { ask, explainFailure } from './api.js';
import type { CommandDefinition } from './handlers.js';
import type { CommandMentions } from './mentions.js';

/** Lists whose order means nothing. That of options and choices is what people see. */
const SETS = ['channel_types', 'file_types', 'contexts', 'integration_types'];

/**
 * Gives the commands as Discord then has them. It writes only when something differs, since Discord limits writes and
 * each one makes players' clients reload.
 */
export async function registerCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<APIApplicationCommand[]> {
  const registered = await readCommands(rest, applicationId);
  if (staleAmong(registered, definitions).length === 0) return registered;
  try {
    await rest.put(Routes.applicationCommands(applicationId), {
      body: [...definitions, ...registered.filter(isEntryPoint)],
    });
  } catch (error) {
    throw explainFailure(error, rest);
  }
  return readCommands(rest, applicationId);
}

/** Learns the commands' ids in a process that does not register them, and looks again until the one that does has. */
export function followRegistration(
  parts: { readonly rest: REST; readonly timers: Timers; readonly mentions: CommandMentions },
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<void> {
  const { rest, timers, mentions } = parts;
  return timers.persist('The slash commands could not be read', async () => {
    const registered = await readCommands(rest, applicationId);
    mentions.learn(registered);
    if (staleAmong(registered, definitions).length === 0) return;
    timers.poll('registration', RETRY_MS, () => followRegistration(parts, applicationId, definitions));
  });
}

/** The names of the commands that Discord lacks, has in another form, or has although the bot does not. */
export async function findStaleCommands(
  rest: REST,
  applicationId: string,
  definitions: readonly CommandDefinition[],
): Promise<string[]> {
  return staleAmong(await readCommands(rest, applicationId), definitions);
}

const readCommands = (rest: REST, applicationId: string): Promise<APIApplicationCommand[]> =>
  ask(rest, Routes.applicationCommands(applicationId), new URLSearchParams({ with_localizations: 'true' }));

/** Discord makes this command for an application with Activities, and refuses any list that leaves it out. */
const isEntryPoint = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.PrimaryEntryPoint;

function staleAmong(registered: readonly APIApplicationCommand[], definitions: readonly CommandDefinition[]): string[] {
  const changed = definitions.filter((ours) => !registered.some((theirs) => isSameCommand(ours, theirs)));
  const leftOver = registered.filter(
    (theirs) => !isEntryPoint(theirs) && !definitions.some((ours) => keyOf(ours) === keyOf(theirs)),
  );
  return [...changed, ...leftOver].map(({ name }) => name);
}

/** A name is unique only among the commands of one type. */
const keyOf = ({ type = ApplicationCommandType.ChatInput, name }: CommandDefinition | APIApplicationCommand): string =>
  `${type} ${name}`;

function isSameCommand(ours: CommandDefinition, theirs: APIApplicationCommand): boolean {
  const essence = (command: CommandDefinition | APIApplicationCommand): unknown =>
    normalised({
      name: command.name,
      name_localizations: command.name_localizations,
      description: fieldOf(command, 'description'),
      description_localizations: command.description_localizations,
      options: fieldOf(command, 'options'),
      permissions: command.default_member_permissions,
      nsfw: command.nsfw,
      // Where a definition leaves these out, Discord fills them in from the application's own settings.
      contexts: ours.contexts && command.contexts,
      integration_types: ours.integration_types && command.integration_types,
    });
  return keyOf(ours) === keyOf(theirs) && isDeepStrictEqual(essence(ours), essence(theirs));
}

/** To Discord, a field that is false, null or empty is the same as one left out, and it may answer with either. */
function normalised(value: unknown): unknown {
  if (value === null || value === false) return undefined;
  if (typeof value === 'string') return value.trim() || undefined;
  if (typeof value !== 'object') return value;
  const fields = Object.keys(value)
    .map((name) => [name, normalised(significantPart(value, name))] as const)
    .filter(([, field]) => field !== undefined);
  return fields.length > 0 ? Object.fromEntries(fields) : undefined;
}

/** Leaves out the order of a set, and the translations that say what the default says. */
function significantPart(owner: object, name: string): unknown {
  const field = fieldOf(owner, name);
  if (name.endsWith('_localized')) return undefined;
  if (SETS.includes(name) && Array.isArray(field)) return [...new Set(field.map(String))].sort();
  if (!name.endsWith('_localizations') || typeof field !== 'object' || field === null) return field;
  const original = normalised(fieldOf(owner, name.replace('_localizations', '')));
  return Object.fromEntries(Object.entries(field).filter(([, text]) => normalised(text) !== original));
}
