import { codeOf } from './position.js';
import type { Steps } from '../rules/steps.js';

/** Traits are hashed into this many slots, and the critic has one opinion for each. */
export const TRAIT_SLOTS = 2 ** 16;
/** Opinions are whole numbers of this much log-odds. */
export const OPINION_UNIT = 0.01;

const SHORTEST_PART = 3;
const EVERYDAY_WEIGHT = 30;

/** A word's weight in the dictionary, or 0 if it is not there. */
export type WeightOf = (word: string) => number;

function slot(kind: number, a: number, b = 0, c = 0, d = 0): number {
  const packed = ((((kind * 32 + a) * 32 + b) * 32 + c) * 32 + d) | 0;
  const mixed = Math.imul(packed ^ (packed >>> 13), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % TRAIT_SLOTS;
}

/** Visits what a whole word shows, and a model that sees six letters at a time cannot. */
export function eachTrait(word: string, weightOf: WeightOf, visit: (slot: number) => void): void {
  const { length } = word;
  const at = (place: number): number => (place >= 0 && place < length ? codeOf(word, place) : 26);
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

  let rhythm = 1;
  for (let place = 0; place < length; place++) {
    const letter = at(place);
    rhythm = 2 * rhythm + Number('aeiouy'.includes(word.charAt(place)));
    // Which letters stand where, and in what company.
    visit(slot(7, length, place, letter));
    visit(slot(8, Math.min(length - place, 7), at(place - 1), letter));
    if (place < length - 3) visit(slot(9, letter, second, last));
    for (let other = place + 2; other < length; other++) visit(slot(10, Math.min(other - place, 4), letter, at(other)));

    // Whether it begins or ends with a known word, or is two of them.
    if (place === 0) continue;
    const [head, tail] = [familiarity(word.slice(0, place)), familiarity(word.slice(place))];
    if (head || tail) visit(slot(11, head, tail, Math.min(place, 6), Math.min(length - place, 6)));
  }
  visit(slot(12, 0, 0, 0, rhythm));
}

/** How much likelier the word is than the letter model thinks. scripts/solver/train-critic.ts forms the opinions. */
export function plausibility(word: string, weightOf: WeightOf, opinions: Int16Array): number {
  let sum = 0;
  eachTrait(word, weightOf, (trait) => (sum += opinions[trait] ?? 0));
  return Math.exp(sum * OPINION_UNIT);
}

/** Reads lines of opinions, in the order of their slots. */
export function* parseOpinions(text: string): Steps<Int16Array> {
  const opinions = new Int16Array(TRAIT_SLOTS);
  let filled = 0;
  for (const [line] of text.matchAll(/^-?\d.*/gm)) {
    for (const opinion of line.split(' ')) opinions[filled++] = Number(opinion);
    yield;
  }
  if (filled !== TRAIT_SLOTS) throw new RangeError(`The critic needs ${TRAIT_SLOTS} opinions, and has ${filled}`);
  return opinions;
}
