import type { LoopbackDiscord, Message } from '../../src/sandbox/index.js';
import { type Board, readBoard } from './screen.js';
import type { Happening, Tally } from './tally.js';

const GAMES: Readonly<Record<string, Happening>> = {
  Hangman: 'shared rounds',
  'Solo hangman': 'solo rounds',
  'Evil hangman': 'evil rounds',
};

export interface Guess {
  readonly channelId: string;
  /** /guess names no round, so this stays undefined unless the answer shows one. */
  roundId: string | undefined;
  readonly text: string;
}

/** The players' side of the story. Whatever any board has shown, even for an instant, counts as acknowledged. */
export class Ledger {
  /** Every state of every board, oldest first. */
  readonly shown: Board[] = [];
  readonly sent: Guess[] = [];
  /** Those whose very answer told the player that they were taken. */
  readonly accepted: Guess[] = [];
  /** The different guesses that boards have shown. */
  acknowledged = 0;
  private readonly furthest = new Map<string, Board>();

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly tally: Tally,
  ) {
    const see = (message: Message): void => this.see(readBoard(message));
    discord.on('messageCreate', see).on('messageEdit', see);
  }

  idOf(name: string): string {
    return this.discord.places.personId(name);
  }

  private see(board: Board | undefined): void {
    if (!board) return;
    this.shown.push(board);
    const before = this.furthest.get(board.roundId);
    if (!before) this.tally.add(board.isRace ? 'races' : (GAMES[board.game] ?? 'joins'));
    else if (board.guesses.length <= before.guesses.length) return;
    this.furthest.set(board.roundId, board);
    this.acknowledged += board.guesses.length - (before?.guesses.length ?? 0);
    if (board.status === 'won' || board.status === 'lost') this.tally.add(`rounds ${board.status}`);
  }
}
