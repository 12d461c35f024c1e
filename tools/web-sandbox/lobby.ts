import { EventEmitter } from 'node:events';
import { ENGLISH, languageOfLocale, LANGUAGES } from '../../src/languages/language.js';
import type { LoopbackDiscord } from '../../src/sandbox/discord/loopback.js';
import type { Server } from '../../src/sandbox/discord/server.js';
import { Player } from '../../src/sandbox/player/player.js';
import { localeFor, type Seat } from '../../src/sandbox/player/seat.js';
import type { SandboxControls } from '../../src/sandbox/sandbox.js';
import { messageView } from './message-view.js';
import type { Place, Screen, SeatChoice } from './protocol.js';
import { appView, commandView, type Offers } from './questions.js';

const GUEST_SERVER = 'Elsewhere';

/** A tab's player, and the choice that seated them. */
export interface Sitting {
  readonly player: Player;
  readonly choice: SeatChoice;
}

function seatAt({ place: { kind, name }, server, appsDenied }: SeatChoice): Seat {
  const seats: Record<Place['kind'], Seat> = {
    channel: { server, channel: name },
    dm: { dm: true },
    friend: { friend: name },
    group: { group: name },
    guest: { server: name, install: 'account', externalApps: !appsDenied },
  };
  return seats[kind];
}

/** What all tabs share: the people and places named so far, what each of them sees, and the clock. */
export class Lobby extends EventEmitter<{ change: [] }> {
  readonly discord: LoopbackDiscord;
  /** Resolves when no skip or restart is under way. */
  ready: Promise<unknown> = Promise.resolve();
  private readonly people = new Set(['Ada', 'Bo']);
  private readonly names = {
    channel: new Set(['general', 'games']),
    dm: new Set(['dm']),
    group: new Set(['Friends']),
    guest: new Set([GUEST_SERVER]),
  };
  private readonly dismissed = new Set<string>();

  constructor(
    private readonly sandbox: SandboxControls,
    private readonly examples: readonly string[],
  ) {
    super();
    this.discord = sandbox.discord;
    // Every open tab listens.
    this.setMaxListeners(0);
    const announce = () => this.emit('change');
    this.discord.on('messageCreate', announce).on('messageEdit', announce).on('messageDelete', announce);
  }

  get offers(): Offers {
    const roles = [...this.discord.server().roles.names.values()];
    return { people: [...this.people], channels: [...this.names.channel], roles, examples: this.examples };
  }

  private get servers(): string[] {
    return [...this.discord.servers].filter(({ state }) => state !== 'removed').map(({ name }) => name);
  }

  seat(wanted: SeatChoice): Sitting {
    const locale = localeFor(wanted.language);
    const server = this.serverNamed(wanted.server);
    const language = languageOfLocale(locale) ?? ENGLISH;
    const choice = { ...wanted, server: server.name, place: this.possiblePlace(wanted), language };
    const { name, place, moderator } = choice;
    this.people.add(name);
    if (place.kind !== 'dm') (place.kind === 'friend' ? this.people : this.names[place.kind]).add(place.name);
    for (const channel of this.names.channel) this.discord.places.channel(server, channel);
    return { player: new Player(this.discord, name, { ...seatAt(choice), moderator, locale }), choice };
  }

  async skip(ms: number): Promise<void> {
    const skipped = this.sandbox.skip(ms);
    this.ready = Promise.allSettled([skipped]);
    await skipped;
    this.emit('change');
  }

  dismiss(messageId: string): void {
    this.dismissed.add(messageId);
    this.emit('change');
  }

  screenOf({ player, choice }: Sitting): Screen {
    const { offers } = this;
    const names = { ...this.names, friend: offers.people.filter((name) => name !== choice.name) };
    const kinds = ['channel', 'dm', 'friend', 'group', 'guest'] as const;
    const kept = player.screen.filter((message) => !(message.private && this.dismissed.has(message.id)));
    return {
      seat: choice,
      languages: LANGUAGES,
      people: offers.people,
      servers: this.servers,
      places: kinds.flatMap((kind) => [...names[kind]].map((name) => ({ kind, name }))),
      skippedMs: this.discord.skippedMs,
      commands: [
        ...player.menu.map((entry) => commandView(entry, offers)),
        ...player.apps.map((entry) => appView(entry, offers)),
      ],
      messages: kept.map((message) => messageView(message, this.discord.places)),
    };
  }

  /** The name of a server that is to stay without the bot leads to the usual one. */
  private serverNamed(name: string | undefined): Server {
    if (name === undefined || this.names.guest.has(name)) return this.discord.server();
    return this.servers.includes(name) ? this.discord.server(name) : this.discord.invite(name);
  }

  /** An address may ask for a DM with oneself, or to be a guest in a server with the bot, which would remove the bot. */
  private possiblePlace({ name, place }: SeatChoice): Place {
    if (place.kind === 'friend' && place.name === name) return { ...place, name: name === 'Ada' ? 'Bo' : 'Ada' };
    if (place.kind === 'guest' && this.servers.includes(place.name)) return { ...place, name: GUEST_SERVER };
    return place;
  }
}
