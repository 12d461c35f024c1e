// Reads a board from what is on the screen, with none of the bot's own code.
import type { Message } from '../../src/sandbox/index.js';

export interface Board {
  readonly roundId: string;
  /** The title, such as `Solo hangman`, without the outcome. */
  readonly game: string;
  /** A race's public board, as opposed to a racer's own. */
  readonly isRace: boolean;
  /** `ended` is any end that no guess brought about. */
  readonly status: 'open' | 'won' | 'lost' | 'ended';
  /** With `*` in each hidden place. */
  readonly mask: string;
  readonly guesses: readonly string[];
  /** Who made the last of `guesses`. */
  readonly guesser: string | undefined;
  readonly points: readonly { name: string; points: number }[];
}

function statusOf(outcome: string | undefined, isRace: boolean): Board['status'] {
  if (outcome === undefined) return 'open';
  if (!isRace && outcome.startsWith('won')) return 'won';
  return !isRace && outcome === 'lost' ? 'lost' : 'ended';
}

/** Undefined for anything else, such as a note, or a board that has shrunk to a line. */
export function readBoard(message: Message | undefined): Board | undefined {
  const title = message?.embeds[0]?.title;
  if (!message || !title) return undefined;
  const { text, controls } = message;
  const roundId = controls[0]?.customId.split(':')[1];
  if (!roundId) return undefined;

  const [game = '', outcome] = title.split(': ');
  const isRace = controls.some(({ customId }) => customId.startsWith('join:'));
  const scores = message.field('Points')?.matchAll(/^(\w+) \*\*\+(\d+)/gm) ?? [];
  return {
    roundId,
    game,
    isRace,
    status: statusOf(outcome, isRace),
    mask: /### `(.+)`/.exec(text)?.[1]?.replaceAll(' ', '') ?? '',
    guesses:
      message
        .field('Guessed')
        ?.toLowerCase()
        .match(/[a-z]+/g) ?? [],
    guesser: /\*\*(\w+)\*\* guessed/.exec(text)?.[1],
    points: [...scores].map(([, name = '', points]) => ({ name, points: Number(points) })),
  };
}
