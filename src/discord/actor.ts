import { type BaseInteraction, PermissionFlagsBits } from 'discord.js';

/** Stands in for a server's id in direct messages. */
export const NO_SERVER = 'dm';

/** Who is acting, and where. */
export interface Actor {
  readonly id: string;
  readonly name: string;
  readonly guildId: string;
  readonly channelId: string;
  readonly isModerator: boolean;
}

export function actorOf(interaction: BaseInteraction): Actor {
  const { user, member, guildId, channelId } = interaction;
  if (!channelId) throw new Error('An interaction came without a channel');
  // A member of a server that the client has not cached arrives as Discord sent it.
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return {
    id: user.id,
    name: nickname ?? user.displayName,
    guildId: guildId ?? NO_SERVER,
    channelId,
    isModerator: interaction.memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
  };
}

export function hasRole({ member, guildId }: BaseInteraction, roleId: string): boolean {
  if (!member) return false;
  // The @everyone role has the server's id, and is never listed.
  return (
    roleId === guildId || (Array.isArray(member.roles) ? member.roles.includes(roleId) : member.roles.cache.has(roleId))
  );
}
