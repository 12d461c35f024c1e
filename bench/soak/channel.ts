import { pick, type Random, sample } from '../../src/rules/random.js';
import { type Message, Player, type Reply } from '../../src/sandbox/index.js';
import type { BotProcess } from '../bot-process.js';
import type { Actions } from './actions.js';
import { type Guesser, shuffledCycle } from './choices.js';
import type { Tally } from './report.js';
import type { Shards } from './shards.js';
import { type Board, readBoard, VOTE } from './transcript.js';

const STARTS: [Record<string, string | number>, number][] = [
  [{}, 3],
  [{ strikes: 3 }, 1],
  [{ mode: 'solo' }, 2],
  [{ mode: 'evil', strikes: 4 }, 2],
  [{ mode: 'vote', seconds: 5, strikes: 2 }, 1],
  [{ mode: 'race' }, 1],
  [{ mode: 'race', rounds: 2, strikes: 3 }, 1],
];
const MOST_AT_ONCE = 5;
const VOTE_EVERY_MS = 2000;

export const startOptions = (random: Random) => shuffledCycle(STARTS, random);

/** What all channels use. */
export interface Context {
  readonly actions: Actions;
  readonly guesser: Guesser;
  readonly shards: Shards;
  readonly tally: Tally;
  readonly random: Random;
  readonly nextStart: ReturnType<typeof startOptions>;
}

const newestBoard = (replies: (Reply | undefined)[]): Message | undefined =>
  replies
    .flatMap((reply) => (reply?.message && readBoard(reply.message) ? reply.message : []))
    .toSorted((a, b) => a.id.localeCompare(b.id))
    .at(-1);

/** One channel and its people, who know only what their screens show. */
export class PlayedChannel {
  private start: Record<string, string | number>;
  private message: Message | undefined;
  private readonly racers = new Map<Player, Message>();
  /** The last /guess, and the process that took it. */
  private typed: { reply: Reply; by: BotProcess | undefined } | undefined;
  private process: BotProcess | undefined;
  private votedAt = 0;

  constructor(
    /** A moderator. */
    readonly host: Player,
    private readonly guests: readonly Player[],
    private readonly context: Context,
  ) {
    this.start = context.nextStart();
  }

  /** One burst of play. */
  async takeTurn(): Promise<void> {
    const { shards, random } = this.context;
    this.process = await shards.running(this.host.server?.id);
    const { message } = this;
    const board = readBoard(message);
    if (!message || message.deleted || !board) return this.open();
    if (board.game === VOTE && board.status === 'open') {
      if (Date.now() - this.votedAt < VOTE_EVERY_MS) return;
      this.votedAt = Date.now();
    }

    let turn: Promise<void>;
    if (board.status !== 'open') turn = this.moveOn(message);
    else if (board.isRace) turn = this.race(message);
    else if (message.private) turn = this.guess(this.host, message, board);
    else turn = this.share(message, board);
    if (!message.private && random() < 0.04) this.delete(message);
    return turn;
  }

  /** One person half of the time, and otherwise several at once. */
  private somePeople(): Player[] {
    const { random } = this.context;
    if (this.start.mode === 'solo') return [this.host];
    const count = random() < 0.5 ? 1 : 2 + Math.floor(random() * (MOST_AT_ONCE - 1));
    return sample([this.host, ...this.guests], count, random);
  }

  /** Starts a round, or brings back the one whose board has gone. */
  private async open(): Promise<void> {
    const replies = this.somePeople().map((player) => this.context.actions.start(player, this.start));
    this.show(newestBoard(await Promise.all(replies)));
  }

  private async moveOn(finished: Message): Promise<void> {
    const { actions, tally, random, nextStart } = this.context;
    if (random() < 0.5) {
      this.start = nextStart();
      return this.open();
    }
    const replies = this.somePeople().map((player) => actions.press(player, finished, /again/));
    this.show(newestBoard(await Promise.all(replies)));
    if (this.message) tally.add('Play again');
  }

  private show(message: Message | undefined): void {
    this.message = message;
    this.racers.clear();
    // Repeats the last /guess now that it would land in another round. Discord does that only within one login.
    if (this.typed?.by?.child.killed === false) {
      this.typed.reply.deliverAgain();
      this.context.tally.add('repeated events');
    }
    this.typed = undefined;
  }

  private delete(message: Message): void {
    this.host.discord.messages.delete(message);
    this.context.tally.add('deleted boards');
  }

  private async share(message: Message, board: Board): Promise<void> {
    const people = this.somePeople();
    if (people.length > 1) this.context.tally.add('taps at once');
    await Promise.all(people.map((player) => this.guess(player, message, board)));
  }

  private async guess(player: Player, message: Message, board: Board): Promise<void> {
    const { actions, guesser, random } = this.context;
    const wholeWord = random() < (board.guesses.length > 3 ? 0.2 : 0.03);
    const text = wholeWord ? guesser.word(board) : guesser.letter(board);
    if (message.private || random() < 0.8) {
      return wholeWord ? actions.solve(player, message, text) : actions.tapLetter(player, message, text);
    }
    const reply = await actions.type(player, text);
    const posted = newestBoard([reply]);
    if (!reply || !posted) return;
    this.typed = { reply, by: this.process };
    // If the channel's round has just ended, the guess goes to a board of the player's own, which the others cannot see.
    if (!posted.private && posted.id > (this.message?.id ?? '')) this.message = posted;
  }

  /** Finish is tapped while people are still joining and guessing. */
  private async race(message: Message): Promise<void> {
    const { actions, tally, random } = this.context;
    const join = async (player: Player): Promise<void> => {
      const own = newestBoard([await actions.press(player, message, 'Join')]);
      if (own) this.racers.set(player, own);
    };
    const finish = async (): Promise<void> => {
      // A moderator who is not racing, so that whoever has not finished gets a last call, as the audit expects.
      const referee = new Player(this.host.discord, 'Referee', this.host.seat);
      const reply = await actions.press(referee, message, 'Finish');
      if (readBoard(reply?.message)?.status === 'ended') tally.add('Finish');
    };
    const guesses = [...this.racers].flatMap(([player, own]) => {
      const board = readBoard(own);
      return board?.status === 'open' ? this.guess(player, own, board) : [];
    });
    const joiners = this.racers.size === 0 ? this.somePeople() : [pick(this.guests, random)];
    const isOver = this.racers.size > guesses.length && random() < 0.4;
    await Promise.all([...guesses, ...joiners.map(join), isOver && finish()]);
  }
}
