// Tells a server that has just added the bot from the many that a login or the end of an outage announces.
import { type Client, GatewayDispatchEvents, Locale } from 'discord.js';

export interface Arrival {
  readonly placeId: string;
  /** By Discord's clock. */
  readonly joinedAt: number;
  readonly systemChannelId: string | null;
  /** Null for the `en-US` that every server has until it chooses another. */
  readonly locale: string | null;
}

interface RawServer {
  readonly id: string;
  readonly unavailable?: boolean;
  readonly joined_at: string;
  readonly system_channel_id?: string | null;
  readonly preferred_locale?: Locale;
}

export function onArrival(client: Client, hear: (arrival: Arrival) => void): void {
  // This comes before discord.js stores the server, so it knows only those that the login listed or that came since.
  // Its own event is no use here, as it has none while another shard is still logging in.
  client.ws.on(GatewayDispatchEvents.GuildCreate, (server: RawServer) => {
    const { id, unavailable, joined_at, system_channel_id = null, preferred_locale = Locale.EnglishUS } = server;
    if (unavailable || client.guilds.cache.has(id)) return;
    const locale = preferred_locale === Locale.EnglishUS ? null : preferred_locale;
    hear({ placeId: id, joinedAt: Date.parse(joined_at), systemChannelId: system_channel_id, locale });
  });
}
