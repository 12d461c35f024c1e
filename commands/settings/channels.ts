// Which channels have games.
import { ApplicationCommandOptionType as Type, ChannelType } from 'discord.js';
import { note, type Reply } from '../../src/discord/reply.js';
import { MAX_CHANNELS } from '../../src/rules/place.js';
import { strandedPost } from '../../src/views/daily-post-settings.js';
import { IDS } from '../../src/views/ids.js';
import { channelsPart } from '../../src/views/settings-panel.js';
import { present } from '../../src/views/parts.js';
import { type Context, control } from '../context.js';
import { type PickedChannel, save, type Section, settingsOf, type Subcommand } from './subcommand.js';

/** Allows the `added` channels, and those of the present ones that `stays` keeps. */
async function chooseChannels(
  context: Context,
  added: readonly PickedChannel[],
  stays: (id: string) => boolean,
): Promise<Reply> {
  const { app, actor, t } = context;
  if (added.some(({ type }) => type === ChannelType.GuildCategory)) return note(t('settings.noCategory'));
  const edit = (ids: readonly string[]): string[] => [...new Set([...ids.filter(stays), ...added.map(({ id }) => id)])];
  const wanted = edit((await settingsOf(context)).channelIds);
  if (wanted.length > MAX_CHANNELS) return note(t('settings.tooManyChannels', { most: MAX_CHANNELS }));
  const warning = strandedPost(t, await app.store.dailyPosts.find(actor.placeId), wanted);
  const reply = await save(context, ({ channelIds }) => ({ channelIds: edit(channelIds) }), warning);
  await app.store.waiters.wakeAll(actor.placeId, actor.at);
  return reply;
}

export const channels: Subcommand = {
  name: 'channels',
  define: (t) => ({
    description: t('commands.settings.channels.about'),
    options: [
      // Discord's published schema has no media channel, so only giving no `channel_types` is sure to offer it.
      { type: Type.Channel, name: 'add', description: t('commands.settings.channels.add') },
      { type: Type.Channel, name: 'remove', description: t('commands.settings.channels.remove') },
      { type: Type.Boolean, name: 'everywhere', description: t('commands.settings.channels.everywhere') },
    ],
  }),
  run: async (options, context) =>
    options.data[0]?.options?.length
      ? chooseChannels(
          context,
          present([options.getChannel('add')]),
          (id) => !options.getBoolean('everywhere') && id !== options.getChannel('remove')?.id,
        )
      : note(context.t('settings.nothingGiven')),
};

export const channelsSection: Section = {
  show: ({ t }, { channelIds }) => channelsPart(t, channelIds),
  controls: [
    control(IDS.gameChannels, (interaction, _values, context) =>
      interaction.isChannelSelectMenu()
        ? chooseChannels(context, [...interaction.channels.values()], () => false)
        : note(context.t('settings.nothingGiven')),
    ),
  ],
};
