// Who may do what, and where.
import { ApplicationCommandOptionType as Type, ChannelType } from 'discord.js';
import { note } from '../../src/discord/reply.js';
import { statsIn } from '../../src/play/stats.js';
import { MAX_CHANNELS } from '../../src/rules/place.js';
import { confirmUnrank } from '../../src/views/settings.js';
import { plain } from '../../src/views/text.js';
import { block, unblock } from './block.js';
import { save, settingsOf, type Subcommand } from './subcommand.js';

const without = (items: readonly string[], unwanted: string | undefined): string[] =>
  items.filter((item) => item !== unwanted);
const including = (items: readonly string[], wanted: string | undefined): string[] => [
  ...without(items, wanted),
  ...(wanted ? [wanted] : []),
];

const role: Subcommand = {
  name: 'role',
  define: (t) => ({
    description: t('commands.settings.role.about'),
    options: [{ type: Type.Role, name: 'role', description: t('commands.settings.role.role') }],
  }),
  run: (options, context) => save(context, () => ({ supplierRoleId: options.getRole('role')?.id ?? null })),
};

const channels: Subcommand = {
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

  async run(options, context) {
    if (options.getChannel('add')?.type === ChannelType.GuildCategory) return note(context.t('settings.noCategory'));
    const edit = (ids: readonly string[]): string[] =>
      including(
        without(options.getBoolean('everywhere') ? [] : ids, options.getChannel('remove')?.id),
        options.getChannel('add')?.id,
      );
    const { channelIds } = await settingsOf(context);
    if (edit(channelIds).length > MAX_CHANNELS)
      return note(context.t('settings.tooManyChannels', { most: MAX_CHANNELS }));
    return save(context, (current) => ({ channelIds: edit(current.channelIds) }));
  },
};

const unrank: Subcommand = {
  name: 'unrank',
  define: (t) => ({
    description: t('commands.settings.unrank.about'),
    options: [{ type: Type.User, name: 'member', description: t('commands.settings.unrank.member'), required: true }],
  }),

  async run(options, { app, actor: { placeId, at }, t }) {
    const { id, displayName } = options.getUser('member', true);
    const name = (await app.store.members.find(placeId, id))?.name ?? displayName;
    const { played, rating, titles } = await statsIn(app, placeId, id, at);
    const isRanked = played > 0 || rating !== null || titles > 0;
    return note(isRanked ? confirmUnrank(t, id, name) : t('settings.unrank.notRanked', { name: plain(name, 32) }));
  },
};

export const moderation = [role, channels, block, unblock, unrank];
