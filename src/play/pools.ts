// Which words a round draws from, and the draw.
import { evilBalanceOf, mixOf } from '../languages/language.js';
import type { Alphabet } from '../rules/alphabet.js';
import {
  chooseSeveral,
  chooseWord,
  EVEN_MIX,
  inOrder,
  leastPlayed,
  type Mix,
  nearestTo,
  type Remark,
} from '../rules/draw.js';
import { type Mode, modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import type { Options, Word, WordFacts } from '../rules/round.js';
import { LEAST_RANKED_POOL } from '../rules/scoring.js';
import {
  ANY,
  CATEGORY_GROUPS,
  type CategoryGroup,
  type Difficulty,
  type Entry,
  type Filter,
  GROUP_NAMES,
} from '../rules/word.js';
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
  /** Null for such a list, whose words are all wanted alike. */
  readonly mix: Mix | null;
  /** The difficulty that was asked for, if words of others had to be added. */
  readonly widenedFrom?: Difficulty;
}

/** The part of a game that comes from the draw. */
export interface Drawn extends Word {
  readonly facts: WordFacts;
  readonly maxStrikes: number;
}

/** No group is empty, and no name is in two: a place's own list hides any other category of its name. */
export async function categoryGroupsOf(games: Games, placeId: string, language: string): Promise<CategoryGroup[]> {
  const { categories, alphabet } = await games.words.answers(language);
  const inUse = new Set(categories);
  const among = (names: readonly string[]) =>
    names.filter((name) => inUse.has(name)).map((name) => ({ name, language: alphabet.language }));
  const groups: CategoryGroup[] = [
    { group: 'lists', choices: await games.store.wordLists.index(placeId) },
    { group: 'themes', choices: games.words.themes(language) },
    ...GROUP_NAMES.map((group) => ({ group, choices: among(CATEGORY_GROUPS[group]) })),
    { group: 'others', choices: among(categories) },
  ];
  const taken = new Set<string>();
  return groups.flatMap(({ group, choices: all }) => {
    const choices = all.filter(({ name }) => !taken.has(name));
    for (const { name } of choices) taken.add(name);
    return choices.length > 0 ? { group, choices } : [];
  });
}

export async function categoriesOf(games: Games, placeId: string, language: string): Promise<string[]> {
  const groups = await categoryGroupsOf(games, placeId, language);
  return groups.flatMap(({ choices }) => choices.map(({ name }) => name));
}

/** A place's own list hides a built-in category of the same name. It has its own language, as a theme and WORDS_FILE have. */
export async function poolOf(games: Games, placeId: string, filter: Filter, language: string): Promise<Pool> {
  const { store, words } = games;
  const settings = await store.places.settings(placeId);
  const list = filter.category ? await words.list(placeId, filter.category) : null;
  const theme = list ? null : await words.theme(filter.category ?? '', language);
  const set = list ?? theme ?? (await words.answers(language));
  const isBuiltIn = !list && words.areBuiltIn;
  const blocked = settings.blockedWords.length > 0 && ownBlocklist(settings, set.alphabet.language);
  const listed = list ? set.pool(filter) : await corrected(games, placeId, set.alphabet.language, set.pool(filter));
  const entries = blocked ? await filterInSlices(listed, ({ word }) => !blocked.has(word)) : listed;
  return {
    entries,
    listed,
    alphabet: set.alphabet,
    ranked: set.ranked,
    isBuiltIn,
    mix: isBuiltIn ? (theme ? EVEN_MIX : mixOf(language)) : null,
  };
}

/** Whether these words of a pool are too few to earn rank. */
export const areTooFew = ({ isBuiltIn }: Pool, { length }: readonly Entry[]): boolean =>
  isBuiltIn && length < LEAST_RANKED_POOL;

/** A difficulty with too few words to earn rank borrows from its neighbors, if the category has enough in all. */
async function widePoolOf(games: Games, placeId: string, filter: Filter, language: string): Promise<Pool> {
  const pool = await poolOf(games, placeId, filter, language);
  if (!filter.difficulty || !areTooFew(pool, pool.entries)) return pool;
  const { entries } = await poolOf(games, placeId, { ...filter, difficulty: null }, language);
  if (areTooFew(pool, entries)) return pool;
  return { ...pool, entries: nearestTo(filter.difficulty, entries), widenedFrom: filter.difficulty };
}

