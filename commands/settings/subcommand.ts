import type {
  APIApplicationCommandSubcommandOption,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
} from 'discord.js';
import { type Choice, note, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/languages/catalogue.js';
import type { Settings } from '../../src/rules/place.js';
import { settingsMessage } from '../../src/views/settings.js';
import type { Context } from '../context.js';

/** One part of /settings. It runs only for a manager, in a server. */
export interface Subcommand {
  readonly name: string;
  readonly define: (t: Translate) => Pick<APIApplicationCommandSubcommandOption, 'description' | 'options'>;
  readonly run: (options: ChatInputCommandInteraction['options'], context: Context) => Promise<Reply>;
  /** For its options with autocomplete. */
  readonly suggestions?: (
    options: AutocompleteInteraction['options'],
    context: Context,
  ) => Choice[] | Promise<Choice[]>;
}

export const settingsOf = ({ app, actor }: Context): Promise<Settings> => app.store.places.settings(actor.placeId);

export const show = ({ actor, t }: Context, settings: Settings, content?: string): Reply =>
  note(settingsMessage(t, { ...settings, language: settings.language ?? actor.bringsLanguage }, content));

/** Saves a change, and shows the settings as they now stand. */
export async function save(
  context: Context,
  edit: (current: Settings) => Partial<Settings>,
  confirmation = context.t('settings.saved'),
): Promise<Reply> {
  return show(context, await context.app.store.places.change(context.actor.placeId, edit), confirmation);
}
