import { ApplicationCommandOptionType as Type } from 'discord.js';
import { nicknameOf } from '../src/discord/actor.js';
import { note, post } from '../src/discord/reply.js';
import { statsEverywhere, statsIn } from '../src/play/stats.js';
import { kindOf } from '../src/rules/place.js';
import { statsMessage } from '../src/views/stats.js';
import { type Command, publicSentences } from './context.js';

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
    if (options.getBoolean('everywhere')) {
      if (id !== actor.id) return note(t('ranks.stats.everywhereIsOwn'));
      return note(statsMessage(t, name, await statsEverywhere(app, id, at), 'everywhere'));
    }
    if (id !== actor.id && !kindOf(placeId).shared) return note(t('ranks.stats.onlyOwn'));

    await app.store.members.rename({ id, name, placeId });
    return post(statsMessage(await publicSentences(context), name, await statsIn(app, placeId, id, at), 'here'));
  },
};
