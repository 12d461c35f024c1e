import { ApplicationCommandOptionType as Type } from 'discord.js';
import { nicknameOf } from '../src/discord/actor.js';
import { note, post } from '../src/discord/reply.js';
import { statsEverywhere, statsIn } from '../src/play/stats.js';
import { kindOf } from '../src/rules/place.js';
import { IDS } from '../src/views/ids.js';
import { statsDetails, statsMessage } from '../src/views/stats.js';
import { nameOf, plain } from '../src/views/text.js';
import { type Command, control, publicSentences } from './context.js';

export const stats: Command = {
  name: 'stats',
  define: (t) => ({
    description: t('commands.stats.about'),
    options: [
      { type: Type.User, name: 'member', description: t('commands.stats.member') },
      { type: Type.Boolean, name: 'everywhere', description: t('commands.stats.everywhere') },
    ],
  }),

  isPrivate: ({ options }) => options.getBoolean('everywhere') ?? false,

  async run({ options }, context) {
    const { app, actor, t } = context;
    const { placeId, at } = actor;
    const other = options.getUser('member');
    const { id, name } = other
      ? { id: other.id, name: nicknameOf(options.getMember('member')) ?? other.displayName }
      : actor;
    const subject = { userId: id, name: plain(name, 32), scope: 'here' } as const;
    if (options.getBoolean('everywhere')) {
      if (id !== actor.id) return note(t('ranks.stats.everywhereIsOwn'));
      return note(statsMessage(t, { ...subject, scope: 'everywhere' }, await statsEverywhere(app, id, at)));
    }
    if (id !== actor.id && !kindOf(placeId).shared) return note(t('ranks.stats.onlyOwn'));

    await app.store.members.rename({ id, name, placeId });
    return post(statsMessage(await publicSentences(context), subject, await statsIn(app, placeId, id, at)));
  },

  controls: [
    control(IDS.stats, async (_interaction, { scope, userId: asked }, { app, actor, t }) => {
      const { placeId, at } = actor;
      // A record from all places is only ever shown to its owner.
      const userId = scope === 'here' ? asked : actor.id;
      const names = (await app.store.members.names(placeId, [userId])).set(actor.id, actor.name);
      const record = await (scope === 'here' ? statsIn(app, placeId, userId, at) : statsEverywhere(app, userId, at));
      return note(statsDetails(t, { userId, name: nameOf(userId, names), scope }, record));
    }),
  ],
};
