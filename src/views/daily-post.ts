// The post that a server gets each day.
import type { Message } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import type { DailyPost, Recap } from '../rules/daily-post.js';
import { COLOURS, field, lines, present, rankMark } from './parts.js';
import { MEANING_LENGTH } from './projection.js';
import { playRow } from './scores.js';
import { nameOf, plain, some } from './text.js';

/** Short, so that a group stays within two lines of a phone. */
const NAME_LENGTH = 16;

type Pinging = Pick<DailyPost, 'roleId' | 'placeId'>;

/** The @everyone role has the server's id, and a mention of its own. */
export const roleMention = ({ roleId, placeId }: Pinging): string | null =>
  roleId && (roleId === placeId ? '@everyone' : `<@&${roleId}>`);

export const rolePing = ({ roleId, placeId }: Pinging): Message['pings'] =>
  roleId ? (roleId === placeId ? { parse: ['everyone'] } : { roles: [roleId] }) : undefined;

function results(t: Translate, { groups, names }: Recap): string {
  // Hints buy a solve without strikes, so the crown goes by points.
  const [best] = groups.filter(({ strikes }) => strikes !== null).sort((a, b) => b.mostPoints - a.mostPoints);
  const rows = groups.map((group) => {
    const { strikes, count, firstIds } = group;
    if (strikes === null) return t('daily.unsolved', { people: count });
    const shown = firstIds.map((id) => nameOf(id, names, NAME_LENGTH));
    const people = some(t, shown, shown.length, count).join(', ');
    return `${group === best ? '👑 ' : ''}**${t('units.strikes', { count: strikes })}** · ${people}`;
  });
  return lines(...rows);
}

export function dailyPostMessage(t: Translate, post: DailyPost, day: string, recap: Recap): Message {
  const { answer, groups, streak, podium, names } = recap;
  const yesterday = lines(
    answer && t('daily.yesterday', { word: plain(answer.word) }),
    answer?.meaning && `-# ${plain(answer.meaning, MEANING_LENGTH)}`,
    // A streak shows that someone solved it, even if they have erased their result since.
    groups.length > 0 ? results(t, recap) : streak === 0 && t('daily.nobody'),
  );
  const best = podium.map(({ userId, rank, points }) => {
    return `${rankMark(rank)} ${nameOf(userId, names)} · ${t('units.points', { count: points })}`;
  });
  const paragraphs = [t('daily.invite'), yesterday, streak > 0 && t('daily.streak', { count: streak })];
  return {
    content: roleMention(post) ?? undefined,
    pings: rolePing(post),
    embeds: [
      {
        title: t('daily.title', { day: t('units.date', { day }) }),
        color: COLOURS.open,
        description: present(paragraphs).join('\n\n'),
        fields: present([best.length > 0 && field(t('daily.podium'), lines(...best))]),
      },
    ],
    components: [playRow(t)],
  };
}
