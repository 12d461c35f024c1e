// Which of a pool's words come up.
import { lettersOf } from './listed.js';
import { pick, type Random, sample } from './random.js';
import { LEAST_RANKED_POOL } from './scoring.js';
import { DIFFICULTIES, type Difficulty, type Entry } from './word.js';

/** A draw looks at this many words, and repeats one only if all were seen. With 80% of a pool seen, that is 1 in 1,200. */
const CANDIDATES = 32;

/**
 * How often a word of each difficulty comes up beside the others, when none was asked for. With its language's
 * draw.json, a simulated person wins about four rounds in five.
 */
export type Mix = Readonly<Record<Difficulty, number>>;

export const EVEN_MIX: Mix = { easy: 1, medium: 1, hard: 1 };

/** A word that is mostly luck comes up this much as often as others of its difficulty. */
const LUCK_FACTOR = 0.1;

/** So many words fit the board of a short one, such as _ake, that finding it can come down to luck. */
export function isMostlyLuck({ word, difficulty }: Entry): boolean {
  const { length } = lettersOf(word);
  return length <= 4 ? difficulty !== 'easy' : length === 5 && difficulty === 'hard';
}

const appealOf = (entry: Entry, mix: Mix): number =>
  mix[entry.difficulty ?? 'medium'] * (isMostlyLuck(entry) ? LUCK_FACTOR : 1);

export interface Chooser {
  /** Gives the time at which each of these words was last played, for those that were. */
  readonly lastSeen: (words: string[]) => Promise<ReadonlyMap<string, number>>;
  readonly random: Random;
  /** Leans to the words that are fun to find. With null, every word is as likely as the next. */
  readonly mix: Mix | null;
}

/** A sample in random order, but with the words that have not been seen first, and then those seen longest ago. */
async function candidatesFrom(entries: readonly Entry[], count: number, { lastSeen, random, mix }: Chooser) {
  const sampled = sample(entries, count, random);
  const seen = await lastSeen(sampled.map(({ word }) => word));
  // Each waits for a random time, which makes its chance of being first proportional to its appeal.
  const waitOf = (entry: Entry): number => (mix ? -Math.log(1 - random()) / appealOf(entry, mix) : 0);
  return sampled
    .map((entry) => ({ entry, seenAt: seen.get(entry.word) ?? 0, wait: waitOf(entry) }))
    .sort((a, b) => a.seenAt - b.seenAt || a.wait - b.wait);
}

/** Draws a word that has not been seen, at a cost that does not grow with the pool or its history. */
export async function chooseWord(entries: readonly Entry[], chooser: Chooser): Promise<Entry> {
  const candidates = await candidatesFrom(entries, CANDIDATES, chooser);
  const unseen = candidates.find(({ seenAt }) => seenAt === 0);
  return (unseen ?? pick(candidates.slice(0, Math.ceil(candidates.length / 2)), chooser.random)).entry;
}

/** Up to this many different words, from those that were seen least lately. */
export async function chooseSeveral(entries: readonly Entry[], count: number, chooser: Chooser): Promise<Entry[]> {
  if (entries.length === 0) return [];
  const candidates = await candidatesFrom(entries, CANDIDATES + 4 * count, chooser);
  return candidates.slice(0, count).map(({ entry }) => entry);
}

/** Just enough words to earn rank, as near to this difficulty as can be. */
export function nearestTo(difficulty: Difficulty, entries: readonly Entry[]): Entry[] {
  const distanceOf = (entry: Entry): number =>
    Math.abs(DIFFICULTIES.indexOf(entry.difficulty ?? 'medium') - DIFFICULTIES.indexOf(difficulty));
  return entries.toSorted((a, b) => distanceOf(a) - distanceOf(b)).slice(0, LEAST_RANKED_POOL);
}

/** What the starter of a game should be told about its words. */
export type Remark = Readonly<
  // Too few to earn rank.
  | { remark: 'fewWords'; count: number }
  // There were so few of this difficulty that the nearest others were added.
  | { remark: 'widened'; difficulty: Difficulty }
  // The theme is not in the place's language.
  | { remark: 'themeLanguage'; language: string }
>;

/** Those that a contest has played least often, so that it repeats none while others are left. */
export function leastPlayed(entries: readonly Entry[], played: readonly string[]): readonly Entry[] {
  const times = new Map<string, number>();
  for (const word of played) times.set(word, (times.get(word) ?? 0) + 1);
  const least = entries.reduce((fewest, { word }) => Math.min(fewest, times.get(word) ?? 0), Infinity);
  return entries.filter(({ word }) => (times.get(word) ?? 0) === least);
}

/** Those that may be played, in their list's order: after the last one played, or else from this number on, and round again. */
export function inOrder(
  listed: readonly Entry[],
  allowed: readonly Entry[],
  from: number,
  played: readonly string[],
): Entry[] {
  const last = listed.findIndex(({ word }) => word === played.at(-1));
  const start = last >= 0 ? last + 1 : (from - 1 + played.length) % listed.length;
  const later = new Set(listed.slice(start));
  return [...allowed.filter((entry) => later.has(entry)), ...allowed.filter((entry) => !later.has(entry))];
}
