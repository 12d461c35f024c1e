import { type BaseInteraction, type Client, GatewayDispatchEvents } from 'discord.js';
import { LRUCache } from 'lru-cache';

interface RawInteraction {
  readonly channel?: { readonly id: string; readonly parent_id?: string | null };
}

/**
 * Knows which channel a thread hangs from. Each interaction says so, but discord.js drops that
 * unless the thread is in its cache, which a private one or one hidden from the bot never is.
 */
export class Threads {
  readonly #parents = new LRUCache<string, string>({ max: 5000 });

  constructor(client: Client) {
    client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: RawInteraction) => {
      if (channel?.parent_id) this.#parents.set(channel.id, channel.parent_id);
    });
  }

  /** Whether the interaction came from this channel or from a thread of it. */
  isWithin({ channelId }: BaseInteraction, outerId: string): boolean {
    return channelId !== null && (channelId === outerId || this.#parents.get(channelId) === outerId);
  }
}
