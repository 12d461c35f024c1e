import type { LoopbackDiscord } from '../discord/loopback.js';
import { NotPossible } from '../player/errors.js';
import { Player } from '../player/player.js';
import { localeFor, type Seat } from '../player/seat.js';

const LONGEST_NAME = 32;

/** Who is typing, and where. Moderator rights and a language stay with the person who was given them. */
export class Seats {
  player: Player;
  private place: Seat = {};
  private readonly moderators = new Set<string>();
  private readonly locales = new Map<string, string>();
  private readonly names = new Map<string, string>();

  constructor(private readonly discord: LoopbackDiscord) {
    this.player = this.seat(this.spell('Ada'));
  }

  get prompt(): string {
    const { name, seat } = this.player;
    const channel = `${seat.server ?? ''}#${seat.channel ?? 'general'}${seat.thread ? `/${seat.thread}` : ''}`;
    return `${name}${seat.moderator ? ' (mod)' : ''} in ${seat.dm ? 'DM' : channel}> `;
  }

  /** `bo` is the Bo who played before. */
  spell(name: string): string {
    const known = this.names.get(name.toLowerCase()) ?? name;
    this.names.set(name.toLowerCase(), known);
    return known;
  }

  /** Carries out a line such as `:as Bo`. False if the verb is not about seats. */
  change(verb: string, argument: string): boolean {
    const named = (example: string): string => {
      const name = argument.replace(/^[@#]/, '');
      if (name && name.length <= LONGEST_NAME) return name;
      throw new NotPossible(`Give a name of up to ${LONGEST_NAME} characters, as in :${verb} ${example}`);
    };
    const { server, channel } = this.place;
    let { name } = this.player;

    if (verb === 'as') name = this.spell(named('Bo'));
    else if (verb === 'channel') this.place = { server, channel: named('games').toLowerCase() };
    else if (verb === 'thread') this.place = { server, channel, thread: named('rematch') };
    else if (verb === 'server') this.place = { server: named('Club') };
    else if (verb === 'dm') this.place = { ...this.place, dm: !this.place.dm };
    else if (verb === 'language') this.locales.set(name, localeFor(argument));
    else if (verb !== 'mod') return false;
    else if (!this.moderators.delete(name)) this.moderators.add(name);

    this.player = this.seat(name);
    return true;
  }

  private seat(name: string): Player {
    return new Player(this.discord, name, {
      ...this.place,
      moderator: this.moderators.has(name),
      locale: this.locales.get(name),
    });
  }
}
