import { fold, LETTERS } from '../rules/letters.js';
import { buildDictionary, type Dictionary } from './dictionary.js';
import type { Family } from './families.js';
import { LetterModel } from './letter-model.js';
import { weightWonAfter } from './look-ahead.js';
import { ALPHABET, type Board, boardOf, has, type Position } from './position.js';
import { Runs } from './runs.js';
import { inSlices, type Work } from './slices.js';
import { imagineStrangers, type Strangers } from './strangers.js';

export const T = { PRIOR: 0.2, HIT: 0.15, BIT: 0.15, ANY_HIT: 0.01, SHORTLIST: 8, WORDS: 2000 };

export interface Guess {
  readonly letter: string;
  /** That it hits, from 0 to 1. */
  readonly chance: number;
}

export interface Odds {
  /** How many of the dictionary's words fit. */
  readonly fitting: number;
  /** The letters not yet tried, likeliest first. */
  readonly letters: readonly Guess[];
  chanceOfWord(word: string): number;
}

export class Solver {
  constructor(
    readonly dictionary: Dictionary,
    readonly strangers: (board: Board) => Work<Strangers>,
  ) {}

  static async learn(families: Iterable<Family>): Promise<Solver> {
    const dictionary = await inSlices(buildDictionary(families));
    const model = new LetterModel(await inSlices(Runs.learn(families)));
    return new Solver(dictionary, (board) => imagineStrangers(model, dictionary, board));
  }

  knows(word: string): boolean {
    const keys = fold(word);
    return this.dictionary.shelf(keys.length).find(keys) !== undefined;
  }

  odds(position: Position): Promise<Odds> {
    return inSlices(this.assess(boardOf(position)));
  }

  move(position: Position): Promise<Guess & { fitting: number }> {
    return inSlices(this.choose(boardOf(position), position.strikesLeft));
  }

  *assess(board: Board) {
    const shelf = this.dictionary.shelf(board.shown.length);
    const ids = shelf.fitting(board);
    const tally = shelf.tally(ids, board.untried);
    yield;
    const strangers = yield* this.strangers(board);
    const known = (1 - T.PRIOR) / this.dictionary.totalWeight;
    const total = known * shelf.weigh(ids) + T.PRIOR * strangers.likelihood || 1;
    const perWeight = known / total;
    const strangeness = (T.PRIOR * strangers.likelihood) / total;
    const letters = ALPHABET.filter((code) => has(board.untried, code))
      .map((code) => {
        const { chance = 0, bits = 0 } = strangers.letters[code] ?? {};
        return {
          code,
          letter: LETTERS.charAt(code),
          chance: Math.min(1, perWeight * (tally[code] ?? 0) + strangeness * chance),
          promise: strangeness * T.HIT * (chance + T.BIT * bits),
        };
      })
      .sort((a, b) => b.chance - a.chance);
    const chanceOfWord = (word: string): number => {
      const id = shelf.find(word);
      return id !== undefined && ids.includes(id) ? perWeight * shelf.weightOf(id) : 0;
    };
    return { fitting: ids.length, letters, chanceOfWord, shelf, ids, perWeight };
  }

  *choose(board: Board, strikesLeft: number): Work<Guess & { fitting: number }> {
    const { fitting, letters, shelf, ids, perWeight } = yield* this.assess(board);
    const likeliest = ids.toSorted((a, b) => shelf.weightOf(b) - shelf.weightOf(a)).slice(0, T.WORDS);
    let best;
    for (const { code, letter, chance, promise } of letters.slice(0, T.SHORTLIST)) {
      yield;
      const won = perWeight * weightWonAfter(shelf, likeliest, code, board.untried, strikesLeft);
      const worth = won + promise + T.ANY_HIT * chance;
      if (!best || worth > best.worth) best = { letter, chance, worth };
    }
    if (!best) throw new RangeError('Every letter has been tried');
    return { letter: best.letter, chance: best.chance, fitting };
  }
}
