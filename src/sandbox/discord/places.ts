import { Channel } from './channel.js';
import type { Gateway } from './gateway.js';
import { APPLICATION_ID, BOT_USER, idFor } from './ids.js';
import { Server, type Install } from './server.js';

/** Servers, channels and people come into being when they are first named. */
export class Places {
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  /** Today's names, by id. */
  private readonly people = new Map([[BOT_USER.id, BOT_USER.global_name]]);
  private readonly idsByNewName = new Map<string, string>();

  constructor(private readonly gateway: Gateway) {}

  /** Without `install`, a new server gets the bot and a known one stays as it is. */
  server(name: string, install?: Install): Server {
    const known = this.servers.get(name);
    const server = known ?? new Server(name, this.gateway);
    this.servers.set(name, server);
    if (install || !known) server.install(install ?? 'bot');
    return server;
  }

  channel(server: Server, name: string): Channel {
    return this.findOrAdd(new Channel(idFor('channel', server.id, name), name, 'text', server));
  }

  thread(parent: Channel, name: string, isPrivate = false): Channel {
    const kind = isPrivate ? 'private thread' : 'thread';
    return this.findOrAdd(new Channel(idFor('channel', parent.id, name), name, kind, parent.server, parent));
  }

  directMessage(name: string, userId: string): Channel {
    return this.findOrAdd(new Channel(idFor('channel', APPLICATION_ID, userId), name, 'with the bot'));
  }

  between(...userIds: [string, string]): Channel {
    return this.findOrAdd(new Channel(idFor('channel', ...userIds.sort()), 'direct messages', 'between two'));
  }

  group(name: string): Channel {
    return this.findOrAdd(new Channel(idFor('group', name), name, 'group'));
  }

  /** A person who was renamed goes by the old name and the new. */
  personId(name: string): string {
    const id = this.idsByNewName.get(name) ?? idFor('user', name);
    if (!this.people.has(id)) this.people.set(id, name);
    return id;
  }

  rename(id: string, name: string): void {
    this.people.set(id, name);
    // Two people may show one name, which then still stands for the one who had it first.
    if (!this.people.has(idFor('user', name))) this.idsByNewName.set(name, id);
  }

  /** What a mention of this person, channel or role shows. */
  nameOf(id: string): string | undefined {
    const role = () => [...this.servers.values()].find(({ roles }) => roles.names.has(id))?.roles.names.get(id);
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
