// Reads boards from what is on the screen, with none of the bot's own code, and records them.
import type { LoopbackDiscord, Message } from '../../src/sandbox/index.js';
import type { Counter, Tally } from './report.js';

export interface Board {
  readonly roundId: string;
  /** The title of an open board, such as `Solo hangman`. */
  readonly game: string;
  /** A race's public board, as opposed to a racer's own. */
  readonly isRace: boolean;
  /** `ended` is any end that no guess brought about. */
  readonly status: 'open' | 'won' | 'lost' | 'ended';
  /** With `*` in each hidden place. */
  readonly mask: string;
  /** An ending lists none. */
  readonly guesses: readonly string[];
  /** Who made the last of `guesses`. */
  readonly guesser: string | undefined;
  readonly points: readonly { name: string; points: number }[];
}

function statusOf(title: string, isRace: boolean): Board['status'] {
  if (/given up|time's up/i.test(title)) return 'ended';
  if (!isRace && /\bwon\b|word solved/i.test(title)) return 'won';
  if (!isRace && /\blost\b|word not solved/i.test(title)) return 'lost';
  return title.includes(': ') ? 'ended' : 'open';
}

export const isPlayedOut = (board: Board | undefined): boolean => board?.status === 'won' || board?.status === 'lost';

/** The id that the first of these kinds of control carries. */
export const idIn = ({ controls }: Message, kinds: readonly string[]): string | undefined =>
  controls.map(({ customId }) => customId.split(':')).find(([kind = '']) => kinds.includes(kind))?.[1];

/** Undefined for anything else, such as a note, or a board that has shrunk to a line. */
export function readBoard(message: Message | undefined): Board | undefined {
  const title = message?.embeds[0]?.title;
  if (!message || !title) return undefined;
  const { text } = message;
  const roundId = idIn(message, ['key', 'join', 'review', 'again']);
  if (!roundId) return undefined;

  const isRace = !message.private && /^(Race|Weekly match)\b/.test(title);
  const scores = message.field('Points')?.matchAll(/(\w+)\s\*\*\+(\d+)/g) ?? [];
  return {
    roundId,
    game: title,
    isRace,
    status: statusOf(title, isRace),
    mask: /### `(.+)`/.exec(text)?.[1]?.replaceAll(' ', '') ?? '',
    guesses:
      message
        .field('Guessed')
        ?.toLowerCase()
        .match(/[a-z]+/g) ?? [],
    guesser: /\*\*(\w+)\*\* (?:found|tried)/.exec(text)?.[1],
    points: [...scores].map(([, name = '', points]) => ({ name, points: Number(points) })),
  };
}

export const VOTE = 'Vote hangman';

const GAMES: Readonly<Record<string, Counter>> = {
  Hangman: 'shared rounds',
  'Solo hangman': 'solo rounds',
  'Evil hangman': 'evil rounds',
  [VOTE]: 'vote rounds',
};

export interface Guess {
  readonly playerId: string;
  readonly channelId: string;
  /** /guess names no round, so this stays undefined unless the answer shows one. */
  roundId: string | undefined;
  readonly text: string;
}

/** What the players sent and saw. Whatever any board has shown, even for an instant, counts as acknowledged. */
export class Transcript {
  /** Every state of every board, oldest first. */
  readonly shown: Board[] = [];
  readonly sent: Guess[] = [];
  /** The guesses whose own reply showed that they were taken. */
  readonly accepted: Guess[] = [];
  /** By contest, the name of the winner that its card has shown. */
  readonly champions = new Map<string, string>();
  /** The different guesses that boards have shown. */
  acknowledged = 0;
  private readonly furthest = new Map<string, Board>();

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly tally: Tally,
  ) {
    const see = (message: Message): void => {
      this.see(readBoard(message));
      this.seeChampion(message);
    };
    discord.on('messageCreate', see).on('messageEdit', see);
  }

  idOf(name: string): string {
    return this.discord.places.personId(name);
  }

  private seeChampion(message: Message): void {
    const [contestId, name] = [idIn(message, ['rematch']), /\*\*(\w+)\*\* wins/.exec(message.text)?.[1]];
    if (!contestId || !name || this.champions.has(contestId)) return;
    this.champions.set(contestId, name);
    this.tally.add(message.text.startsWith('Duel') ? 'duels won' : 'tournaments won');
  }

  private see(board: Board | undefined): void {
    if (!board) return;
    this.shown.push(board);
    const before = this.furthest.get(board.roundId);
    // An ending lists no guesses, but a win or a loss shows that one more was taken.
    const added = isPlayedOut(board) ? 1 : board.guesses.length - (before?.guesses.length ?? 0);
    if (before && (isPlayedOut(before) || added <= 0)) return;
    if (!before && board.status === 'open') this.tally.add(board.isRace ? 'races' : (GAMES[board.game] ?? 'joins'));
    this.furthest.set(board.roundId, board);
    this.acknowledged += added;
    if (before?.game === VOTE) this.tally.add('votes counted');
    if (board.status === 'won' || board.status === 'lost') this.tally.add(`rounds ${board.status}`);
  }
}
