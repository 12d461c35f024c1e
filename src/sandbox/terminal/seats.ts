import { BOT_USER } from '../discord/ids.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import { NotPossible } from '../player/errors.js';
import { Player } from '../player/player.js';
import { localeFor, type Seat } from '../player/seat.js';

const LONGEST_NAME = 32;

/** The name after a verb, as in `:as Bo`. */
export function readName(verb: string, argument: string, example: string): string {
  const name = argument.replace(/^[@#]/, '');
  if (name && name.length <= LONGEST_NAME) return name;
  throw new NotPossible(`Give a name of up to ${LONGEST_NAME} characters, as in :${verb} ${example}`);
}

function placeName({
  dm,
  group,
  friend,
  server = '',
  channel = 'general',
  thread,
  install,
  externalApps,
}: Seat): string {
  if (dm) return 'DM';
  if (group) return `group ${group}`;
  if (friend) return `DM with ${friend}`;
  const note = externalApps === false ? ' (no bot, no external apps)' : ' (no bot)';
  return `${server}#${channel}${thread ? `/${thread}` : ''}${install === 'account' ? note : ''}`;
}

/** Who is typing, and where. Moderator rights and a language stay with the person who was given them. */
export class Seats {
  player: Player;
  private place: Seat = {};
  private readonly moderators = new Set<string>();
  private readonly locales = new Map<string, string>();
  private readonly names = new Map<string, string>();
  /** The servers without the bot, and whether each lets members use their own apps in public. */
  private readonly guests = new Map<string, { externalApps: boolean }>();

  constructor(private readonly discord: LoopbackDiscord) {
    this.spell(BOT_USER.global_name);
    this.player = this.seat(this.spell('Ada'));
  }

  get prompt(): string {
    const { name, seat } = this.player;
    return `${name}${seat.moderator ? ' (mod)' : ''} in ${placeName(seat)}> `;
  }

  /** `bo` is the Bo who played before. */
  spell(name: string): string {
    const known = this.names.get(name.toLowerCase()) ?? name;
    this.names.set(name.toLowerCase(), known);
    return known;
  }

  /** Carries out a line such as `:as Bo`. False if the verb is not about seats. */
  change(verb: string, argument: string): boolean {
    const named = (example: string) => readName(verb, argument, example);
    const { server, channel } = this.place;
    let { name } = this.player;

    if (verb === 'as') name = this.spell(named('Bo'));
    else if (verb === 'channel') this.place = { server, channel: named('games').toLowerCase() };
    else if (verb === 'thread') this.place = { server, channel, thread: named('rematch') };
    else if (verb === 'server') this.place = { server: named('Club') };
    else if (verb === 'invite') this.invite(named('Club'));
    else if (verb === 'guest') this.visit(named('Elsewhere'));
    else if (verb === 'external') this.toggleExternalApps();
    else if (verb === 'group') this.place = { group: named('Friends') };
    else if (verb === 'friend') this.befriend(this.spell(named('Bo')));
    else if (verb === 'dm') this.place = { ...this.place, dm: !this.place.dm };
    else if (verb === 'language') this.locales.set(name, localeFor(argument));
    else if (verb !== 'mod') return false;
    else if (!this.moderators.delete(name)) this.moderators.add(name);

    // The friend's side of the same conversation.
    if (name === this.place.friend) this.place = { ...this.place, friend: this.player.name };
    this.player = this.seat(name);
    return true;
  }

  /** Only a manager can add a bot, so whoever does becomes one. */
  private invite(server: string): void {
    if (this.discord.places.servers.get(server)?.state === 'joined')
      throw new NotPossible(`${server} has the bot. Give another name.`);
    this.guests.delete(server);
    this.moderators.add(this.player.name);
    this.place = { server };
    this.discord.invite(server);
  }

  private visit(server: string): void {
    if (!this.guests.has(server)) {
      if (this.discord.places.servers.has(server)) throw new NotPossible(`${server} has the bot. Give another name.`);
      this.guests.set(server, { externalApps: true });
    }
    this.place = { server };
  }

  private toggleExternalApps(): void {
    const guest = this.guests.get(this.player.server?.name ?? '');
    if (!guest) throw new NotPossible('That is for a server without the bot. Try :guest Elsewhere first.');
    guest.externalApps = !guest.externalApps;
  }

  private befriend(friend: string): void {
    if (friend === this.player.name) throw new NotPossible(`You are ${friend}. Name someone else.`);
    this.place = friend === BOT_USER.global_name ? { dm: true } : { friend };
  }

  private seat(name: string): Player {
    const guest = this.guests.get(this.place.server ?? '');
    return new Player(this.discord, name, {
      ...this.place,
      ...(guest && { ...guest, install: 'account' }),
      moderator: this.moderators.has(name),
      locale: this.locales.get(name),
    });
  }
}
