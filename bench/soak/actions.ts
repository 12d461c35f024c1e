import { InteractionResponseType as Callback } from 'discord.js';
import {
  type LoopbackDiscord,
  type Message,
  NoAnswer,
  NotPossible,
  type Player,
  type Reply,
} from '../../src/sandbox/index.js';
import type { Counter, Tally } from './report.js';
import { type Guess, idIn, isPlayedOut, readBoard, type Transcript, VOTE } from './transcript.js';

/** Does what a player does, and writes each guess in the transcript. A reply is undefined if no answer came. */
export class Actions {
  /** Asked before each interaction. */
  deliversTwice = (): boolean => false;

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly transcript: Transcript,
    private readonly tally: Tally,
  ) {}

  start(
    player: Player,
    options: Record<string, string | number> = {},
    command = 'hangman',
  ): Promise<Reply | undefined> {
    return this.act(() => player.command(command, options));
  }

  press(player: Player, message: Message, label: string | RegExp): Promise<Reply | undefined> {
    return this.act(() => player.tap(message, label));
  }

  async tapLetter(player: Player, message: Message, letter: string): Promise<void> {
    const guess = this.note(player, letter, readBoard(message)?.roundId);
    const isButton = message.controls.some(({ label, value }) => label === letter.toUpperCase() && value === undefined);
    const reply = await this.press(player, message, letter);
    // A refused choice in the select is answered with the board too, and so is any tap on a finished round.
    const redrawn = reply?.exchange.callback?.type === Callback.UpdateMessage;
    const board = readBoard(reply?.message);
    if (isButton && redrawn && board?.status === 'open' && board.game !== VOTE) this.accept(guess, 'taps');
  }

  async type(player: Player, text: string): Promise<Reply | undefined> {
    const guess = this.note(player, text);
    let reply = await this.act(() => player.command('guess', { text }));
    // Someone who has a private board too is asked which one they mean.
    if (reply?.message && idIn(reply.message, ['aim'])) reply = await this.press(player, reply.message, /This channel/);
    const board = readBoard(reply?.message);
    guess.roundId = board?.roundId;
    if (board && board.game !== VOTE) this.accept(guess, '/guess');
    return reply;
  }

  async solve(player: Player, message: Message, word: string): Promise<void> {
    const opened = await this.press(player, message, 'Solve');
    if (!opened?.form) return;
    const guess = this.note(player, word, opened.form.custom_id.split(':')[1]);
    const reply = await this.act(() => player.fill(opened, word));
    if (reply?.message && (await this.lists(player, reply.message, word))) this.accept(guess, 'Solve');
  }

  /** Whether a board has this word among its guesses. Those of an ending are in its Review. */
  private async lists(player: Player, message: Message, word: string): Promise<boolean> {
    const board = readBoard(message);
    if (!isPlayedOut(board)) return board?.guesses.includes(word) ?? false;
    const review = await this.press(player, message, 'Review');
    return review?.text.includes(`**${word.toUpperCase()}** had a chance`) ?? false;
  }

  private note(player: Player, text: string, roundId?: string): Guess {
    const guess = { playerId: player.id, channelId: player.channel.id, roundId, text };
    this.transcript.sent.push(guess);
    return guess;
  }

  private accept(guess: Guess, way: Counter): void {
    this.transcript.accepted.push(guess);
    this.tally.add(way);
  }

  private async act(action: () => Promise<Reply>): Promise<Reply | undefined> {
    const { gateway } = this.discord;
    const twice = this.deliversTwice();
    // An action reaches the gateway before it first waits.
    gateway.copies = twice ? 2 : 1;
    const answer = action();
    gateway.copies = 1;
    try {
      const reply = await answer;
      if (twice) this.tally.add('repeated events');
      return reply;
    } catch (error) {
      if (error instanceof NoAnswer || error instanceof NotPossible) return undefined;
      throw error;
    }
  }
}
