import type { Exchange } from '../discord/exchange.js';
import { APPLICATION_ID } from '../discord/ids.js';
import { ownersOf } from './access.js';
import type { Player } from './player.js';

/** The data of INTERACTION_CREATE. */
export function interactionEvent(player: Player, { id, token, action }: Exchange, data: object): object {
  const { discord, channel, server, user, seat } = player;
  const inServer = server && {
    guild_id: server.id,
    guild: server.summary,
    guild_locale: server.summary.locale,
    member: { ...player.membership, user },
  };
  return {
    id,
    token,
    application_id: APPLICATION_ID,
    version: 1,
    type: action.type,
    data,
    message: action.source?.toJSON(),
    channel,
    channel_id: channel.id,
    locale: seat.locale ?? 'en-US',
    entitlements: [],
    app_permissions: String(channel.appPermissions),
    attachment_size_limit: discord.uploadLimit,
    authorizing_integration_owners: ownersOf(channel, action.cause.installerId),
    context: channel.context,
    ...(inServer ?? { user }),
  };
}