/** What the starter asked for always holds. The defaults give way where they would leave no word, or none in that language. */
function filtersFor(options: Options, defaults: Filter): Filter[] {
  const asked = { category: options.category === ANY ? null : options.category, difficulty: options.difficulty };
  const category = options.category ? asked.category : defaults.category;
  const difficulty = options.difficulty ?? defaults.difficulty;
  return [{ category, difficulty }, { ...asked, category }, { ...asked, difficulty }, asked];
}

/** The words of these lengths, if there are enough. */
function ofLengths(pool: Pool, entries: readonly Entry[], lengths: readonly number[] | undefined): readonly Entry[] {
  const fitting = lengths ? entries.filter(({ word }) => lengths.includes(word.length)) : [];
  return fitting.length === 0 || areTooFew(pool, fitting) ? entries : fitting;
}

function remarksOn(pool: Pool, candidates: readonly Entry[], options: Options, language: string): Remark[] {
  const remarks: Remark[] = [];
  // A `language` that had no effect is named as other options are.
  if (pool.isBuiltIn && !options.language && pool.alphabet.language !== language)
    remarks.push({ remark: 'themeLanguage', language: pool.alphabet.language });
  if (pool.widenedFrom) remarks.push({ remark: 'widened', difficulty: pool.widenedFrom });
  if (!options.from && areTooFew(pool, candidates)) remarks.push({ remark: 'fewWords', count: candidates.length });
  return remarks;
}

interface Draw {
  readonly word: Drawn;
  /** That word, and those that were drawn to follow it. */
  readonly entries: readonly Entry[];
  readonly remarks: readonly Remark[];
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
  // A list's order earns no rank anyway, and a word that changes keeps to its difficulty at each guess.
  const findPool = from || rules.wordChanges ? poolOf : widePoolOf;
  let refusal: Refusal | undefined;
  let filter: Filter = defaults;
  for (filter of filtersFor(options, defaults)) {
    const pool = await findPool(games, placeId, filter, language);
    const { entries: all, listed, alphabet, ranked } = pool;
    const isDefaultList = !options.category && filter.category;
    if (all.length === 0 || (isDefaultList && options.language && alphabet.language !== language)) continue;
    const entries = prompt ? all.filter(({ meaning }) => meaning) : all;
    if (entries.length === 0) {
      refusal = { refused: 'no-meanings' };
      continue;
    }
    const balance = rules.wordChanges ? evilBalanceOf(alphabet.language) : undefined;
    const candidates = ofLengths(pool, entries, balance?.lengths);
    const chooser = {
      lastSeen: (words: string[]) => games.store.history.lastSeen(channelId, words),
      random: games.random,
      // Difficulty says nothing of a word that changes, or of one whose meaning is shown.
      mix: filter.difficulty || rules.wordChanges || prompt ? null : pool.mix,
    };
    const ordered = from ? inOrder(listed, entries, from, played).slice(0, 1 + later) : [];
    const unplayed = played.length > 0 ? leastPlayed(candidates, played) : candidates;
    const first = ordered[0] ?? (await chooseWord(unplayed, chooser));
    const others = later > 0 && !from ? candidates.filter((other) => other !== first) : [];
    const drawn = from ? ordered : [first, ...(await chooseSeveral(others, later, chooser))];

    const { word: secret, spelling, ...entry } = first;
    // A word that can change has the category of its whole pool, which is drawn on again at each guess.
    const labels = rules.wordChanges ? { category: filter.category, topic: null } : {};
    // Whoever chooses where to start can choose a word that they know.
    const facts = { ...entry, ...labels, ranked: ranked && rules.ranked && !from && !areTooFew(pool, candidates) };
    const maxStrikes = options.strikes ?? balance?.strikes ?? defaults.strikes;
    const remarks = remarksOn(pool, candidates, options, language);
    return { word: { secret, spelling, alphabet, facts, maxStrikes }, entries: drawn, remarks };
  }
  return refusal ?? { refused: 'no-words', filter, categories: await categoriesOf(games, placeId, language) };
}
