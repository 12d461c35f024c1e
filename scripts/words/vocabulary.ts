// The words that a simulated person knows, and how rare each is.
import { readFileSync } from 'node:fs';
import { alphabetOf, languageFile } from '../../src/languages/language.js';
import { fold, lowered } from '../../src/rules/alphabet.js';
import { parseFamilies } from '../../src/solver/dictionary.js';
import { subtitleWords } from '../language/sources.js';

/** Each folded word with its rank by frequency, from 1. */
export type Vocabulary = ReadonlyMap<string, number>;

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

/** The language's dictionary.txt and the listed words, which are folded, ranked by film subtitles. */
export function vocabularyOf(language: string, listed: readonly string[]): Vocabulary {
  const alphabet = alphabetOf(language);
  const ranks = new Map<string, number>();
  for (const heard of subtitleWords(language)) {
    const word = fold(lowered(heard, alphabet), alphabet);
    if (!ranks.has(word)) ranks.set(word, ranks.size + 1);
  }

  const vocabulary = new Map(dictionaryWords(language).map((word) => [word, ranks.get(word) ?? UNHEARD_RANK]));
  // Sorted, so that the order of words.txt cannot change a measure.
  for (const word of listed.toSorted()) vocabulary.set(word, ranks.get(word) ?? (ranks.size || LISTED_RANK));
  return vocabulary;
}
