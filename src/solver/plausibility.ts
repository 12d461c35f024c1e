// A logistic regression that corrects the letter model, which sees only six letters at a time. It is for English.
import type { Steps } from '../slices.js';
import { codeOf } from './position.js';

/** Features are hashed into this many slots, with one coefficient each. */
export const FEATURE_SLOTS = 2 ** 16;
/** Coefficients are stored as whole multiples of this much log-odds. */
export const COEFFICIENT_UNIT = 0.01;

/** The code after z, for the places before and after a word. */
const OUTSIDE = 26;
const SHORTEST_PART = 3;
const EVERYDAY_WEIGHT = 30;

/** A word's weight in the dictionary, or 0 if it is not there. */
export type WeightOf = (word: string) => number;

function slot(kind: number, a: number, b = 0, c = 0, d = 0): number {
  const packed = ((((kind * 32 + a) * 32 + b) * 32 + c) * 32 + d) | 0;
  const mixed = Math.imul(packed ^ (packed >>> 13), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % FEATURE_SLOTS;
}

/** Visits the slot of each feature of the whole word. */
export function eachFeature(word: string, weightOf: WeightOf, visit: (slot: number) => void): void {
  const { length } = word;
  const at = (place: number): number => (place >= 0 && place < length ? codeOf(word, place) : OUTSIDE);
  const familiarity = (part: string): number => {
    const weight = part.length < SHORTEST_PART ? 0 : weightOf(part);
    return weight >= EVERYDAY_WEIGHT ? 2 : Math.sign(weight);
  };

  // How words of this length begin and end.
  const [third, second, last] = [at(length - 3), at(length - 2), at(length - 1)];
  visit(slot(0, length));
  visit(slot(1, last));
  visit(slot(2, second, last));
  visit(slot(3, third, second, last));
  visit(slot(4, length, second, last));
  visit(slot(5, length, third, second, last));
  visit(slot(6, length, at(0), at(1)));

  let vowelPattern = 1;
  for (let place = 0; place < length; place++) {
    const letter = at(place);
    vowelPattern = 2 * vowelPattern + Number('aeiouy'.includes(word.charAt(place)));
    // Which letters stand where, and with which others.
    visit(slot(7, length, place, letter));
    visit(slot(8, Math.min(length - place, 7), at(place - 1), letter));
    if (place < length - 3) visit(slot(9, letter, second, last));
    for (let other = place + 2; other < length; other++) visit(slot(10, Math.min(other - place, 4), letter, at(other)));

    // Whether it begins or ends with a known word, or is two of them.
    if (place === 0) continue;
    const [head, tail] = [familiarity(word.slice(0, place)), familiarity(word.slice(place))];
    if (head || tail) visit(slot(11, head, tail, Math.min(place, 6), Math.min(length - place, 6)));
  }
  visit(slot(12, 0, 0, 0, vowelPattern));
}

/** The factor by which the word is likelier than the letter model says. */
export function plausibility(word: string, weightOf: WeightOf, coefficients: Int16Array): number {
  let sum = 0;
  eachFeature(word, weightOf, (feature) => (sum += coefficients[feature] ?? 0));
  return Math.exp(sum * COEFFICIENT_UNIT);
}

/** Reads lines of coefficients, in the order of their slots. */
export function* parseCoefficients(text: string): Steps<Int16Array> {
  const coefficients = new Int16Array(FEATURE_SLOTS);
  let filled = 0;
  for (const [line] of text.matchAll(/^-?\d.*/gm)) {
    for (const coefficient of line.split(' ')) coefficients[filled++] = Number(coefficient);
    yield;
  }
  if (filled !== FEATURE_SLOTS)
    throw new RangeError(`The plausibility model needs ${FEATURE_SLOTS} coefficients, and has ${filled}`);
  return coefficients;
}
