import { GatewayDispatchEvents as Event } from 'discord.js';
import type { Channel } from './channel.js';
import type { Gateway } from './gateway.js';
import { BOT_USER, idFor } from './ids.js';
import { BOT_ROLE, Roles } from './roles.js';

/** The person of this name owns every server. */
const OWNER = 'Owner';
export const JOINED_AT = '2024-01-01T00:00:00.000Z';
export const BOT_MEMBERSHIP = { roles: [], nick: null, flags: 0, joined_at: JOINED_AT };

/** What a server has of the app: the bot, its commands alone, or nothing but what members bring on their accounts. */
export type Install = 'bot' | 'commands' | 'account';

export class Server {
  readonly id: string;
  /** The bot's own, which is `removed` also where it has never been. */
  state: 'joined' | 'unavailable' | 'removed' = 'removed';
  hasCommands = false;
  /** Only a Community server has one of its own choosing. */
  communityLocale: string | undefined;
  /** AutoMod refuses any public message whose text matches. */
  autoMod: RegExp | undefined;
  readonly roles: Roles;
  /** The names of the roles that only Mention Everyone can ping. */
  readonly unmentionable = new Set<string>();
  readonly channels: Channel[] = [];
  /** Where Discord welcomes new members, if anywhere. */
  systemChannel: Channel | undefined;
  /** When the bot was added. */
  joinedAt = JOINED_AT;

  constructor(
    readonly name: string,
    private readonly gateway: Gateway,
  ) {
    this.id = idFor('server', name);
    this.roles = new Roles(this.id);
  }

  /** As an interaction names it. */
  get summary() {
    return {
      id: this.id,
      locale: this.communityLocale ?? 'en-US',
      features: this.communityLocale ? ['COMMUNITY'] : [],
    };
  }

  install(what: Install): void {
    if (what === 'bot' && this.state === 'removed') this.join();
    if (what !== 'bot' && this.state !== 'removed') this.remove();
    this.hasCommands = what !== 'account';
  }

  /** Adds the bot, or ends an outage. */
  join(): void {
    this.state = 'joined';
    this.hasCommands = true;
    this.gateway.dispatch(Event.GuildCreate, this, this.id);
  }

  /** Removes the bot and its commands, as a moderator would. */
  remove(): void {
    this.state = 'removed';
    this.hasCommands = false;
    this.gateway.dispatch(Event.GuildDelete, { id: this.id }, this.id);
  }

  startOutage(): void {
    this.state = 'unavailable';
    this.gateway.dispatch(Event.GuildDelete, { id: this.id, unavailable: true }, this.id);
  }

  addChannel(channel: Channel): void {
    this.channels.push(channel);
    if (this.state !== 'joined' || !channel.isOpenToBot) return;
    this.gateway.dispatch(channel.parent ? Event.ThreadCreate : Event.ChannelCreate, channel, this.id);
  }

  /** Changes what the bot may do in a channel and tells it so, as when a moderator edits the channel. */
  permit(channel: Channel, permissions: bigint): void {
    channel.appPermissions = permissions;
    if (this.state === 'joined' && !channel.parent)
      this.gateway.dispatch(Event.ChannelUpdate, channel.forGateway, this.id);
  }

  role(name: string) {
    const { permissions, ...terms } = this.roles.termsOf(name);
    return {
      ...terms,
      id: this.roles.idOf(name),
      name,
      mentionable: !this.unmentionable.has(name),
      permissions: String(permissions),
      flags: 0,
      colors: { primary_color: 0 },
    };
  }

  toJSON() {
    return {
      id: this.id,
      name: this.name,
      unavailable: this.state === 'unavailable',
      owner_id: idFor('user', OWNER),
      joined_at: this.joinedAt,
      system_channel_id: this.systemChannel?.id ?? null,
      preferred_locale: this.summary.locale,
      features: this.summary.features,
      roles: [...this.roles.names.values()].map((name) => this.role(name)),
      members: [{ ...BOT_MEMBERSHIP, user: BOT_USER, roles: [this.roles.idOf(BOT_ROLE)] }],
      channels: this.channels.filter(({ parent }) => !parent).map(({ forGateway }) => forGateway),
      threads: this.channels.filter(({ parent, archived, isOpenToBot }) => parent && !archived && isOpenToBot),
    };
  }
}
