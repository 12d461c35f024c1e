// Being in a server is not reaching its channels. This is what the bot's own token can do in each of them.
import {
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  PermissionFlagsBits as Can,
  PermissionsBitField,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread] as const;

/** The kinds of channel in which the bot posts by itself. */
export const POSTABLE = [ChannelType.GuildText, ChannelType.GuildAnnouncement, ...THREADS] as const;

export const isPostable = ({ type }: { type: ChannelType }): boolean => POSTABLE.some((kind) => kind === type);

/** What an interaction tells of a channel. */
export interface ChannelFacts {
  readonly type: ChannelType;
  readonly botPermissions: PermissionsBitField;
}

export interface RawChannel {
  readonly id: string;
  readonly type: ChannelType;
  readonly app_permissions?: string | undefined;
}

export const factsOf = ({ type, app_permissions: bits }: RawChannel): ChannelFacts | null =>
  bits ? { type, botPermissions: new PermissionsBitField(BigInt(bits)) } : null;

/** The permissions that the bot lacks to show an embed there. Embed Links counts only with the permission to send. */
export function lackedForEmbeds({ type, botPermissions }: ChannelFacts) {
  const send = THREADS.some((thread) => thread === type) ? 'SendMessagesInThreads' : 'SendMessages';
  return (['ViewChannel', send, 'EmbedLinks'] as const).filter((name) => !botPermissions.has(Can[name]));
}

/** A private thread is closed to those who are not in it, and an interaction does not say whether the bot is. */
export const needsInvitation = ({ type, botPermissions }: ChannelFacts): boolean =>
  type === ChannelType.PrivateThread && !botPermissions.has(Can.ManageThreads);

/** With `text`, Discord drops embeds. A `doubtful` channel is worth a try, but nothing should depend on it. */
export type Reach = 'full' | 'text' | 'doubtful' | 'none';

function reachOf(channel: ChannelFacts): Reach {
  const lacked = lackedForEmbeds(channel);
  if (lacked.includes('ViewChannel')) return 'none';
  if (needsInvitation(channel)) return 'doubtful';
  return lacked.length > 0 ? 'text' : 'full';
}

interface RawInteraction {
  readonly guild_id?: string;
  readonly channel?: RawChannel;
  readonly app_permissions?: string;
}

/** Learns from each interaction, and from Discord's answers. A channel that it knows nothing of is taken to be open. */
export class Channels {
  readonly #limited = new LRUCache<string, Reach>(growingTo(10_000));
  /** Where the bot may edit its messages, but send no new one. */
  readonly #muted = new LRUCache<string, true>(growingTo(10_000));

  listen(client: Client): void {
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction: RawInteraction) => {
      const { guild_id: serverId, channel, app_permissions } = interaction;
      // Elsewhere the permissions are not those of the bot as a member.
      if (!channel || !serverId || !client.guilds.cache.has(serverId)) return;
      const facts = factsOf({ id: channel.id, type: channel.type, app_permissions });
      if (!facts) return;
      this.learn(channel.id, reachOf(facts));
      if (lackedForEmbeds(facts).some((name) => name.startsWith('Send'))) this.#muted.set(channel.id, true);
      else this.#muted.delete(channel.id);
    });
  }

  reachOf(channelId: string): Reach {
    return this.#limited.get(channelId) ?? 'full';
  }

  mayPostIn(channelId: string): boolean {
    return this.reachOf(channelId) !== 'none' && !this.#muted.has(channelId);
  }

  learn(channelId: string, reach: Reach): void {
    if (reach === 'full') this.#limited.delete(channelId);
    else this.#limited.set(channelId, reach);
  }
}
