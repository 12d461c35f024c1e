// Which words a round draws from, and the draw.
import { evilBalanceOf } from '../languages/language.js';
import type { Alphabet } from '../rules/alphabet.js';
import { type Mode, modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { pick, type Random, sample } from '../rules/random.js';
import type { Refusal } from '../rules/refusal.js';
import type { Options, Word, WordFacts } from '../rules/round.js';
import { LEAST_RANKED_POOL } from '../rules/scoring.js';
import { ANY, type Entry, type Filter } from '../rules/word.js';
import { filterInSlices } from '../slices.js';
import { ownBlocklist } from '../words/blocklist.js';
import { corrected } from './corrections.js';
import type { Games } from './games.js';
import { placeLanguage } from './place-language.js';

interface Pool {
  readonly entries: readonly Entry[];
  /** With the blocked words, which keep their places in its order. */
  readonly listed: readonly Entry[];
  readonly alphabet: Alphabet;
  readonly ranked: boolean;
  /** Whether they are the bot's own words, and not a list that an operator or a manager has vouched for. */
  readonly isBuiltIn: boolean;
}

/** The part of a game that comes from the draw. */
export interface Drawn extends Word {
  readonly facts: WordFacts;
  readonly maxStrikes: number;
}

/** A draw looks at this many words, and repeats one only if all were seen. With 80% of a pool seen, that is 1 in 1,200. */
const CANDIDATES = 32;

export async function categoriesOf({ store, words }: Games, placeId: string, language: string): Promise<string[]> {
  const own = await store.wordLists.index(placeId);
  const { categories } = await words.answers(language);
  return [...new Set([...own.map((list) => list.name), ...categories])];
}

/** A place's own list hides a built-in category of the same name. It has its own language, as WORDS_FILE has. */
export async function poolOf(games: Games, placeId: string, filter: Filter, language: string): Promise<Pool> {
  const { store, words } = games;
  const settings = await store.places.settings(placeId);
  const list = filter.category ? await words.list(placeId, filter.category) : null;
  const set = list ?? (await words.answers(language));
  const blocked = settings.blockedWords.length > 0 && ownBlocklist(settings, set.alphabet.language);
  const listed = list ? set.pool(filter) : await corrected(games, placeId, set.alphabet.language, set.pool(filter));
  const entries = blocked ? await filterInSlices(listed, ({ word }) => !blocked.has(word)) : listed;
  return {
    entries,
    listed,
    alphabet: set.alphabet,
    ranked: set.ranked,
    isBuiltIn: !list && words.areBuiltIn,
  };
}

/** How many words a draw has, if they are too few to earn rank. */
export const fewWordsIn = ({ isBuiltIn }: Pool, { length }: readonly Entry[]): number | undefined =>
  isBuiltIn && length < LEAST_RANKED_POOL ? length : undefined;

/** Gives the time at which each of these words was last played, for those that were. */
type LastSeen = (words: string[]) => Promise<ReadonlyMap<string, number>>;

/** Draws a word that has not been seen, at a cost that does not grow with the pool or its history. */
export async function chooseWord(entries: readonly Entry[], lastSeen: LastSeen, random: Random): Promise<Entry> {
  const candidates = sample(entries, CANDIDATES, random);
  const seen = await lastSeen(candidates.map((entry) => entry.word));
  const unseen = candidates.find((entry) => !seen.has(entry.word));
  if (unseen) return unseen;
  const oldestFirst = candidates.toSorted((a, b) => (seen.get(a.word) ?? 0) - (seen.get(b.word) ?? 0));
  return pick(oldestFirst.slice(0, Math.ceil(oldestFirst.length / 2)), random);
}

/** What the starter asked for always holds. The defaults give way where they would leave no word, or none in that language. */
function filtersFor(options: Options, defaults: Filter): Filter[] {
  const asked = { category: options.category === ANY ? null : options.category, difficulty: options.difficulty };
  const category = options.category ? asked.category : defaults.category;
  const difficulty = options.difficulty ?? defaults.difficulty;
  return [{ category, difficulty }, { ...asked, category }, { ...asked, difficulty }, asked];
}

/** The words of these lengths, if there are any. */
function ofLengths(entries: readonly Entry[], lengths: readonly number[] | undefined): readonly Entry[] {
  const fitting = lengths ? entries.filter(({ word }) => lengths.includes(word.length)) : [];
  return fitting.length > 0 ? fitting : entries;
}

/** Those that a contest has played least often, so that it repeats none while others are left. */
export function leastPlayed(entries: readonly Entry[], played: readonly string[]): readonly Entry[] {
  const times = new Map<string, number>();
  for (const word of played) times.set(word, (times.get(word) ?? 0) + 1);
  const least = entries.reduce((fewest, { word }) => Math.min(fewest, times.get(word) ?? 0), Infinity);
  return entries.filter(({ word }) => (times.get(word) ?? 0) === least);
}

/** Those that may be played, in their list's order: after the last one played, or else from this number on, and round again. */
function inOrder(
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

/** Up to this many different words, from those that were seen least lately. */
async function chooseSeveral(entries: readonly Entry[], count: number, lastSeen: LastSeen, random: Random) {
  if (entries.length === 0) return [];
  const candidates = sample(entries, CANDIDATES + 4 * count, random);
  const seen = await lastSeen(candidates.map((entry) => entry.word));
  return candidates.toSorted((a, b) => (seen.get(a.word) ?? 0) - (seen.get(b.word) ?? 0)).slice(0, count);
}

interface Draw {
  readonly word: Drawn;
  /** That word, and those that were drawn to follow it. */
  readonly entries: readonly Entry[];
  readonly fewWords: number | undefined;
}

/** `played` holds the earlier words of a contest, or the word before in a list's order. `later` asks for more words. */
export async function drawWord(
  games: Games,
  actor: Pick<Actor, 'placeId' | 'channelId' | 'bringsLanguage'>,
  mode: Mode,
  options: Options,
  { played = [], later = 0 }: { played?: readonly string[]; later?: number } = {},
): Promise<Draw | Refusal> {
  const { placeId, channelId } = actor;
  const { prompt, from } = options;
  const rules = modeOf({ mode });
  const language = options.language ?? (await placeLanguage(games, actor));
  const defaults = {
    ...(await games.store.places.settings(placeId)),
    ...rules.defaults,
    ...(from && { difficulty: null }),
  };
  let refusal: Refusal | undefined;
  let filter: Filter = defaults;
  for (filter of filtersFor(options, defaults)) {
    const pool = await poolOf(games, placeId, filter, language);
    const { entries: all, listed, alphabet, ranked } = pool;
    const isDefaultList = !options.category && filter.category;
    if (all.length === 0 || (isDefaultList && options.language && alphabet.language !== language)) continue;
    const entries = prompt ? all.filter(({ meaning }) => meaning) : all;
    if (entries.length === 0) {
      refusal = { refused: 'no-meanings' };
      continue;
    }
    const balance = rules.wordChanges ? evilBalanceOf(alphabet.language) : undefined;
    const candidates = ofLengths(entries, balance?.lengths);
    const lastSeen = (words: string[]) => games.store.rounds.lastSeen(channelId, words);
    const ordered = from ? inOrder(listed, entries, from, played).slice(0, 1 + later) : [];
    const unplayed = played.length > 0 ? leastPlayed(candidates, played) : candidates;
    const first = ordered[0] ?? (await chooseWord(unplayed, lastSeen, games.random));
    const others = later > 0 && !from ? candidates.filter((other) => other !== first) : [];
    const drawn = from ? ordered : [first, ...(await chooseSeveral(others, later, lastSeen, games.random))];

    const { word: secret, spelling, ...entry } = first;
    // A word that can change has the category of its whole pool, which is drawn on again at each guess.
    const category = rules.wordChanges ? filter.category : entry.category;
    const fewWords = from ? undefined : fewWordsIn(pool, candidates);
    // Whoever chooses where to start can choose a word that they know.
    const facts = { ...entry, category, ranked: ranked && rules.ranked && !from && !fewWords };
    const maxStrikes = options.strikes ?? balance?.strikes ?? defaults.strikes;
    return { word: { secret, spelling, alphabet, facts, maxStrikes }, entries: drawn, fewWords };
  }
  return refusal ?? { refused: 'no-words', filter, categories: await categoriesOf(games, placeId, language) };
}
