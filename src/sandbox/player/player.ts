import {
  ApplicationIntegrationType as Install,
  ComponentType,
  GatewayDispatchEvents,
  InteractionContextType as Context,
  InteractionResponseType,
  InteractionType,
  PermissionFlagsBits as Can,
} from 'discord.js';
import type { Action } from '../discord/exchange.js';
import { APPLICATION_ID, userPayload } from '../discord/ids.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import { controlsOf, type Control, type Message } from '../discord/message.js';
import { allows, EVERYDAY_PERMISSIONS, JOINED_AT, type Channel, type Server } from '../discord/places.js';
import type { Choice } from '../discord/schemas/common.js';
import { menuOf, type MenuEntry } from './definitions.js';
import { NotPossible } from './errors.js';
import { formData, type FormAnswer } from './form-answers.js';
import { findByLabel } from './labels.js';
import { commandData, type OptionValues } from './options.js';
import { awaitReply, type Reply } from './reply.js';

export interface Seat {
  readonly server?: string;
  readonly channel?: string;
  /** A thread under that channel. */
  readonly thread?: string;
  /** The player's direct messages with the bot, in place of a server. */
  readonly dm?: boolean;
  /** Adds Manage Messages and Manage Server to `permissions`. */
  readonly moderator?: boolean;
  readonly permissions?: bigint;
  /** By name. */
  readonly roles?: readonly string[];
  /** Sets what the bot may do in the channel, for everyone there. */
  readonly appPermissions?: bigint;
  /** Skips a command's permissions, contexts and option limits, as a server's override or a stale app could. */
  readonly unchecked?: boolean;
  /** How long to wait after a deferral. */
  readonly patienceMs?: number;
}

export const UPLOAD_LIMIT = 20 * 2 ** 20;

/** A person in one channel. The same name is the same person everywhere. */
export class Player {
  readonly id: string;
  readonly server: Server | undefined;
  readonly channel: Channel;
  readonly permissions: bigint;
  readonly unchecked: boolean;
  readonly user: object;
  readonly membership: object;

  constructor(
    readonly discord: LoopbackDiscord,
    readonly name: string,
    readonly seat: Seat = {},
  ) {
    const { places } = discord;
    const server = seat.dm ? undefined : discord.server(seat.server);
    this.id = places.personId(name);
    this.server = server;
    this.channel = server ? places.channel(server, seat.channel ?? 'general') : places.directMessage(name, this.id);
    if (server && seat.thread) this.channel = places.channel(server, seat.thread, this.channel);
    if (seat.appPermissions !== undefined) this.channel.appPermissions = seat.appPermissions;
    this.permissions =
      (seat.permissions ?? EVERYDAY_PERMISSIONS) | (seat.moderator ? Can.ManageMessages | Can.ManageGuild : 0n);
    this.unchecked = seat.unchecked ?? false;
    this.user = userPayload(this.id, name);
    const roles = server ? (seat.roles ?? []).map((role) => server.role(role).id) : [];
    this.membership = { roles, permissions: String(this.permissions), nick: null, flags: 0, joined_at: JOINED_AT };
  }

  /** The messages in this channel that this person can see, oldest first. */
  get screen(): Message[] {
    return this.discord.messages.all().filter((message) => message.isVisibleTo(this));
  }

  /** Every registered command and subcommand that this person may use here. */
  get menu(): MenuEntry[] {
    return menuOf(this.discord.commands).filter((entry) => !this.obstacleTo(entry));
  }

  /** An ordinary member in the same place. */
  neighbour(name: string): Player {
    const { server, channel, thread, dm } = this.seat;
    return new Player(this.discord, name, { server, channel, thread, dm });
  }

  /** `path` is a command's name and any subcommand, such as `settings words`. */
  async command(path: string, values: OptionValues = {}): Promise<Reply> {
    const data = commandData(this, this.findCommand(path), values);
    return this.send(InteractionType.ApplicationCommand, data, { command: path });
  }

  /** The suggestions for the last of `values`, which is the one being typed. */
  async autocomplete(path: string, values: OptionValues): Promise<Choice[]> {
    const data = commandData(this, this.findCommand(path), values, Object.keys(values).at(-1));
    const { callback } = (await this.send(InteractionType.ApplicationCommandAutocomplete, data)).exchange;
    return callback?.type === InteractionResponseType.ApplicationCommandAutocompleteResult ? callback.data.choices : [];
  }

