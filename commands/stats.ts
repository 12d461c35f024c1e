import { ApplicationCommandOptionType as Type } from 'discord.js';
import { nicknameOf } from '../src/discord/actor.js';
import { note, post } from '../src/discord/reply.js';
import { dailyStreak, momentAt, periodKey } from '../src/rules/calendar.js';
import { kindOf } from '../src/rules/place.js';
import { statsMessage } from '../src/views/ranks.js';
import { type Command, publicSentences } from './context.js';

export const stats: Command = {
  name: 'stats',
  define: (t) => ({
    description: t('commands.stats.about'),
    options: [{ type: Type.User, name: 'member', description: t('commands.stats.member') }],
  }),

  async run({ options }, context) {
    const { app, actor, t } = context;
    const { places, standings, members } = app.store;
    const { placeId } = actor;
    const other = options.getUser('member');
    const { id, name } = other
      ? { id: other.id, name: nicknameOf(options.getMember('member')) ?? other.displayName }
      : actor;
    if (id !== actor.id && !kindOf(placeId).shared) return note(t('ranks.stats.onlyOwn'));

    await members.rename({ id, name, placeId });
    const moment = momentAt(actor.at, await places.settings(placeId));
    return post(
      statsMessage(await publicSentences(context), {
        name,
        totals: await standings.totals({ placeId, period: periodKey('all', moment) }, id),
        dailyStreak: dailyStreak(await standings.dailyRecord(placeId, id), moment.day),
        computer: await members.find(placeId, id),
      }),
    );
  },
};
