// The ten-tap round that every bot plays, with a check of each reply.
import { pick, sample, seeded } from '../../src/rules/random.js';
import type { Message, Player, Reply } from '../../src/sandbox/index.js';
import type { Name } from './measured-bot.js';

/** The ten commonest letters of English, commonest first. */
export const TAPS = Array.from('ETAOINSHRD');
/** Every word has exactly these letters, so three taps miss and the tenth wins. */
const HITS = Array.from('etansrd');
const WORD_COUNT = 400;
const PAGE_TURN = /^hangman_[01]$/;

/** Made-up words of nine letters, in lines like those of the built-in list. */
export function wordFile(): string {
  const random = seeded(1);
  const words = new Set<string>();
  while (words.size < WORD_COUNT)
    words.add(sample([...HITS, pick(HITS, random), pick(HITS, random)], 9, random).join(''));
  return [...words]
    .map((word) => `${word} | medium | things | a made-up word, with a meaning of the usual length\n`)
    .join('');
}

export function unexpected(wanted: string, reply: Reply): Error {
  return new Error(`Expected ${wanted}, but the reply was: ${reply.text}`);
}

export function messageOf(reply: Reply): Message {
  if (!reply.message) throw unexpected('a message', reply);
  return reply.message;
}

export async function openBoard(player: Player): Promise<Message> {
  const reply = await player.command('hangman');
  // A board that is brought back, and so is no new round, comes with a line of text.
  if (!reply.message?.components.length || reply.message.content || reply.private)
    throw unexpected('a new board', reply);
  return reply.message;
}

/** What each bot's board says once it has taken the tap with this index. */
const EXPECTED_TEXT: Record<Name, (index: number, isLast: boolean) => string> = {
  floor: () => 'Hangman',
  peer: (index, isLast) => (isLast ? 'You won!' : `\`${TAPS.slice(0, index + 1).join(', ')}\``),
  ours: (index, isLast) => {
    const letter = TAPS[index] ?? '';
    return isLast ? 'won!' : `${HITS.includes(letter.toLowerCase()) ? 'found' : 'tried'} **${letter}**`;
  },
};

export class Round {
  private taps = 0;

  static async open(name: Name, player: Player): Promise<Round> {
    return new Round(name, player, await openBoard(player));
  }

  private constructor(
    private readonly name: Name,
    private readonly player: Player,
    readonly board: Message,
  ) {}

  get isOver(): boolean {
    return this.taps === TAPS.length;
  }

  /** The peer shows half of the alphabet at a time. True if the next letter was on its other page. */
  async turnPage(): Promise<boolean> {
    if (this.name !== 'peer' || this.nextKey()) return false;
    const arrow = this.board.controls.find(({ customId }) => PAGE_TURN.test(customId));
    await this.player.tap(this.board, arrow ?? 'an arrow');
    return true;
  }

  /** Taps the next letter, and gives the milliseconds until Discord had the new board. */
  async guess(): Promise<number> {
    const { board, name, player } = this;
    const key = this.nextKey();
    if (!key) throw new Error(`The board of "${name}" lacks the next letter: ${board.text}`);
    const { edits } = board;
    const tappedAt = performance.now();
    const reply = await player.tap(board, key);
    const ms = performance.now() - tappedAt;

    const expected = EXPECTED_TEXT[name](this.taps++, this.isOver);
    const isRedrawn = reply.message === board && board.edits > edits;
    if (!isRedrawn || !reply.text.includes(expected))
      throw unexpected(`a board of "${name}" that says ${expected}`, reply);
    return ms;
  }

  async finish(): Promise<void> {
    while (!this.isOver) {
      await this.turnPage();
      await this.guess();
    }
  }

  private nextKey() {
    return this.board.controls.find(({ label }) => label === TAPS[this.taps]);
  }
}