  /** Taps a button or a select's entry. `seen` is a `message.snapshot()`, for a screen that is out of date. */
  async tap(
    message: Message,
    label: string | RegExp | Control,
    seen: Pick<Message, 'components'> = message,
  ): Promise<Reply> {
    if (!message.isVisibleTo(this)) throw new NotPossible(`${this.name} cannot see that message.`);
    if (message.deleted && seen === message) throw new NotPossible('That message was deleted.');
    const { customId, value } = typeof label === 'object' && 'customId' in label ? label : findControl(seen, label);
    const data =
      value === undefined
        ? { custom_id: customId, component_type: ComponentType.Button }
        : { custom_id: customId, component_type: ComponentType.StringSelect, values: [value] };
    return this.send(InteractionType.MessageComponent, data, { source: message });
  }

  /** Submits the form that `reply` opened, with one answer for each field. */
  async fill(reply: Reply, ...answers: FormAnswer[]): Promise<Reply> {
    if (!reply.form) throw new NotPossible(`No form opened. The reply was: ${reply.text}`);
    const { source, cause } = reply.exchange.action;
    const data = formData(reply.form, answers, this.discord.cdn);
    return this.send(InteractionType.ModalSubmit, data, { source, command: cause.command });
  }

  /** Delivers any `data` at all, such as a custom id that no message holds. */
  async send(
    type: InteractionType,
    data: object,
    from: Pick<Action, 'source'> & { command?: string } = {},
  ): Promise<Reply> {
    const { discord, channel, server, user } = this;
    const { source, command } = from;
    const exchange = discord.openExchange({ type, channel, source, cause: { person: this, command } });
    const installed =
      server?.state === 'removed' ? { [Install.UserInstall]: this.id } : { [Install.GuildInstall]: server?.id ?? '0' };
    const payload = {
      id: exchange.id,
      token: exchange.token,
      application_id: APPLICATION_ID,
      version: 1,
      type,
      data,
      message: source?.toJSON(),
      channel,
      channel_id: channel.id,
      locale: 'en-US',
      entitlements: [],
      app_permissions: String(channel.appPermissions),
      attachment_size_limit: UPLOAD_LIMIT,
      authorizing_integration_owners: installed,
      ...(server
        ? { context: Context.Guild, guild_id: server.id, guild_locale: 'en-US', member: { ...this.membership, user } }
        : { context: Context.BotDM, user }),
    };
    const deliver = () => discord.gateway.dispatch(GatewayDispatchEvents.InteractionCreate, payload, server?.id);
    discord.unanswered.add(exchange);
    try {
      return await awaitReply(exchange, this.seat.patienceMs ?? 20_000, deliver);
    } finally {
      discord.unanswered.delete(exchange);
    }
  }

  private findCommand(path: string): MenuEntry {
    const menu = menuOf(this.discord.commands);
    const entry = menu.find((one) => one.path === path);
    if (!entry) {
      const below = menu.filter((one) => one.path.startsWith(`${path} `)).map((one) => `/${one.path}`);
      throw new NotPossible(below.length > 0 ? `Choose one of ${below.join(', ')}.` : `There is no command /${path}.`);
    }
    const obstacle = this.obstacleTo(entry);
    if (obstacle) throw new NotPossible(`/${path} ${obstacle}.`);
    return entry;
  }

  private obstacleTo({ command }: MenuEntry): string | undefined {
    if (this.unchecked) return undefined;
    if (command.contexts?.includes(this.server ? Context.Guild : Context.BotDM) === false) {
      return `is not offered in ${this.server ? 'a server' : 'a direct message'}`;
    }
    if (!this.server || !command.default_member_permissions) return undefined;
    const needed = BigInt(command.default_member_permissions) || Can.Administrator;
    return allows(this.permissions, needed) ? undefined : `needs a permission that ${this.name} lacks`;
  }
}

function findControl({ components }: Pick<Message, 'components'>, label: string | RegExp): Control {
  const enabled = controlsOf(components).filter(({ disabled }) => !disabled);
  const control = findByLabel(enabled, label);
  if (control) return control;
  throw new NotPossible(
    `Nothing to tap is labelled ${String(label)}. There is: ${enabled.map((one) => one.label).join(', ')}`,
  );
}
