import {
  GatewayDispatchEvents,
  InteractionContextType as Context,
  InteractionResponseType,
  InteractionType,
  PermissionFlagsBits as Can,
} from 'discord.js';
import type { Channel } from '../discord/channel.js';
import type { Action } from '../discord/exchange.js';
import { userPayload } from '../discord/ids.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import { type Cause, type Control, Message } from '../discord/message.js';
import { EVERYDAY_PERMISSIONS } from '../discord/permissions.js';
import { MODERATORS_PERMISSIONS, MODERATORS_ROLE } from '../discord/roles.js';
import type { Choice } from '../discord/schemas/common.js';
import { JOINED_AT, type Server } from '../discord/server.js';
import { bringsAlong, forcesPrivateReplies, isInstalledIn, obstacleTo, obstacleToSaying } from './access.js';
import { appsOf, inLocale, menuOf, type AppEntry, type MenuEntry } from './definitions.js';
import { NotPossible } from './errors.js';
import { formData, type FormAnswer } from './form-answers.js';
import { interactionEvent } from './interaction.js';
import { commandData, userCommandData, type OptionValues } from './options.js';
import { awaitReply, type Reply } from './reply.js';
import { channelOf, type Seat } from './seat.js';
import { tapData } from './taps.js';

type Origin = Pick<Action, 'source'> & Omit<Cause, 'person'>;

/** A person in one channel. The same name is the same person everywhere. */
export class Player {
  readonly id: string;
  readonly server: Server | undefined;
  readonly channel: Channel;
  readonly permissions: bigint;
  readonly unchecked: boolean;
  readonly hasApp: boolean;
  readonly membership: object;

  constructor(
    readonly discord: LoopbackDiscord,
    private readonly firstName: string,
    readonly seat: Seat = {},
  ) {
    this.id = discord.places.personId(firstName);
    this.channel = channelOf(discord, seat, firstName);
    const { server, context } = this.channel;
    this.server = server;
    if (seat.appPermissions !== undefined) this.channel.appPermissions = seat.appPermissions;
    const granted = seat.moderator ? MODERATORS_PERMISSIONS : 0n;
    const withheld = seat.externalApps === false ? Can.UseExternalApps : 0n;
    this.permissions = ((seat.permissions ?? EVERYDAY_PERMISSIONS) | granted) & ~withheld;
    this.unchecked = seat.unchecked ?? false;
    this.hasApp = seat.hasApp ?? (seat.install === 'account' || context === Context.PrivateChannel);
    const roleNames = [...(seat.roles ?? []), ...(seat.moderator ? [MODERATORS_ROLE] : [])];
    server?.roles.seat(this.id, roleNames);
    const roles = server ? roleNames.map((name) => server.roles.idOf(name)) : [];
    const nick = seat.nickname ?? null;
    this.membership = { roles, permissions: String(this.permissions), nick, flags: 0, joined_at: JOINED_AT };
  }

  get name(): string {
    return this.discord.places.nameOf(this.id) ?? this.firstName;
  }

  get user(): object {
    return userPayload(this.id, this.name);
  }

  /** The messages in this channel that this person can see, oldest first. */
  get screen(): Message[] {
    return this.discord.messages.all().filter((message) => message.isVisibleTo(this));
  }

  /** Every registered command and subcommand that this person may use here. */
  get menu(): MenuEntry[] {
    return menuOf(this.discord.commands.map((command) => inLocale(command, this.seat.locale))).filter(
      ({ command }) => !obstacleTo(this, command),
    );
  }

  /** The user commands that this person may use here. */
  get apps(): AppEntry[] {
    return appsOf(this.discord.commands, this.seat.locale).filter(({ command }) => !obstacleTo(this, command));
  }

  /** An ordinary member in the same place, without the app on their account. */
  neighbour(name: string): Player {
    const { server, channel, thread, dm, group, friend } = this.seat;
    const place = { server, channel, thread, dm, group, friend: friend && this.firstName };
    return new Player(this.discord, name, { ...place, hasApp: false });
  }

  /** The same person in the same seat, whose actions are this old when they reach the bot. */
  late(lateMs: number): Player {
    // The server and the channel stay as they are by now.
    const seat = { ...this.seat, install: undefined, appPermissions: undefined, hasApp: this.hasApp, lateMs };
    return new Player(this.discord, this.firstName, seat);
  }

