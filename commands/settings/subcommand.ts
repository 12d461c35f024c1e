import type { APIApplicationCommandSubcommandOption, ChatInputCommandInteraction } from 'discord.js';
import { note, type Reply } from '../../src/discord/reply.js';
import type { App } from '../../src/play/app.js';
import type { Settings } from '../../src/rules/settings.js';
import { SETTINGS_NOTES, settingsMessage } from '../../src/views/settings.js';

/** One part of /settings. It runs only for a manager, in a server. */
export interface Subcommand {
  readonly definition: APIApplicationCommandSubcommandOption;
  readonly run: (interaction: ChatInputCommandInteraction<'cached' | 'raw'>, app: App) => Promise<Reply>;
  /** All the values of its one option with autocomplete. */
  readonly suggestions?: (app: App, guildId: string) => readonly string[] | Promise<readonly string[]>;
}

/** Saves a change, and shows the settings as they now stand. */
export async function save(app: App, guildId: string, edit: (current: Settings) => Partial<Settings>): Promise<Reply> {
  return note(settingsMessage(await app.store.servers.change(guildId, edit), SETTINGS_NOTES.saved));
}
