import { ChannelType, GatewayDispatchEvents as Event, PermissionFlagsBits as Can } from 'discord.js';
import type { Gateway } from './gateway.js';
import { APPLICATION_ID, BOT_USER, idFor } from './ids.js';

/** What an ordinary member, and the bot, may do in a new server. */
export const EVERYDAY_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory |
  Can.UseApplicationCommands;

export const JOINED_AT = '2024-01-01T00:00:00.000Z';

export const allows = (permissions: bigint, needed: bigint): boolean =>
  (permissions & Can.Administrator) !== 0n || (permissions & needed) === needed;

/** A text channel, a thread (which has a parent) or a direct message (which has no server). */
export class Channel {
  /** What the bot may do here. */
  appPermissions: bigint;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly server?: Server,
    readonly parent?: Channel,
  ) {
    this.appPermissions = server ? EVERYDAY_PERMISSIONS : Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone;
  }

  toJSON() {
    if (!this.server) return { id: this.id, type: ChannelType.DM };
    const type = this.parent ? ChannelType.PublicThread : ChannelType.GuildText;
    return { id: this.id, type, name: this.name, guild_id: this.server.id, parent_id: this.parent?.id ?? null };
  }
}

export class Server {
  readonly id: string;
  state: 'joined' | 'unavailable' | 'removed' = 'joined';
  /** By id. */
  readonly roleNames = new Map<string, string>();
  private readonly channels: Channel[] = [];

  constructor(
    readonly name: string,
    private readonly gateway: Gateway,
  ) {
    this.id = idFor('server', name);
  }

  /** Adds the bot, or ends an outage. */
  join(): void {
    this.state = 'joined';
    this.gateway.dispatch(Event.GuildCreate, this, this.id);
  }

  /** Removes the bot, as a moderator would. */
  remove(): void {
    this.state = 'removed';
    this.gateway.dispatch(Event.GuildDelete, { id: this.id }, this.id);
  }

  startOutage(): void {
    this.state = 'unavailable';
    this.gateway.dispatch(Event.GuildDelete, { id: this.id, unavailable: true }, this.id);
  }

  addChannel(channel: Channel): void {
    this.channels.push(channel);
    if (this.state !== 'joined') return;
    this.gateway.dispatch(channel.parent ? Event.ThreadCreate : Event.ChannelCreate, channel, this.id);
  }

  role(name: string) {
    const id = name === '@everyone' ? this.id : idFor('role', this.id, name);
    this.roleNames.set(id, name);
    return { id, name, permissions: String(EVERYDAY_PERMISSIONS), position: 0, flags: 0, colors: { primary_color: 0 } };
  }

  toJSON() {
    return {
      id: this.id,
      name: this.name,
      unavailable: this.state === 'unavailable',
      owner_id: idFor('owner'),
      joined_at: JOINED_AT,
      preferred_locale: 'en-US',
      features: [],
      roles: [this.role('@everyone')],
      members: [{ user: BOT_USER, roles: [], joined_at: JOINED_AT }],
      channels: this.channels.filter(({ parent }) => !parent),
      threads: this.channels.filter(({ parent }) => parent),
    };
  }
}

/** Servers, channels and people come into being when they are first named. */
export class Places {
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  private readonly people = new Map([[BOT_USER.id, BOT_USER.global_name]]);

  constructor(private readonly gateway: Gateway) {}

  server(name: string): Server {
    const known = this.servers.get(name);
    if (known) return known;
    const server = new Server(name, this.gateway);
    this.servers.set(name, server);
    server.join();
    return server;
  }

  channel(server: Server, name: string, parent?: Channel): Channel {
    return this.findOrAdd(new Channel(idFor('channel', parent?.id ?? server.id, name), name, server, parent));
  }

  directMessage(name: string, userId: string): Channel {
    return this.findOrAdd(new Channel(idFor('channel', APPLICATION_ID, userId), name));
  }

  personId(name: string): string {
    const id = idFor('user', name);
    this.people.set(id, name);
    return id;
  }

  /** What a mention of this person, channel or role shows. */
  nameOf(id: string): string | undefined {
    const role = () => [...this.servers.values()].find(({ roleNames }) => roleNames.has(id))?.roleNames.get(id);
    return this.people.get(id) ?? this.channels.get(id)?.name ?? role();
  }

  private findOrAdd(channel: Channel): Channel {
    const known = this.channels.get(channel.id);
    if (known) return known;
    this.channels.set(channel.id, channel);
    channel.server?.addChannel(channel);
    return channel;
  }
}
