import {
  ApplicationCommandOptionType as Type,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import { note, suggest, update } from '../../src/discord/reply.js';
import { unrank, winnersOf } from '../../src/hosting/champion.js';
import { periodKey } from '../../src/rules/calendar.js';
import { seasonWon } from '../../src/hosting/views/champion.js';
import { lines } from '../../src/views/parts.js';
import { IDS } from '../../src/views/ids.js';
import { managersOnly } from '../../src/views/settings.js';
import { type Command, mayManage } from '../context.js';
import { activity } from './activity.js';
import { autoplay } from './autoplay.js';
import { champion } from './champion.js';
import { channels } from './channels.js';
import { dailyPost } from './daily-post.js';
import { weeklyEvent } from './events.js';
import { listControls, wordLists } from './lists.js';
import { moderation } from './moderation.js';
import { overview, panelControls } from './panel.js';
import { preferences } from './preferences.js';
import { removeWord } from './remove-word.js';
import { review, reviewControls } from './review.js';
import { managersControl } from './subcommand.js';
import { timeZone } from './time-zone.js';

const SUBCOMMANDS = [
  overview,
  ...preferences,
  timeZone,
  channels,
  autoplay,
  dailyPost,
  weeklyEvent,
  champion,
  activity,
  ...wordLists,
  removeWord,
  review,
  ...moderation,
];

const named = (name: string) => SUBCOMMANDS.find((subcommand) => subcommand.name === name);

export const settings: Command = {
  name: 'settings',
  define: (t) => ({
    description: t('commands.settings.about'),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options: SUBCOMMANDS.map(({ name, define }) => ({ type: Type.Subcommand, name, ...define(t) })),
  }),

  isPrivate: () => true,

  run(interaction, context) {
    const subcommand = named(interaction.options.getSubcommand());
    if (!subcommand || !mayManage(interaction)) return note(managersOnly(context.t));
    return subcommand.run(interaction.options, context);
  },

  async autocomplete(interaction, context) {
    const { options } = interaction;
    const subcommand = mayManage(interaction) ? named(options.getSubcommand()) : undefined;
    return suggest((await subcommand?.suggestions?.(options, context)) ?? []);
  },

  controls: [
    ...listControls,
    ...panelControls,
    ...reviewControls,

    // The button names the season that it starts, so a second tap starts no other.
    managersControl(IDS.season, async (_interaction, { next }, { app, actor, t }) => {
      const { season } = await app.store.places.change(actor.placeId, (current) => ({
        season: next === current.season + 1 ? current.season + 1 : current.season,
      }));
      const begun = t('settings.newSeason.begun', { season });
      const { placeId, at } = actor;
      await app.store.champions.wake(placeId, at);
      // The season has begun, whether or not Discord says who is still here.
      const period = periodKey('season', { day: '', season: season - 1 });
      const winners = app.hasBot(placeId) ? await winnersOf(app, placeId, period).catch(() => []) : [];
      return update({ content: lines(begun, winners.length > 0 && seasonWon(t, season - 1, winners)) });
    }),

    managersControl(IDS.unrank, async (_interaction, { userId }, { app, actor, t }) => {
      await unrank(app, actor.placeId, userId, actor.at);
      return update({ content: t('settings.unrank.done') });
    }),
  ],
};
