import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import { MAX_WORD_LENGTH } from '../../src/rules/alphabet.js';
import { pick, type Random, seeded } from '../../src/rules/random.js';
import { inSlices } from '../../src/slices.js';
import type { Family } from '../../src/solver/dictionary.js';
import { EMPTY, Ngrams } from '../../src/solver/ngrams.js';
import { eachFeature, COEFFICIENT_UNIT, FEATURE_SLOTS } from '../../src/solver/plausibility.js';
import { EDGE, markOf } from '../../src/solver/position.js';

const PASSES = 3;
const FAKES_PER_WORD = 2;
const LEARNING_RATE = 0.04;
/** Keeps a rare feature's first steps small. */
const INITIAL_SQUARED_ERROR = 3;

/**
 * Logistic regression that tells real words from the letter model's inventions. Its odds are the factor by which the
 * model is wrong about a word.
 */
export async function trainPlausibility(families: readonly Family[]): Promise<Int16Array> {
  const ngrams = await inSlices(Ngrams.learn(families, alphabetOf(ENGLISH).letters.length));
  const entries = families.flatMap((family) => family.map((entry) => ({ ...entry, family })));
  const known = new Map(entries.map((entry) => [entry.word, entry]));
  const coefficients = new Float64Array(FEATURE_SLOTS);
  const squaredErrors = new Float64Array(FEATURE_SLOTS).fill(INITIAL_SQUARED_ERROR);

  const learn = (word: string, rate: number): void => {
    const real = known.get(word);
    // An unknown word has no relatives in the dictionary, so a real word's own family is hidden from it.
    const weightOf = (part: string): number => {
      const entry = known.get(part);
      return entry && entry.family !== real?.family ? entry.weight : 0;
    };
    const features: number[] = [];
    eachFeature(word, weightOf, (feature) => features.push(feature));
    const logOdds = features.reduce((sum, feature) => sum + (coefficients[feature] ?? 0), 0);
    const error = (real ? 1 : 0) - 1 / (1 + FAKES_PER_WORD * Math.exp(-logOdds));
    for (const feature of features) {
      const squared = (squaredErrors[feature] = (squaredErrors[feature] ?? 0) + error ** 2);
      coefficients[feature] = (coefficients[feature] ?? 0) + (rate * error) / Math.sqrt(squared);
    }
  };

  const random = seeded(1);
  const steps = PASSES * entries.length;
  for (let step = 0; step < steps; step++) {
    const rate = LEARNING_RATE * (1 - step / steps);
    learn(pick(entries, random).word, rate);
    for (let fakes = 0; fakes < FAKES_PER_WORD;) {
      const word = invent(ngrams, random);
      if (!word || word.length > MAX_WORD_LENGTH || known.has(word)) continue;
      learn(word, rate);
      fakes++;
    }
  }
  return Int16Array.from(coefficients, (coefficient) => Math.round(coefficient / COEFFICIENT_UNIT));
}

function invent(ngrams: Ngrams, random: Random): string {
  let word = '';
  for (let ngram = ngrams.start; ;) {
    let longer = ngrams.firstExtension[ngram];
    for (let roll = random(); longer; longer = ngrams.nextExtension[longer]) {
      roll -= ngrams.chance[longer] ?? 0;
      if (roll < 0) break;
    }
    if (longer) {
      const code = ngrams.lastLetter[longer] ?? EDGE;
      if (code === EDGE) return word;
      word += markOf(code);
    }
    ngram = longer || (ngrams.shorter[ngram] ?? EMPTY);
  }
}
