import { buildDictionary } from '../../src/solver/dictionary.js';
import type { Family } from '../../src/solver/families.js';
import { boardOf, codeOf, has, type Position } from '../../src/solver/position.js';
import { think } from '../../src/solver/think.js';
import type { Move, Solver } from '../../src/solver/solver.js';

export type Player = Pick<Solver, 'move'>;

/** By how many of the dictionary's words hold each letter. */
const FIXED_ORDER = Array.from('eiasrtnolcdupmghbyfvkwzxqj');

function untriedInOrder(position: Position): string[] {
  const { untried } = boardOf(position);
  return FIXED_ORDER.filter((letter) => has(untried, codeOf(letter)));
}

const playing = (letter = ''): Promise<Move> => Promise.resolve({ letter, chance: 0, fitting: 0 });

export const fixedOrder: Player = { move: (position) => playing(untriedInOrder(position)[0]) };

/** Guesses the letter that the most fitting words hold, and falls back on the fixed order when none fits. */
export async function greedy(families: readonly Family[]): Promise<Player> {
  const unweighted = families.map((family) => family.map(({ word }) => ({ word, weight: 1 })));
  const dictionary = await think(buildDictionary(unweighted));
  return {
    move(position) {
      const board = boardOf(position);
      const shelf = dictionary.shelf(board.shown.length);
      const tally = shelf.tally(shelf.fitting(board), board.untried);
      const count = (letter: string): number => tally[codeOf(letter)] ?? 0;
      return playing(untriedInOrder(position).sort((a, b) => count(b) - count(a))[0]);
    },
  };
}

/** Every player here answers a position in one way, so openings need be worked out only once. */
export function remembering(player: Player): Player {
  const moves = new Map<string, Promise<Move>>();
  return {
    move(position) {
      const key = [position.mask, position.misses.toSorted(), position.strikesLeft].join(' ');
      const move = moves.get(key) ?? player.move(position);
      moves.set(key, move);
      return move;
    },
  };
}
