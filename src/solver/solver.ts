import pLimit from 'p-limit';
import { keysOf, type Secret } from '../rules/engine.js';
import { inSlices, type Steps } from '../slices.js';
import { buildDictionary, type Family, parseFamilies } from './dictionary.js';
import { LetterModel } from './letter-model.js';
import { Ngrams } from './ngrams.js';
import { chanceOfWord, findCandidates, type Knowledge, type LetterChance, rankLetters } from './odds.js';
import { parseCoefficients } from './plausibility.js';
import { patternOf, type Position } from './position.js';
import { chooseLetter } from './strategy.js';

const oneAtATime = pLimit(1);

/**
 * Runs one piece of work at a time. The letter model's arrays are shared, and twenty games side by side would put
 * twenty slices into one turn of the event loop.
 */
export const queued = <T>(work: Steps<T>): Promise<T> => oneAtATime(() => inSlices(work));

export interface Odds {
  /** How many of the dictionary's words fit. */
  readonly fitting: number;
  /** The untried letters, likeliest first. */
  readonly letters: readonly LetterChance[];
  readonly chanceOfWord: (word: string) => number;
}

export type Choice = LetterChance & Pick<Odds, 'fitting'>;

/** The computer as a player. It is told positions, never a secret, and always answers a position in the same way. */
export class Solver {
  private constructor(private readonly knowledge: Knowledge) {}

  /** From the text of the two files in data/solver. */
  static async parse(dictionary: string, coefficients: string): Promise<Solver> {
    return Solver.learn(parseFamilies(dictionary), await queued(parseCoefficients(coefficients)));
  }

  static async learn(families: Iterable<Family>, coefficients: Int16Array): Promise<Solver> {
    const dictionary = await queued(buildDictionary(families));
    const model = new LetterModel(await queued(Ngrams.learn(families)));
    return new Solver({ dictionary, model, coefficients });
  }

  knows(word: Secret): boolean {
    return this.knowledge.dictionary.weightOf(keysOf(word)) > 0;
  }

  async odds(position: Position): Promise<Odds> {
    const pattern = patternOf(position);
    const candidates = await queued(findCandidates(this.knowledge, pattern));
    return {
      fitting: candidates.known.ids.length,
      letters: rankLetters(candidates, pattern.untried),
      chanceOfWord: (word) => chanceOfWord(candidates, word),
    };
  }

  /** The letter that gives the best chance of winning, which is not always the likeliest to hit. */
  choose(position: Position): Promise<Choice> {
    return queued(this.chooseInSteps(position));
  }

  private *chooseInSteps(position: Position): Steps<Choice> {
    const pattern = patternOf(position);
    const candidates = yield* findCandidates(this.knowledge, pattern);
    const guess = yield* chooseLetter(candidates, pattern.untried, position.strikesLeft);
    return { ...guess, fitting: candidates.known.ids.length };
  }
}
