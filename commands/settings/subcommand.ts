// What the parts of /settings are, and what they share.
import {
  type APIApplicationCommandSubcommandOption,
  type AutocompleteInteraction,
  type ChannelType,
  type ChatInputCommandInteraction,
} from 'discord.js';
import type { CustomId } from '../../src/discord/custom-id.js';
import type { Control } from '../../src/discord/handlers.js';
import { type Choice, note, type Reply } from '../../src/discord/reply.js';
import type { Translate } from '../../src/languages/catalogue.js';
import type { Settings } from '../../src/rules/place.js';
import type { PanelPart } from '../../src/views/settings-panel.js';
import { changed, describeChanges, managersOnly } from '../../src/views/settings.js';
import { type Context, control, type Handler, mayManage } from '../context.js';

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

/** One part of the panel. */
export interface Section {
  readonly show: (context: Context, settings: Settings) => PanelPart | Promise<PanelPart>;
  /** They run only for a manager. Each answers as its subcommand does, and the panel shows that note in itself. */
  readonly controls?: readonly Control<Context>[];
}

/** From an option or a select. */
export interface PickedChannel {
  readonly id: string;
  readonly type: ChannelType;
}

export const managersControl = <Values>(id: CustomId<Values>, handle: Handler<Values>) =>
  control(id, (interaction, values, context) =>
    mayManage(interaction) ? handle(interaction, values, context) : note(managersOnly(context.t)),
  );

export const settingsOf = ({ app, actor }: Context): Promise<Settings> => app.store.places.settings(actor.placeId);

/** Saves a change, and answers with a sentence for each setting that it names, and then `more`. */
export async function save(
  { app, actor, t }: Context,
  edit: (current: Settings) => Partial<Settings>,
  more?: string,
): Promise<Reply> {
  let change: Partial<Settings> = {};
  await app.store.places.change(actor.placeId, (current) => (change = edit(current)));
  return note(changed(t, ...describeChanges(t, change), more));
}