  /** Changes the name in every seat of this person. The id stays. */
  rename(name: string): void {
    this.discord.places.rename(this.id, name);
  }

  /** `path` is a command's name and any subcommand, such as `settings words`. */
  async command(path: string, values: OptionValues = {}): Promise<Reply> {
    const entry = this.findCommand(path);
    const origin = { command: path, installerId: this.installerOf(entry) };
    return this.send(InteractionType.ApplicationCommand, commandData(this, entry, values), origin);
  }

  /** Uses an entry of Apps on a person. `name` is its default one, or the one that this person reads. */
  async userCommand(name: string, target: Player | string): Promise<Reply> {
    const entry = appsOf(this.discord.commands, this.seat.locale).find((app) =>
      [app.name, app.command.name].includes(name),
    );
    if (!entry) throw new NotPossible(`There is no ${name} under Apps.`);
    const obstacle = obstacleTo(this, entry.command);
    if (obstacle) throw new NotPossible(`${name} ${obstacle}.`);
    const origin = { command: entry.command.name, fromApps: true, installerId: this.installerOf(entry) };
    return this.send(InteractionType.ApplicationCommand, userCommandData(this, entry.command, target), origin);
  }

  /** Posts a chat message of this person's own. Nothing waits for the bot, which owes it no answer. */
  say(text: string): Message {
    const content = text.trim();
    const obstacle = obstacleToSaying(this, content);
    if (obstacle) throw new NotPossible(obstacle);
    return this.discord.messages.say(new Message(this.channel, undefined, 0, this), content);
  }

  /** The suggestions for the last of `values`, which is the one being typed. */
  async autocomplete(path: string, values: OptionValues): Promise<Choice[]> {
    const entry = this.findCommand(path);
    const data = commandData(this, entry, values, Object.keys(values).at(-1));
    const origin = { installerId: this.installerOf(entry) };
    const { callback } = (await this.send(InteractionType.ApplicationCommandAutocomplete, data, origin)).exchange;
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
    return this.send(InteractionType.MessageComponent, tapData(this, seen.components, label), { source: message });
  }

  /** Submits the form that `reply` opened, with one answer for each field. */
  async fill(reply: Reply, ...answers: FormAnswer[]): Promise<Reply> {
    if (!reply.form) throw new NotPossible(`No form opened. The reply was: ${reply.text}`);
    const { source, cause } = reply.exchange.action;
    const data = formData(reply.form, answers, this);
    const { command, fromApps, installerId } = cause;
    return this.send(InteractionType.ModalSubmit, data, { source, command, fromApps, installerId });
  }

  /** Delivers any `data` at all, such as a custom id that no message holds. */
  async send(type: InteractionType, data: object, { source, ...origin }: Origin = {}): Promise<Reply> {
    const { discord, channel, server, seat } = this;
    const byAccountAlone = !isInstalledIn(channel);
    const installerId = origin.installerId ?? source?.cause?.installerId ?? (byAccountAlone ? this.id : undefined);
    const exchange = discord.openExchange({
      type,
      channel,
      source,
      cause: { ...origin, person: this, installerId },
      byAccountAlone,
      forcedPrivate: forcesPrivateReplies(this),
      lateMs: seat.lateMs,
    });
    const payload = interactionEvent(this, exchange, data);
    const deliver = () => discord.gateway.dispatch(GatewayDispatchEvents.InteractionCreate, payload, server?.id);
    return awaitReply(discord, exchange, this.seat.patienceMs ?? 20_000, deliver);
  }

  private findCommand(path: string): MenuEntry {
    const menu = menuOf(this.discord.commands);
    const entry = menu.find((one) => one.path === path);
    if (!entry) {
      const below = menu.filter((one) => one.path.startsWith(`${path} `)).map((one) => `/${one.path}`);
      throw new NotPossible(below.length > 0 ? `Choose one of ${below.join(', ')}.` : `There is no command /${path}.`);
    }
    const obstacle = obstacleTo(this, entry.command);
    if (obstacle) throw new NotPossible(`/${path} ${obstacle}.`);
    return entry;
  }

  private installerOf({ command }: MenuEntry | AppEntry): string | undefined {
    return bringsAlong(this, command) ? this.id : undefined;
  }
}
