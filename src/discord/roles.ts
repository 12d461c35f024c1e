// Reads and hands out a server's roles. The client caches none, so each question goes to Discord and is answered afresh.
import {
  type Client,
  DiscordAPIError,
  PermissionFlagsBits as Can,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { RoleFault } from '../rules/champion.js';
import { fieldOf } from '../untyped.js';

/** What gives no power over others. Anything else counts as a moderator's, so a permission that Discord adds does too. */
const HARMLESS = PermissionsBitField.resolve([
  ...([
    'ViewChannel',
    'ReadMessageHistory',
    'CreateInstantInvite',
    'ChangeNickname',
    'UseApplicationCommands',
  ] as const),
  ...(['SendMessages', 'SendMessagesInThreads', 'SendTTSMessages', 'SendVoiceMessages', 'SendPolls'] as const),
  ...(['CreatePublicThreads', 'CreatePrivateThreads', 'EmbedLinks', 'AttachFiles', 'AddReactions'] as const),
  ...(['UseExternalEmojis', 'UseExternalStickers', 'UseExternalSounds', 'UseExternalApps'] as const),
  ...(['Connect', 'Speak', 'Stream', 'UseVAD', 'RequestToSpeak', 'UseSoundboard', 'UseEmbeddedActivities'] as const),
  'SetVoiceChannelStatus',
]);

const REASON = 'Hangman champion of the week';

interface Role {
  readonly id: string;
  readonly position: number;
  readonly permissions: bigint;
  readonly isManaged: boolean;
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const roleFrom = (raw: unknown): Role => ({
  id: String(fieldOf(raw, 'id')),
  position: Number(fieldOf(raw, 'position')),
  permissions: BigInt(String(fieldOf(raw, 'permissions'))),
  isManaged: fieldOf(raw, 'managed') === true,
});

/** Of two roles in one position, the older is the higher. */
const isAbove = (one: Role, other: Role): boolean =>
  one.position === other.position ? BigInt(one.id) < BigInt(other.id) : one.position > other.position;

/** Discord has said no, so asking again would not help. */
export const isRefusedByDiscord = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

/** Unless it says otherwise, each method throws if Discord refuses or does not answer. */
export class Roles {
  constructor(private readonly client: Client) {}

  /** The ids of a member's roles. Null if they are not in the server. */
  async heldBy(serverId: string, userId: string): Promise<string[] | null> {
    try {
      return listOf(fieldOf(await this.client.rest.get(Routes.guildMember(serverId, userId)), 'roles')).map(String);
    } catch (error) {
      const absent: unknown[] = [Code.UnknownMember, Code.UnknownUser];
      if (isRefusedByDiscord(error) && absent.includes(error.code)) return null;
      throw error;
    }
  }

  /** Those of these roles that have been deleted. It never throws, and names none unless Discord is clear about it. */
  async goneAmong(serverId: string, roleIds: readonly string[]): Promise<string[]> {
    if (roleIds.length === 0) return [];
    const roles = await this.#list(Routes.guildRoles(serverId)).catch(() => null);
    return roles ? roleIds.filter((id) => !roles.some((role) => fieldOf(role, 'id') === id)) : [];
  }

  /** Whatever is about to ping a role, without that role if it is gone: Discord would show it as @deleted-role. */
  async withoutLostRole<Post extends { readonly placeId: string; readonly roleId: string | null }>(
    post: Post,
  ): Promise<Post> {
    const gone = await this.goneAmong(post.placeId, post.roleId ? [post.roleId] : []);
    return gone.length > 0 ? { ...post, roleId: null } : post;
  }

  async give(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.client.rest.put(Routes.guildMemberRole(serverId, userId, roleId), { reason: REASON });
  }

  async take(serverId: string, userId: string, roleId: string): Promise<void> {
    await this.client.rest.delete(Routes.guildMemberRole(serverId, userId, roleId), { reason: REASON });
  }

  /** Why the bot may not hand this role out. A `manager` who asks for that must be above it too, or own the server. */
  async faultOf(
    serverId: string,
    roleId: string,
    manager?: { readonly id: string; readonly roleIds: readonly string[] },
  ): Promise<RoleFault | null> {
    // The @everyone role has the server's id.
    if (roleId === serverId) return 'everyone';
    const roles = (await this.#list(Routes.guildRoles(serverId))).map(roleFrom);
    const among = (ids: readonly string[]): Role[] => roles.filter(({ id }) => ids.includes(id));
    const [[role], [everyone]] = [among([roleId]), among([serverId])];
    if (!role) return 'gone';
    if (role.isManaged) return 'managed';
    // What every member may do anyway is no power of this role's.
    if (role.permissions & ~HARMLESS & ~(everyone?.permissions ?? 0n)) return 'powers';
    if (await this.#hasPowersInChannel(serverId, roleId)) return 'channel-powers';

    const { user, guilds } = this.client;
    const mustOutrank = manager && manager.id !== guilds.cache.get(serverId)?.ownerId;
    if (mustOutrank && !among(manager.roleIds).some((held) => isAbove(held, role))) return 'above-manager';
    const own = among([serverId, ...((user && (await this.heldBy(serverId, user.id))) ?? [])]);
    if (!new PermissionsBitField(own.map(({ permissions }) => permissions)).has(Can.ManageRoles))
      return 'no-permission';
    return own.some((held) => isAbove(held, role)) ? null : 'above-bot';
  }

  /** As far as Discord tells: it withholds the overwrites of channels that are hidden from the bot. */
  async #hasPowersInChannel(serverId: string, roleId: string): Promise<boolean> {
    const channels = await this.#list(Routes.guildChannels(serverId)).catch((error: unknown) => {
      // Where none are found there is no power. Any other refusal leaves it unknown, so the role must not pass.
      if (isRefusedByDiscord(error) && error.status === 404) return [];
      throw error;
    });
    return channels
      .flatMap((channel) => listOf(fieldOf(channel, 'permission_overwrites')))
      .some((one) => fieldOf(one, 'id') === roleId && (BigInt(String(fieldOf(one, 'allow'))) & ~HARMLESS) !== 0n);
  }

  async #list(route: RouteLike): Promise<unknown[]> {
    return listOf(await this.client.rest.get(route));
  }
}
