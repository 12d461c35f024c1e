import { plausibility } from './critic.js';
import type { Dictionary } from './dictionary.js';
import type { LetterModel } from './letter-model.js';
import type { Board } from './position.js';
import { Shelf } from './shelf.js';
import type { Steps } from '../rules/steps.js';

/** How much the letter model is trusted, beside the dictionary, before anything is shown. */
const TRUST_IN_MODEL = 0.2;

export interface Knowledge {
  readonly dictionary: Dictionary;
  readonly model: LetterModel;
  readonly opinions: Int16Array;
}

/** Words that fit the board. A word's weight times `chancePerWeight` is the chance that it is the secret. */
export interface Suspects {
  readonly shelf: Shelf;
  readonly ids: readonly number[];
  readonly chancePerWeight: number;
}

/** What the secret may be: a known word, or a stranger, which is one that the dictionary lacks. */
export interface Belief {
  readonly known: Suspects;
  readonly strangers: Suspects;
}

/** Bayes' rule over both kinds of word. As known words are ruled out, the strangers take over. */
export function* believe(knowledge: Knowledge, board: Board): Steps<Belief> {
  const shelf = knowledge.dictionary.shelf(board.shown.length);
  const known = { shelf, ids: shelf.fitting(board) };
  const strangers = yield* imagineStrangers(knowledge, board);

  const prior = (1 - TRUST_IN_MODEL) / knowledge.dictionary.totalWeight;
  const evidence = prior * shelf.weigh(known.ids) + TRUST_IN_MODEL * strangers.shelf.weigh(strangers.ids) || 1;
  return {
    known: { ...known, chancePerWeight: prior / evidence },
    strangers: { ...strangers, chancePerWeight: TRUST_IN_MODEL / evidence },
  };
}

function* imagineStrangers(
  { dictionary, model, opinions }: Knowledge,
  board: Board,
): Steps<{ shelf: Shelf; ids: number[] }> {
  const spellings = yield* model.imagine(board);
  const shelf = new Shelf(board.shown.length, spellings.size);
  const ids = [];
  for (const [word, chance] of spellings) {
    // The model likes best the very words that it learnt from, and a stranger is none of those.
    if (dictionary.weightOf(word) > 0 || board.wrongWords.includes(word)) continue;
    ids.push(shelf.add(word, chance * plausibility(word, dictionary.weightOf, opinions)));
    if (ids.length % 32 === 0) yield;
  }
  return { shelf, ids };
}
