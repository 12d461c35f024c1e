import { type Client, ShardClientUtil } from 'discord.js';
import { kindOf } from '../rules/place.js';

/** Which places this process serves, and where the bot itself is. It holds once the client is ready. */
export class Presence {
  constructor(private readonly client: Client) {}

  get shards(): { count: number; ids: number[] } {
    return { count: this.client.options.shardCount ?? 1, ids: [...this.client.ws.shards.keys()] };
  }

  serves(serverId: string): boolean {
    return this.client.ws.shards.has(ShardClientUtil.shardIdForGuildId(serverId, this.shards.count));
  }

  /** A server in an outage still has the bot. So may one that another process serves. */
  hasBot(placeId: string): boolean {
    const { channelRoutes } = kindOf(placeId);
    if (channelRoutes !== 'as-member') return channelRoutes === 'always';
    return this.client.guilds.cache.has(placeId) || !this.serves(placeId);
  }
}
