import { EventEmitter } from 'node:events';
import { ENGLISH, languageOfLocale, LANGUAGES } from '../../languages/language.js';
import type { LoopbackDiscord } from '../discord/loopback.js';
import { Player } from '../player/player.js';
import { localeFor } from '../player/seat.js';
import { messageView } from './message-view.js';
import type { Screen, SeatChoice } from './protocol.js';
import { commandView, type Offers } from './questions.js';

/** What all tabs share: the people and channels named so far, and what each of them sees. */
export class Lobby extends EventEmitter<{ change: [] }> {
  private readonly people = new Set(['Ada', 'Bo']);
  private readonly channels = new Set(['general', 'games']);
  private readonly dismissed = new Set<string>();

  constructor(
    readonly discord: LoopbackDiscord,
    private readonly examples: readonly string[],
  ) {
    super();
    // Every open tab listens.
    this.setMaxListeners(0);
    const announce = () => this.emit('change');
    discord.on('messageCreate', announce).on('messageEdit', announce).on('messageDelete', announce);
  }

  get offers(): Offers {
    const roles = [...this.discord.server().roleNames.values()];
    return { people: [...this.people], channels: [...this.channels], roles, examples: this.examples };
  }

  seat({ name, channel, moderator, language }: SeatChoice): Player {
    this.people.add(name);
    if (channel !== null) this.channels.add(channel);
    const place = channel === null ? { dm: true } : { channel };
    return new Player(this.discord, name, { ...place, moderator, locale: localeFor(language) });
  }

  dismiss(messageId: string): void {
    this.dismissed.add(messageId);
    this.emit('change');
  }

  screenOf(player: Player): Screen {
    const { offers } = this;
    const { channel = null, moderator = false, locale = ENGLISH } = player.seat;
    const kept = player.screen.filter((message) => !(message.private && this.dismissed.has(message.id)));
    return {
      seat: { name: player.name, channel, moderator, language: languageOfLocale(locale) ?? ENGLISH },
      languages: LANGUAGES,
      people: offers.people,
      channels: offers.channels,
      commands: player.menu.map((entry) => commandView(entry, offers)),
      messages: kept.map((message) => messageView(message, this.discord.places)),
    };
  }
}
