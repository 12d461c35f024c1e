// Chat messages, for guessing by typing. Of a message that is no guess, only its id is remembered.
import {
  type Client,
  GatewayDispatchEvents,
  type GatewayMessageCreateDispatchData,
  MessageFlags,
  MessageType,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';
import { type Actor, isLater, personalPlace } from '../rules/place.js';

/** So many newer messages push a board off a phone's screen. */
const PUSHED_AWAY_BY = 6;
const SPOKEN: readonly MessageType[] = [MessageType.Default, MessageType.Reply];

interface Listener {
  /** Whether a server's channel is of any interest now. Direct messages always are. */
  readonly watches: (channelId: string) => boolean;
  readonly hear: (speaker: Omit<Actor, 'bringsLanguage' | 'at'>, text: string) => void;
}

export class Chat {
  readonly #latest = new LRUCache<string, readonly string[]>(growingTo(5000));

  /** It reads the raw event, since discord.js drops a message whose channel it has not cached. */
  listen(client: Client, { watches, hear }: Listener): void {
    client.ws.on(GatewayDispatchEvents.MessageCreate, (message: GatewayMessageCreateDispatchData) => {
      const { id, channel_id: channelId, guild_id: serverId, author, member, flags = 0 } = message;
      if ((serverId && !watches(channelId)) || flags & MessageFlags.Ephemeral) return;
      const latest = this.#latest.get(channelId) ?? [];
      if (latest.includes(id)) return;
      this.#latest.set(channelId, [...latest, id].slice(-PUSHED_AWAY_BY));
      if (author.bot || message.webhook_id || !SPOKEN.includes(message.type) || !message.content) return;
      const speaker = {
        id: author.id,
        name: member?.nick ?? author.global_name ?? author.username,
        placeId: serverId ?? personalPlace(author.id),
        channelId,
        parentId: null,
        roleIds: member?.roles ?? [],
        isModerator: false,
        hasSettings: serverId !== undefined,
        language: null,
      };
      hear(speaker, message.content);
    });
  }

  hasPushedAway(channelId: string, messageId: string): boolean {
    return (this.#latest.get(channelId) ?? []).filter((id) => isLater(id, messageId)).length >= PUSHED_AWAY_BY;
  }

  /** Starts the count anew, as after a board that could not be posted again. */
  forget(channelId: string): void {
    this.#latest.delete(channelId);
  }
}
