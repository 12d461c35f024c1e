import type { Dictionary } from './dictionary.js';
import type { LetterModel } from './letter-model.js';
import { ALPHABET, type Board, has } from './position.js';
import { MISS, Shelf } from './shelf.js';
import type { Work } from './slices.js';

/** What to expect if the secret is a word that the dictionary lacks. */
export interface Strangers {
  /** The chance that the letter model spells such a word and that it fits the board. */
  readonly likelihood: number;
  /** For each letter, the chance that it hits, and how many bits its answer tells. */
  readonly letters: readonly { readonly chance: number; readonly bits: number }[];
}

export function* imagineStrangers(model: LetterModel, dictionary: Dictionary, board: Board): Work<Strangers> {
  const known = dictionary.shelf(board.shown.length);
  const spellings = yield* model.imagine(board);
  yield;
  // The model likes best the very words that it learnt from, and a stranger is none of those.
  const strangers = [...spellings].filter(
    ([word]) => known.find(word) === undefined && !board.wrongWords.includes(word),
  );
  const likelihood = strangers.reduce((sum, [, weight]) => sum + weight, 0);
  const shelf = new Shelf(board.shown.length, strangers.length);
  const ids = strangers.map(([word, weight]) => shelf.add(word, weight / likelihood));

  const letters = ALPHABET.map((code) => {
    const letter = { chance: 0, bits: 0 };
    if (!has(board.untried, code)) return letter;
    for (const [places, group] of shelf.split(ids, code)) {
      const share = shelf.weigh(group);
      if (places !== MISS) letter.chance += share;
      letter.bits -= share * Math.log2(share);
    }
    return letter;
  });
  return { likelihood, letters };
}
