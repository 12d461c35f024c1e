import type { Steps } from '../slices.js';
import { type Dictionary, WordTable } from './dictionary.js';
import type { LetterModel } from './letter-model.js';
import { plausibility } from './plausibility.js';
import { has, type LetterSet, type Pattern } from './position.js';

export interface Knowledge {
  readonly dictionary: Dictionary;
  readonly model: LetterModel;
  /** The chance of an unknown word, before anything is shown. */
  readonly unknownPrior: number;
  /** For the plausibility model, where the language has one. */
  readonly coefficients: Int16Array | null;
}

/** Words that fit the pattern. A word's weight times `chancePerWeight` is the chance that it is the secret. */
export interface WeightedWords {
  readonly words: WordTable;
  readonly ids: readonly number[];
  readonly chancePerWeight: number;
}

/** What the secret may be: a known word, or an unknown one, which the dictionary lacks. */
export interface Candidates {
  readonly known: WeightedWords;
  readonly unknown: WeightedWords;
}

/** Bayes' rule over both kinds of word. As known words are ruled out, the unknown ones take over. */
export function* findCandidates(knowledge: Knowledge, pattern: Pattern): Steps<Candidates> {
  const { dictionary, unknownPrior } = knowledge;
  const words = dictionary.ofLength(pattern.shown.length);
  const known = { words, ids: words.fitting(pattern) };
  const unknown = yield* sampleUnknown(knowledge, pattern);

  const prior = (1 - unknownPrior) / dictionary.totalWeight;
  const evidence = prior * words.weigh(known.ids) + unknownPrior * unknown.words.weigh(unknown.ids) || 1;
  return {
    known: { ...known, chancePerWeight: prior / evidence },
    unknown: { ...unknown, chancePerWeight: unknownPrior / evidence },
  };
}

function* sampleUnknown(
  { dictionary, model, unknownPrior, coefficients }: Knowledge,
  pattern: Pattern,
): Steps<{ words: WordTable; ids: number[] }> {
  const spellings = unknownPrior > 0 ? yield* model.sample(pattern) : new Map<string, number>();
  const words = new WordTable(pattern.shown.length, spellings.size);
  const ids = [];
  for (const [word, chance] of spellings) {
    // The model often spells the words that it learnt from, which are already counted as known.
    if (dictionary.weightOf(word) > 0 || pattern.wrongWords.includes(word)) continue;
    ids.push(words.add(word, chance * (coefficients ? plausibility(word, dictionary.weightOf, coefficients) : 1)));
    if (ids.length % 32 === 0) yield;
  }
  return { words, ids };
}

export interface LetterChance {
  readonly letter: string;
  readonly code: number;
  /** The chance that it hits, from 0 to 1. */
  readonly chance: number;
}

/** The untried letters, likeliest first. */
export function rankLetters({ known, unknown }: Candidates, untried: LetterSet, letters: string): LetterChance[] {
  const [ofKnown, ofUnknown] = [known, unknown].map(({ words, ids, chancePerWeight }) =>
    words.tally(ids, untried).map((weight) => weight * chancePerWeight),
  );
  const chanceOf = (code: number): number => (ofKnown?.[code] ?? 0) + (ofUnknown?.[code] ?? 0);
  return Array.from(letters, (letter, code) => ({ letter, code, chance: Math.min(1, chanceOf(code)) }))
    .filter(({ code }) => has(untried, code))
    .sort((a, b) => b.chance - a.chance);
}

export function chanceOfWord({ known, unknown }: Candidates, word: string): number {
  for (const { words, ids, chancePerWeight } of [known, unknown]) {
    const id = words.find(word);
    if (id !== undefined && ids.includes(id)) return Math.min(1, words.weightOf(id) * chancePerWeight);
  }
  return 0;
}
