// Turns the weekly champion on and off.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import { withManageRoles } from '../../src/discord/portal.js';
import { isPostable, POSTABLE } from '../../src/discord/reach.js';
import { note, openForm, type Reply } from '../../src/discord/reply.js';
import { chooseChampion, endOf, stopChampion } from '../../src/hosting/champion.js';
import { keepLanguage } from '../../src/play/place-language.js';
import { reigns } from '../../src/rules/champion.js';
import {
  championForm,
  championPart,
  championRefused,
  championScreen,
  type ChampionState,
  describeChoice,
  describeFault,
  ROLE_INPUT,
} from '../../src/hosting/views/champion.js';
import { IDS } from '../../src/views/ids.js';
import { lines } from '../../src/views/parts.js';
import { CHANNEL_INPUT } from '../../src/views/settings-panel.js';
import { changed } from '../../src/views/settings.js';
import { type Context, control } from '../context.js';
import { postableHere, privateThreadWarning, whatIsLacking } from './posting.js';
import { type PickedChannel, type Section, settingsOf, type Subcommand } from './subcommand.js';

const inviteOf = ({ app: { links }, actor }: Context): string =>
  links.inviteUrl ? withManageRoles(links.inviteUrl, actor.placeId) : '';

async function stateOf(context: Context): Promise<ChampionState> {
  const { champions } = context.app.store;
  const { placeId, at } = context.actor;
  const champion = await champions.find(placeId);
  return {
    champion,
    reigning: champion ? (await champions.crowns(placeId)).filter(reigns) : [],
    nextAt: champion ? Math.max(at, endOf(champion.week, (await settingsOf(context)).timeZone)) : at,
    inviteUrl: inviteOf(context),
  };
}

async function choose(context: Context, roleId: string, channel: PickedChannel | null | undefined): Promise<Reply> {
  const { app, actor, t } = context;
  const { placeId } = actor;
  const stored = await app.store.champions.find(placeId);
  const choice = { placeId, roleId, channelId: channel?.id ?? (stored?.roleId ? stored.channelId : actor.channelId) };
  const refuse = (why: string) => note(championRefused(t, why, choice));
  if (!app.hasBot(placeId)) return note(t('daily.settings.needsBot', { url: `<${inviteOf(context)}>` }));

  const where = channel ?? context.channelFacts(choice.channelId);
  if (where && !isPostable(where))
    return note(championRefused(t, t('daily.settings.badChannel'), { roleId, channelId: null }));
  const lacking = whatIsLacking(context, choice.channelId, { embeds: false });
  if (lacking) return refuse(lacking);
  const fault = await app.roles.faultOf(placeId, roleId, actor);
  if (fault) return refuse(lines(describeFault(t, fault, roleId, inviteOf(context)), t('champion.unchanged')));

  await keepLanguage(app, actor, null);
  const week = await chooseChampion(app, choice, actor.at);
  const nextAt = Math.max(actor.at, endOf(week, (await settingsOf(context)).timeZone));
  return note(changed(t, describeChoice(t, choice, nextAt), privateThreadWarning(context, choice.channelId)));
}

export const champion: Subcommand = {
  name: 'champion',
  define: (t) => ({
    description: t('commands.settings.champion.about'),
    options: [
      { type: Type.Role, name: 'role', description: t('commands.settings.champion.role'), required: true },
      {
        type: Type.Channel,
        name: 'channel',
        description: t('commands.settings.champion.channel'),
        channel_types: [...POSTABLE],
      },
    ],
  }),
  run: (options, context) => choose(context, options.getRole('role', true).id, options.getChannel('channel')),
};

export const championSection: Section = {
  show: async (context) => championPart(context.t, await stateOf(context)),
  controls: [
    control(IDS.champion, async (_interaction, _values, context) => {
      const state = await stateOf(context);
      const usual = { roleId: null, channelId: postableHere(context) };
      return note(championScreen(context.t, state, state.champion ?? usual));
    }),

    control(IDS.championForm, (interaction, offered, context) => {
      if (!interaction.isModalSubmit()) return openForm(championForm(context.t, offered));
      const { fields } = interaction;
      const roleId = fields.getSelectedRoles(ROLE_INPUT)?.firstKey();
      if (!roleId) return note(context.t('settings.nothingGiven'));
      return choose(context, roleId, fields.getSelectedChannels(CHANNEL_INPUT)?.first());
    }),

    control(IDS.championOff, async (_interaction, _values, { app, actor, t }) => {
      await stopChampion(app, actor.placeId, actor.at);
      return note(changed(t, t('champion.stopped')));
    }),

    control(IDS.championRetry, async (_interaction, _values, { app, actor, t }) => {
      await app.store.champions.wake(actor.placeId, actor.at);
      return note(changed(t, t('champion.retrying')));
    }),
  ],
};
