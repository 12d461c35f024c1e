import { setTimeout as sleep } from 'node:timers/promises';
import type { Message, Player, Reply } from '../../src/sandbox/index.js';
import type { Context } from './channel.js';
import { idIn, readBoard } from './transcript.js';

const SEATED_STARTS = { duel: { rounds: 2 }, tournament: { seconds: 20 } };

/** Someone with no board looks for one this often. */
const LOOK_EVERY_MS = 400;
/** Outlasts a pause between two stages whose card was not redrawn. */
const END_PATIENCE_MS = 150_000;

/** A channel that plays one duel or tournament after another. */
export class SeatedChannel {
  private card: Message | undefined;
  private readonly boards = new Map<Player, Message>();
  private lookedAt = 0;
  private ended = 0;

  constructor(
    private readonly kind: keyof typeof SEATED_STARTS,
    private readonly host: Player,
    private readonly guests: readonly Player[],
    private readonly context: Context,
  ) {}

  async takeTurn(): Promise<void> {
    const { actions, shards } = this.context;
    const { card, host, guests, kind } = this;
    await shards.running(host.server?.id);
    if (!card?.controls.length || card.controls.some(({ label }) => label === 'More')) {
      if (card && idIn(card, ['rematch'])) this.ended++;
      this.card = (await actions.start(host, SEATED_STARTS[kind], kind))?.message;
      this.boards.clear();
      return;
    }
    const tapAll = (players: readonly Player[], label: string) =>
      Promise.all(players.map(async (player) => this.keep(player, await actions.press(player, card, label))));
    if (idIn(card, ['accept'])) await tapAll(guests, 'Accept');
    else if (idIn(card, ['enter'])) await Promise.all([tapAll(guests, 'Join'), tapAll([host], 'Start')]);
    else if (idIn(card, ['begin'])) await tapAll([host, host], 'Next');
    else {
      const looks = Date.now() - this.lookedAt > LOOK_EVERY_MS;
      if (looks) this.lookedAt = Date.now();
      const idle = [host, ...guests].filter((player) => looks && readBoard(this.boards.get(player))?.status !== 'open');
      await Promise.all([
        tapAll(idle, 'My board'),
        ...[...this.boards].map(([player, own]) => this.guess(player, own)),
      ]);
    }
  }

  /** Plays out the contest that is running, and then one more. Gives the reason if that cannot be done. */
  async whyStuck(): Promise<string | undefined> {
    const [goal, giveUpAt] = [this.ended + 2, Date.now() + END_PATIENCE_MS];
    while (this.ended < goal && Date.now() < giveUpAt) await Promise.all([this.takeTurn(), sleep(50)]);
    return this.ended < goal ? `#${this.host.channel.name}: a ${this.kind} cannot be played to its end` : undefined;
  }

  private keep(player: Player, reply: Reply | undefined): void {
    if (reply?.message && readBoard(reply.message)) this.boards.set(player, reply.message);
  }

  private async guess(player: Player, message: Message): Promise<void> {
    const { actions, guesser } = this.context;
    const board = readBoard(message);
    if (board?.status === 'open') await actions.tapLetter(player, message, guesser.letter(board));
  }
}
