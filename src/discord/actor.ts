import {
  type BaseInteraction,
  type Client,
  GatewayDispatchEvents,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Actor, groupPlace, personalPlace } from '../rules/place.js';

interface RawInteraction {
  readonly id: string;
  readonly channel?: { readonly parent_id?: string | null };
  readonly member?: { readonly roles: readonly string[] };
}

/** A member of a server that the client has not cached arrives as Discord sent it. */
export const nicknameOf = (member: { nickname: string | null } | { nick?: string | null } | null) =>
  member && ('nickname' in member ? member.nickname : member.nick);

/** Gives the function that reads an interaction into plain values: who acts, where and when. */
export function actorReader(client: Client, now: () => number): (interaction: BaseInteraction) => Actor {
  // Each interaction names its thread's channel and its member's roles, but discord.js drops what it has not cached.
  const raw = new LRUCache<string, Pick<Actor, 'parentId' | 'roleIds'>>({ max: 2000 });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel, member }: RawInteraction) => {
    raw.set(id, { parentId: channel?.parent_id ?? null, roleIds: member?.roles ?? [] });
  });

  return ({ id, user, member, guildId, channelId, context, memberPermissions }) => {
    if (!channelId) throw new Error('An interaction came without a channel');
    const inGroup = context === InteractionContextType.PrivateChannel;
    const { parentId = null, roleIds = [] } = raw.get(id) ?? {};
    return {
      id: user.id,
      name: nicknameOf(member) ?? user.displayName,
      placeId: guildId ?? (inGroup ? groupPlace(channelId) : personalPlace(user.id)),
      channelId,
      parentId,
      roleIds,
      isModerator: memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
      at: now(),
    };
  };
}
