import { scowlSizes, subtitleRanks } from '../../scripts/words/sources.js';
import { sample, seeded } from '../../src/rules/random.js';
import type { Family } from '../../src/solver/dictionary.js';

/** The words that settings are chosen on and the words that are reported have none in common. */
export type Split = 'reported' | 'tuning';

const SHORTEST = 4;
const LARGEST_EVERYDAY_SIZE = 35;
/**
 * An estimate, as the subtitle list has ranks and no counts. If frequency falls as 1/rank up to a knee between ranks
 * 3,000 and 5,000, and as 1/rank² beyond it, it reaches one in a million between ranks 18,000 and 22,000.
 */
const ONE_IN_A_MILLION = 20_000;

const SHORTEST_STEM = 6;
const STEM_ENDINGS =
  `a e i o t y al ar ed er es ia ic id is or um us acy ant ary ate ent eum ian ial ile ine ing ion ise ism
  ist ite ity ive ize oid ory ose ous rix ude ure ance ence ical`
    .split(/\s+/)
    .concat('');

const shuffled = <T>(items: readonly T[], seed: number): T[] => sample(items, items.length, seeded(seed));

export function part<T>(items: readonly T[], parts: number, split: Split): T[] {
  return shuffled(items, 1).filter((_, place) => place % parts === (split === 'reported' ? 0 : 1));
}

/** Half of the words of SCOWL's sizes 10 to 35, in random order: the everyday ones, and those that are heard less. */
export function familiarWords(split: Split): { everyday: string[]; rarer: string[] } {
  const ranks = subtitleRanks();
  const familiar = [...scowlSizes()].filter(([word, size]) => size <= LARGEST_EVERYDAY_SIZE && word.length >= SHORTEST);
  const words = part(familiar, 2, split).map(([word]) => word);
  const isEveryday = (word: string): boolean => (ranks.get(word) ?? Infinity) <= ONE_IN_A_MILLION;
  return { everyday: words.filter(isEveryday), rarer: words.filter((word) => !isEveryday(word)) };
}

/** Catches relatives of which neither is made from the other, such as `hypothermic` and `hypothermal`. */
function stemsOf(word: string): string[] {
  return STEM_ENDINGS.filter((ending) => word.endsWith(ending))
    .map((ending) => word.slice(0, word.length - ending.length))
    .filter((stem) => stem.length >= SHORTEST_STEM);
}

/**
 * Holds out a tenth of the families, and with them any family that shares a stem. The SCOWL words of that tenth, in
 * random order, are the unseen words.
 */
export function holdOut(families: readonly Family[], split: Split): { kept: Family[]; unseen: string[] } {
  const held = new Set(part(families, 10, split));
  const sizes = scowlSizes();
  const words = [...held].flat().map(({ word }) => word);
  const stems = new Set(words.flatMap(stemsOf));
  const sharesStem = (family: Family): boolean =>
    family.some(({ word }) => stemsOf(word).some((stem) => stems.has(stem)));
  return {
    kept: families.filter((family) => !held.has(family) && !sharesStem(family)),
    unseen: shuffled(
      words.filter((word) => word.length >= SHORTEST && sizes.has(word)),
      2,
    ),
  };
}
