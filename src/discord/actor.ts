import {
  type BaseInteraction,
  type Client,
  GatewayDispatchEvents,
  GuildFeature,
  InteractionContextType,
  Locale,
  PermissionFlagsBits,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Actor, groupPlace, personalPlace } from '../rules/place.js';

interface RawInteraction {
  readonly id: string;
  readonly channel?: { readonly parent_id?: string | null };
  readonly member?: { readonly roles: readonly string[] };
  readonly guild?: { readonly features?: readonly GuildFeature[] };
  readonly guild_locale?: Locale;
}

/** Only a Community server can choose its locale. Every other says `en-US`. */
function chosenLocale({ guild, guild_locale: locale }: RawInteraction): Locale | undefined {
  return locale !== Locale.EnglishUS || guild?.features?.includes(GuildFeature.Community) ? locale : undefined;
}

interface Languages {
  /** Ours for one of Discord's locales, if we have it. */
  readonly of: (locale: string) => string | null;
  readonly fallback: string;
}

/** A member of a server that the client has not cached arrives as Discord sent it. */
export const nicknameOf = (member: { nickname: string | null } | { nick?: string | null } | null) =>
  member && ('nickname' in member ? member.nickname : member.nick);

/** Gives the function that reads an interaction into plain values: who acts, where and when. */
export function actorReader(
  client: Client,
  now: () => number,
  languages: Languages,
): (interaction: BaseInteraction) => Actor {
  // Each interaction names its thread's channel and its member's roles, but discord.js drops what it has not cached.
  const raw = new LRUCache<string, Pick<Actor, 'parentId' | 'roleIds'> & { serverLocale?: Locale }>({ max: 2000 });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (data: RawInteraction) => {
    const { id, channel, member } = data;
    raw.set(id, {
      parentId: channel?.parent_id ?? null,
      roleIds: member?.roles ?? [],
      serverLocale: chosenLocale(data),
    });
  });

  return ({ id, user, member, guildId, channelId, context, memberPermissions, locale }) => {
    if (!channelId) throw new Error('An interaction came without a channel');
    const inGroup = context === InteractionContextType.PrivateChannel;
    const { parentId = null, roleIds = [], serverLocale } = raw.get(id) ?? {};
    const language = languages.of(locale);
    return {
      id: user.id,
      name: nicknameOf(member) ?? user.displayName,
      placeId: guildId ?? (inGroup ? groupPlace(channelId) : personalPlace(user.id)),
      channelId,
      parentId,
      roleIds,
      isModerator: memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
      language,
      bringsLanguage: (serverLocale && languages.of(serverLocale)) ?? language ?? languages.fallback,
      at: now(),
    };
  };
}
