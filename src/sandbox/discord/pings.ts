import { PermissionFlagsBits as Can } from 'discord.js';
import type { Message } from './message.js';
import { allows } from './permissions.js';
import type { MessageBody } from './schemas/message.js';

type Allowed = NonNullable<MessageBody['allowed_mentions']>;

const MENTION = /<@!?(?<user>\d+)>|<@&(?<role>\d+)>|@everyone|@here/g;
const REPLY_DEFAULT: Allowed = { parse: ['users'] };
const CHANNEL_DEFAULT: Allowed = { parse: ['users', 'roles', 'everyone'] };

/** Whom a new message pings. Mentions in an embed never do. */
export function pingsOf(message: Message, asked?: Allowed | null): string[] {
  const { content, channel, cause, author } = message;
  if (!content.includes('@')) return [];
  const allowed = asked ?? (cause ? REPLY_DEFAULT : CHANNEL_DEFAULT);
  const mayPingAll = allows(author?.permissions ?? channel.appPermissions, Can.MentionEveryone);
  const letsThrough = (kind: 'users' | 'roles', id: string) =>
    allowed.parse?.includes(kind) || allowed[kind]?.includes(id);

  function reaches(role: string): boolean {
    const name = channel.server?.roles.names.get(role);
    // Only the word @everyone pings everyone, and the id of that role does not.
    if (name === undefined || role === channel.server?.id) return false;
    return mayPingAll || !channel.server?.unmentionable.has(name);
  }

  const pinged = [...content.matchAll(MENTION)].flatMap(({ groups: { user, role } = {} }) => {
    if (user) return letsThrough('users', user) ? user : [];
    if (role) return letsThrough('roles', role) && reaches(role) ? role : [];
    return mayPingAll && allowed.parse?.includes('everyone') ? 'everyone' : [];
  });
  return [...new Set(pinged)].filter((id) => !message.private || id === cause?.person.id);
}
