import { ChannelFlags, ChannelType, InteractionContextType as Context, PermissionFlagsBits as Can } from 'discord.js';
import { allows, EVERYDAY_PERMISSIONS } from './permissions.js';
import type { Server } from './server.js';
import { Refusal } from './refusal.js';

const TYPES = {
  text: ChannelType.GuildText,
  thread: ChannelType.PublicThread,
  'private thread': ChannelType.PrivateThread,
  'with the bot': ChannelType.DM,
  'between two': ChannelType.DM,
  group: ChannelType.GroupDM,
} as const;

/** Whoever may not send has none of these, whatever they were granted. */
const GO_WITH_SENDING = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone;

/** A server's channel, a thread (which has a parent) or direct messages (which have no server). */
export class Channel {
  /** What the bot was granted here, as an interaction tells it. `lets` says what that comes to. */
  appPermissions: bigint;
  /** By a role's id, what it is allowed here beyond its own permissions. */
  readonly overwrites = new Map<string, bigint>();
  /** These three are for threads. */
  archived = false;
  locked = false;
  botIsMember = false;

  constructor(
    readonly id: string,
    readonly name: string,
    readonly kind: keyof typeof TYPES,
    readonly server?: Server,
    readonly parent?: Channel,
  ) {
    this.appPermissions = server ? EVERYDAY_PERMISSIONS : Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone;
  }

  get type(): ChannelType {
    return TYPES[this.kind];
  }

  get context(): Context {
    if (this.server) return Context.Guild;
    return this.kind === 'with the bot' ? Context.BotDM : Context.PrivateChannel;
  }

  get sendPermission(): bigint {
    return this.parent ? Can.SendMessagesInThreads : Can.SendMessages;
  }

  /** Whether the bot's own token reaches it. An interaction's token needs none of this. */
  get isOpenToBot(): boolean {
    if (!this.server) return this.kind === 'with the bot';
    const isInvited = this.kind !== 'private thread' || this.botIsMember || this.lets(Can.ManageThreads);
    return this.server.state !== 'removed' && this.lets(Can.ViewChannel) && isInvited;
  }

  lets(needed: bigint): boolean {
    const implied = this.server && needed & GO_WITH_SENDING ? this.sendPermission : 0n;
    return allows(this.appPermissions, needed | implied);
  }

  /** Refuses a change to what everyone here sees. A new message reopens an archived thread. */
  admit(change: 'post' | 'edit', text: string): void {
    if (change === 'edit' && this.archived) throw new Refusal('threadArchived');
    if (this.locked && !this.lets(Can.ManageThreads)) throw new Refusal('threadLocked');
    if (this.server?.autoMod && text.search(this.server.autoMod) >= 0) throw new Refusal('autoMod');
    this.archived = false;
  }

  /** As the gateway tells of it. Of a channel that is hidden from the bot, it says little more than that it is there. */
  get forGateway(): object {
    const overwrites = [...this.overwrites].map(([id, allow]) => ({ id, type: 0, allow: String(allow), deny: '0' }));
    if (this.isOpenToBot) return { ...this.toJSON(), permission_overwrites: overwrites };
    const withheld = { topic: null, nsfw: null, last_message_id: null, permission_overwrites: null };
    return { ...this.toJSON(), ...withheld, name: '___hidden___', flags: ChannelFlags.ChannelObfuscated };
  }

  toJSON() {
    const { id, type, name, server, parent, archived, locked } = this;
    if (!server) return { id, type };
    const thread = parent && { thread_metadata: { archived, locked } };
    return { id, type, name, guild_id: server.id, parent_id: parent?.id ?? null, ...thread };
  }
}
