// A contest draws all of its words when it begins, so no change to a list or a setting reaches it later.
import type { Games } from '../play/games.js';
import { type Drawn, drawWord } from '../play/pools.js';
import { type Contest, contestOf, stageCount } from '../rules/contests/contest.js';
import type { Stage } from '../rules/contests/stage.js';
import { leastPlayed } from '../rules/draw.js';
import { pick } from '../rules/random.js';
import { isRefusal } from '../rules/refusal.js';
import { ownBlocklist } from '../words/blocklist.js';

/** For words that are blocked along the way. */
const SPARE_WORDS = 3;

/** How many words it needs beyond its first. A lone race needs none, as it ends with its word whatever happens. */
export const laterWordsOf = (contest: Contest): number =>
  stageCount(contest) > 1 || contestOf(contest).pairing ? stageCount(contest) - 1 + SPARE_WORDS : 0;

/** The word that follows a stage's, which repeats none while others are left. Null if every word is blocked. */
export async function drawAnother(games: Games, stage: Stage): Promise<Drawn | null> {
  const { stages, places } = games.store;
  const { contest, placeId, alphabet, maxStrikes, facts } = stage;
  const played = (await stages.ofContest(contest.id)).map(({ secret }) => secret);
  const blocked = ownBlocklist(await places.settings(placeId), alphabet.language);
  const kept = (await stages.wordsOf(contest.id)).filter(({ word }) => !blocked.has(word));
  const choices = leastPlayed(kept, played);
  const [first] = choices;
  if (!first) return drawAnew(games, stage, played);
  const { word: secret, spelling, ...entry } = contest.options.from ? first : pick(choices, games.random);
  return { secret, spelling, alphabet, maxStrikes, facts: { ...entry, ranked: facts.ranked } };
}

/** For a contest with none of its own words left: one in its language, and from any category if its own is empty. */
async function drawAnew(games: Games, stage: Stage, played: readonly string[]): Promise<Drawn | null> {
  const { contest, placeId, channelId, alphabet, maxStrikes } = stage;
  const { language } = alphabet;
  const where = { placeId, channelId, bringsLanguage: language };
  const options = { ...contest.options, language, strikes: maxStrikes };
  for (const category of new Set([options.category, null])) {
    const drawn = await drawWord(games, where, contestOf(contest).deals, { ...options, category }, { played });
    if (!isRefusal(drawn)) return drawn.word;
  }
  return null;
}
