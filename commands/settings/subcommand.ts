import type { APIApplicationCommandSubcommandOption, ChatInputCommandInteraction } from 'discord.js';
import { note, type Reply } from '../../src/discord/reply.js';
import type { Settings } from '../../src/rules/place.js';
import { settingsMessage } from '../../src/views/settings.js';
import type { Context } from '../context.js';

/** One part of /settings. It runs only for a manager, in a server. */
export interface Subcommand {
  readonly definition: APIApplicationCommandSubcommandOption;
  readonly run: (options: ChatInputCommandInteraction['options'], context: Context) => Promise<Reply>;
  /** For its one option with autocomplete. */
  readonly suggestions?: (typed: string, context: Context) => readonly string[] | Promise<readonly string[]>;
}

export const settingsOf = ({ app, actor }: Context): Promise<Settings> => app.store.places.settings(actor.placeId);

/** Saves a change, and shows the settings as they now stand. */
export async function save(
  { app, actor, t }: Context,
  edit: (current: Settings) => Partial<Settings>,
  confirmation = t('settings.saved'),
): Promise<Reply> {
  return note(settingsMessage(t, await app.store.places.change(actor.placeId, edit), confirmation));
}
