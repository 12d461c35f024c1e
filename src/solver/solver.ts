import { fold } from '../rules/letters.js';
import { believe, type Knowledge } from './belief.js';
import { choose } from './choice.js';
import { buildDictionary } from './dictionary.js';
import type { Family } from './families.js';
import { LetterModel } from './letter-model.js';
import { chanceOfWord, type Guess, rankLetters } from './odds.js';
import { boardOf, type Position } from './position.js';
import { Runs } from './runs.js';
import type { Steps } from '../rules/steps.js';
import { think } from './think.js';

export interface Odds {
  /** How many of the dictionary's words fit. */
  readonly fitting: number;
  /** The untried letters, likeliest first. */
  readonly letters: readonly Guess[];
  readonly chanceOfWord: (word: string) => number;
}

export type Move = Guess & Pick<Odds, 'fitting'>;

/** The computer as a player. It is told positions, never a secret, and always answers a position in the same way. */
export class Solver {
  private constructor(private readonly knowledge: Knowledge) {}

  static async learn(families: Iterable<Family>, opinions: Int16Array): Promise<Solver> {
    const dictionary = await think(buildDictionary(families));
    const model = new LetterModel(await think(Runs.learn(families)));
    return new Solver({ dictionary, model, opinions });
  }

  knows(word: string): boolean {
    return this.knowledge.dictionary.weightOf(fold(word)) > 0;
  }

  async odds(position: Position): Promise<Odds> {
    const board = boardOf(position);
    const belief = await think(believe(this.knowledge, board));
    return {
      fitting: belief.known.ids.length,
      letters: rankLetters(belief, board.untried),
      chanceOfWord: (word) => chanceOfWord(belief, word),
    };
  }

  /** The letter that gives the best chance of winning, which is not always the likeliest to hit. */
  move(position: Position): Promise<Move> {
    return think(this.think(position));
  }

  private *think(position: Position): Steps<Move> {
    const board = boardOf(position);
    const belief = yield* believe(this.knowledge, board);
    const guess = yield* choose(belief, board.untried, position.strikesLeft);
    return { ...guess, fitting: belief.known.ids.length };
  }
}
