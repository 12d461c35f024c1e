import { Locale } from 'discord.js';
import type { Channel } from '../discord/channel.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import type { Install } from '../discord/server.js';
import { NotPossible } from './errors.js';

/** Where a person sits, and with what rights. */
export interface Seat {
  readonly server?: string;
  /** Sets what that server has of the app, for everyone there. A new server has the bot. */
  readonly install?: Install;
  readonly channel?: string;
  /** A thread under that channel. */
  readonly thread?: string;
  /** Makes that thread a private one, if it is new. */
  readonly privateThread?: boolean;
  /** The player's direct messages with the bot, in place of a server. */
  readonly dm?: boolean;
  /** The group DM of this name, in place of a server. */
  readonly group?: string;
  /** The player's direct messages with this person, in place of a server. */
  readonly friend?: string;
  /** Has the app on their account. By default so with `group`, `friend` or `install: 'account'`. */
  readonly hasApp?: boolean;
  /** Adds Manage Messages and Manage Server to `permissions`, with the role Moderators. */
  readonly moderator?: boolean;
  /** False takes Use External Apps from `permissions`, which makes replies private in a server without the app. */
  readonly externalApps?: boolean;
  readonly permissions?: bigint;
  /** By name. */
  readonly roles?: readonly string[];
  readonly nickname?: string;
  /** The language of their Discord, such as `pt-BR`. */
  readonly locale?: string;
  /** Sets what the bot may do in the channel, for everyone there. */
  readonly appPermissions?: bigint;
  /** Skips a command's permissions, contexts and option limits, as a server's override or a stale app could. */
  readonly unchecked?: boolean;
  /** How old each action is when it reaches the bot, as after a resume. */
  readonly lateMs?: number;
  /** How long to wait after a deferral. */
  readonly patienceMs?: number;
}

/** Discord's locale for a language's code, such as `pt-BR` for `pt`. */
export function localeFor(language: string): Locale {
  const wanted = language.toLowerCase();
  const locale = Object.values(Locale).find((code) => [code.toLowerCase(), code.split('-')[0]].includes(wanted));
  if (!locale) throw new NotPossible("Give one of Discord's languages by its code, such as es, pt, fr, de, ru or en.");
  return locale;
}

export function channelOf(discord: LoopbackDiscord, seat: Seat, name: string): Channel {
  const { places } = discord;
  if (seat.dm) return places.directMessage(name, places.personId(name));
  if (seat.group) return places.group(seat.group);
  if (seat.friend) return places.between(places.personId(name), places.personId(seat.friend));
  const channel = places.channel(discord.server(seat.server, seat.install), seat.channel ?? 'general');
  return seat.thread ? places.thread(channel, seat.thread, seat.privateThread) : channel;
}
