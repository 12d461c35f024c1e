import { LETTERS, MAX_WORD_LENGTH } from '../../src/rules/letters.js';
import { pick, type Random, seeded } from '../../src/rules/random.js';
import { eachTrait, OPINION_UNIT, TRAIT_SLOTS } from '../../src/solver/critic.js';
import type { Family } from '../../src/solver/families.js';
import { EDGE, EMPTY, Runs } from '../../src/solver/runs.js';
import { think } from '../../src/solver/think.js';

const PASSES = 3;
const FAKES_PER_WORD = 2;
const LEARNING_RATE = 0.04;
/** Keeps a rare trait's first steps small. */
const CAUTION = 3;

/**
 * Logistic regression that tells real words from the letter model's inventions. Its odds are the factor by which the
 * model is wrong about a word.
 */
export async function trainCritic(families: readonly Family[]): Promise<Int16Array> {
  const runs = await think(Runs.learn(families));
  const entries = families.flatMap((family) => family.map((entry) => ({ ...entry, family })));
  const known = new Map(entries.map((entry) => [entry.word, entry]));
  const opinions = new Float64Array(TRAIT_SLOTS);
  const squaredErrors = new Float64Array(TRAIT_SLOTS).fill(CAUTION);

  const learn = (word: string, rate: number): void => {
    const real = known.get(word);
    // A stranger has no relatives in the dictionary, so a real word may not lean on its own.
    const weightOf = (part: string): number => {
      const entry = known.get(part);
      return entry && entry.family !== real?.family ? entry.weight : 0;
    };
    const traits: number[] = [];
    eachTrait(word, weightOf, (trait) => traits.push(trait));
    const logOdds = traits.reduce((sum, trait) => sum + (opinions[trait] ?? 0), 0);
    const error = (real ? 1 : 0) - 1 / (1 + FAKES_PER_WORD * Math.exp(-logOdds));
    for (const trait of traits) {
      const squared = (squaredErrors[trait] = (squaredErrors[trait] ?? 0) + error ** 2);
      opinions[trait] = (opinions[trait] ?? 0) + (rate * error) / Math.sqrt(squared);
    }
  };

  const random = seeded(1);
  const steps = PASSES * entries.length;
  for (let step = 0; step < steps; step++) {
    const rate = LEARNING_RATE * (1 - step / steps);
    learn(pick(entries, random).word, rate);
    for (let fakes = 0; fakes < FAKES_PER_WORD;) {
      const word = invent(runs, random);
      if (!word || word.length > MAX_WORD_LENGTH || known.has(word)) continue;
      learn(word, rate);
      fakes++;
    }
  }
  return Int16Array.from(opinions, (opinion) => Math.round(opinion / OPINION_UNIT));
}

function invent(runs: Runs, random: Random): string {
  let word = '';
  for (let run = runs.start; ;) {
    let longer = runs.firstExtension[run];
    for (let roll = random(); longer; longer = runs.nextExtension[longer]) {
      roll -= runs.chance[longer] ?? 0;
      if (roll < 0) break;
    }
    if (longer) {
      const code = runs.lastLetter[longer] ?? EDGE;
      if (code === EDGE) return word;
      word += LETTERS.charAt(code);
    }
    run = longer || (runs.shorter[run] ?? EMPTY);
  }
}
