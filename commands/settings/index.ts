import { type BaseInteraction, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import type { Command } from '../../src/discord/handlers.js';
import { matching } from '../../src/discord/options.js';
import { note, suggest, update } from '../../src/discord/reply.js';
import type { App } from '../../src/play/app.js';
import { SETTINGS_NOTES } from '../../src/views/settings.js';
import { wordLists } from './lists.js';
import { moderation } from './moderation.js';
import { preferences } from './preferences.js';

const SUBCOMMANDS = [...preferences, ...wordLists, ...moderation];

const named = (name: string) => SUBCOMMANDS.find(({ definition }) => definition.name === name);

/** Checked here too, because a server can override who is offered the command. */
const mayManage = ({ memberPermissions }: BaseInteraction): boolean =>
  memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;

export const settings: Command<App> = {
  definition: {
    name: 'settings',
    description: 'Set up hangman for this server',
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    contexts: [InteractionContextType.Guild],
    options: SUBCOMMANDS.map(({ definition }) => definition),
  },

  isPrivate: () => true,

  run(interaction, app) {
    const subcommand = named(interaction.options.getSubcommand());
    if (!subcommand || !interaction.inGuild() || !mayManage(interaction)) return note(SETTINGS_NOTES.managersOnly);
    return subcommand.run(interaction, app);
  },

  async autocomplete(interaction, app) {
    if (!interaction.inGuild() || !mayManage(interaction)) return suggest([]);
    const values = await named(interaction.options.getSubcommand())?.suggestions?.(app, interaction.guildId);
    return suggest(matching(values ?? [], interaction.options.getFocused()));
  },

  controls: {
    // The button names the season that it starts, so a second tap starts no other.
    async season(interaction, [number], app) {
      if (!interaction.inGuild() || !mayManage(interaction)) return note(SETTINGS_NOTES.managersOnly);
      const { season } = await app.store.servers.change(interaction.guildId, (current) => ({
        season: Number(number) === current.season + 1 ? current.season + 1 : current.season,
      }));
      return update({ content: SETTINGS_NOTES.seasonBegun(season) });
    },
  },
};
