// The words that a simulated person knows, how rare each is, and what it is about.
import { readFileSync } from 'node:fs';
import { alphabetOf, languageFile } from '../../src/languages/language.js';
import { fold, lowered } from '../../src/rules/alphabet.js';
import { pick, seeded } from '../../src/rules/random.js';
import { CATEGORIES, type Entry } from '../../src/rules/word.js';
import { parseFamilies } from '../../src/solver/dictionary.js';
import { subtitleWords } from '../language/sources.js';

/** Each folded word of a list, with its topic. */
export type Listed = ReadonlyMap<string, string | null>;

/** Each folded word with its rank by frequency, from 1, and its topic. */
export type Vocabulary = ReadonlyMap<string, { readonly rank: number; readonly topic: string | null }>;

/** The solver's lowest weight is for words that hardly anyone has met. */
const OBSCURE_WEIGHT = 1;
/** The rank of a dictionary word that subtitles lack. */
const UNHEARD_RANK = 300_000;
/** In a language without ranks, being listed stands in: the listed words were chosen as familiar. */
const LISTED_RANK = 10_000;

/** The solver's words, which are folded, less the obscure ones. */
export function dictionaryWords(language: string): string[] {
  const families = parseFamilies(readFileSync(languageFile(language, 'dictionary.txt'), 'utf8'));
  return [...families].flat().flatMap(({ word, weight }) => (weight > OBSCURE_WEIGHT ? word : []));
}

export const listedOf = (language: string, entries: readonly Pick<Entry, 'word' | 'category'>[]): Listed =>
  new Map(entries.map(({ word, category }) => [fold(word, alphabetOf(language)), category]));

/**
 * Only the listed words have topics. If the others had none, a topic would tell the person which words are on our list,
 * and no player knows that. So each gets one at random, and is as much of a false lead as a listed word is.
 */
function randomTopicOf(word: string): string {
  const seed = Array.from(word).reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
  return pick(CATEGORIES, seeded(seed));
}

/** The language's dictionary.txt and the listed words, ranked by film subtitles. */
export function vocabularyOf(language: string, listed: Listed): Vocabulary {
  const alphabet = alphabetOf(language);
  const ranks = new Map<string, number>();
  for (const heard of subtitleWords(language)) {
    const word = fold(lowered(heard, alphabet), alphabet);
    if (!ranks.has(word)) ranks.set(word, ranks.size + 1);
  }

  const vocabulary = new Map<string, { rank: number; topic: string | null }>();
  for (const word of dictionaryWords(language))
    vocabulary.set(word, { rank: ranks.get(word) ?? UNHEARD_RANK, topic: randomTopicOf(word) });
  // Sorted, so that the order of words.txt cannot change a measure.
  for (const word of [...listed.keys()].sort())
    vocabulary.set(word, { rank: ranks.get(word) ?? (ranks.size || LISTED_RANK), topic: listed.get(word) ?? null });
  return vocabulary;
}
