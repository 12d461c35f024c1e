// A player's try at the word of the day.
import { alphabetOf } from '../languages/language.js';
import { dayAt } from '../rules/calendar.js';
import { chooseWord, isMostlyLuck } from '../rules/draw.js';
import { modeOf, type ModeWith } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { openRound, type Round, slotFor } from '../rules/round.js';
import type { DailyWord } from '../store/daily-words.js';
import type { Games } from './games.js';
import { channelGate } from './moderation.js';
import { placeLanguage } from './place-language.js';
import { areTooFew, categoryGroupsOf, poolOf } from './pools.js';
import { holderOf, type Started } from './slots.js';
import { beginRound, originOf } from './start.js';

/** The lists and the themes that a place can take its daily word from. */
export async function dailySourcesOf(games: Games, actor: Actor): Promise<string[]> {
  const groups = await categoryGroupsOf(games, actor.placeId, await placeLanguage(games, actor));
  const sources = groups.filter(({ group }) => group === 'lists' || group === 'themes');
  return sources.flatMap(({ choices }) => choices.map(({ name }) => name));
}

/** From the list or the theme that the place has chosen, while that exists, and otherwise from the usual words. */
async function drawDaily(games: Games, actor: Actor, day: string): Promise<DailyWord | Refusal> {
  const { places, dailyWords } = games.store;
  const { placeId } = actor;
  const { dailyList } = await places.settings(placeId);
  const language = await placeLanguage(games, actor);
  const exists = dailyList && (await games.words.listOrTheme(placeId, dailyList, language));
  const filter = { category: exists ? dailyList : null, difficulty: null };
  const pool = await poolOf(games, placeId, filter, language);
  // There is one try a day, and a streak hangs on it.
  const entries = pool.isBuiltIn ? pool.entries.filter((entry) => !isMostlyLuck(entry)) : pool.entries;
  if (entries.length === 0)
    return { refused: 'no-words', filter, categories: filter.category ? [filter.category] : [] };
  const lastSeen = (words: string[]) => dailyWords.lastSeen(placeId, words);
  const drawn = await chooseWord(entries, { lastSeen, random: games.random, mix: pool.mix });
  const ranked = pool.ranked && !areTooFew(pool, entries);
  return dailyWords.propose(placeId, day, { ...drawn, language: pool.alphabet.language, ranked, shown: false });
}

/** The player's round for today, whether new, running or finished. */
export async function startDaily(
  games: Games,
  actor: Actor,
  mode: ModeWith<{ source: 'day' }>,
): Promise<Started<Round> | Refusal> {
  const { places, dailyWords, dailyPosts, cooldowns } = games.store;
  const { placeId, at } = actor;
  const elsewhere = await channelGate(games, actor);
  // The button of the daily post works wherever a manager has put it.
  const post = elsewhere && (await dailyPosts.find(placeId));
  if (elsewhere && !(post?.isOn && post.channelId === actor.channelId)) return elsewhere;
  const settings = await places.settings(placeId);
  const origin = { ...originOf(actor), mode, day: dayAt(at, settings.timeZone) };
  const slot = slotFor(origin) ?? origin.id;
  const played = await holderOf(games, slot, at);
  if (played) return { running: played };
  if (await cooldowns.until(games.keyedHash(slot), at)) return { refused: 'already-tried' };

  // A word that has been drawn stands in its language for the whole day, so that everyone's try is the same.
  const entry = (await dailyWords.find(placeId, origin.day)) ?? (await drawDaily(games, actor, origin.day));
  if (isRefusal(entry)) return entry;
  // A change of time zone can bring back a day whose word the daily post has shown.
  if (entry.shown) return { refused: 'daily-shown' };
  const { word: secret, spelling, language, meaning, category, topic = null, difficulty } = entry;
  const { defaults } = modeOf(origin);
  const ranked = entry.ranked && modeOf(origin).ranked;
  const terms = { secret, spelling, alphabet: alphabetOf(language), maxStrikes: defaults?.strikes ?? settings.strikes };
  const facts = { meaning, category, topic, difficulty, ranked };
  const started = await beginRound(games, actor, openRound({ ...origin, ...terms, source: 'day', facts }, at));
  const expected = await placeLanguage(games, actor);
  const isForeignTheme = language !== expected && games.words.themes(expected).some(({ name }) => name === category);
  return { ...started, remarks: isForeignTheme ? [{ remark: 'themeLanguage', language }] : [] };
}
