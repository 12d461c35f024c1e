// The daily word: a player's try at today's, and the close of yesterday's.
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { alphabetOf } from '../languages/language.js';
import { DAY_MS, dayAt, daysBefore, mondayOf, periodKey } from '../rules/calendar.js';
import type { Recap } from '../rules/daily-post.js';
import { modeOf, type ModeWith } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { openRound, slotFor } from '../rules/round.js';
import { ownBlocklist } from '../words/blocklist.js';
import type { Games } from './games.js';
import { channelGate } from './moderation.js';
import { placeLanguage } from './place-language.js';
import { chooseWord, fewWordsIn, poolOf } from './pools.js';
import { byBot, endRound } from './rounds.js';
import { holderOf } from './sessions.js';
import { claim, originOf, type Started } from './start.js';

const ENDED_AT_ONCE = 4;
const NAMED_IN_GROUP = 4;
const PODIUM = 3;

/** The player's round for today, whether new, running or finished. */
export async function startDaily(
  games: Games,
  actor: Actor,
  mode: ModeWith<{ source: 'day' }>,
): Promise<Started | Refusal> {
  const { places, dailyWords, dailyPosts, marks } = games.store;
  const { placeId, at } = actor;
  const elsewhere = await channelGate(games, actor);
  // The button of the daily post works wherever a manager has put it.
  const post = elsewhere && (await dailyPosts.find(placeId));
  if (elsewhere && !(post?.isOn && post.channelId === actor.channelId)) return elsewhere;
  const settings = await places.settings(placeId);
  const origin = { ...originOf(actor), mode, day: dayAt(at, settings.timeZone) };
  const slot = slotFor(origin) ?? origin.id;
  const played = await holderOf(games, slot, at);
  if (played) return { session: played, isNew: false };
  if (await marks.until(games.keyedHash(slot), at)) return { refused: 'already-tried' };

  // A word that has been drawn stands in its language for the whole day, so that everyone's try is the same.
  let entry = await dailyWords.find(placeId, origin.day);
  if (!entry) {
    const filter = { category: settings.dailyList, difficulty: null };
    const pool = await poolOf(games, placeId, filter, await placeLanguage(games, actor));
    const { entries, alphabet } = pool;
    const ranked = pool.ranked && !fewWordsIn(pool, entries);
    if (entries.length === 0)
      return { refused: 'no-words', filter, categories: filter.category ? [filter.category] : [] };
    const drawn = await chooseWord(entries, (words) => dailyWords.lastSeen(placeId, words), games.random);
    entry = await dailyWords.propose(placeId, origin.day, {
      ...drawn,
      language: alphabet.language,
      ranked,
      shown: false,
    });
  }
  // A change of time zone can bring back a day whose word the daily post has shown.
  if (entry.shown) return { refused: 'daily-shown' };
  const { word: secret, spelling, language, meaning, category, difficulty } = entry;
  const { defaults } = modeOf(origin);
  const ranked = entry.ranked && modeOf(origin).ranked;
  const terms = { secret, spelling, alphabet: alphabetOf(language), maxStrikes: defaults?.strikes ?? settings.strikes };
  return claim(
    games,
    actor,
    openRound({ ...origin, ...terms, source: 'day', facts: { meaning, category, difficulty, ranked } }, at),
  );
}

/** Ends the tries at yesterday's word that are still open, and only then tells how the day went. */
export async function closeYesterday(games: Games, placeId: string, today: string): Promise<Recap> {
  const { places, dailyWords, rounds, standings, members } = games.store;
  const day = daysBefore(today, 1);
  await dailyWords.markShown(placeId, day);
  // No time zone's day begins more than a day before it does in UTC.
  await pLimit(ENDED_AT_ONCE).map(await rounds.openOn(placeId, day, Date.parse(day) - DAY_MS), async (id) => {
    await endRound(games, id, 'expired', byBot(games.now()));
    await nextTurn();
  });

  const settings = await places.settings(placeId);
  const drawn = await dailyWords.find(placeId, day);
  const isShown = drawn && !ownBlocklist(settings, drawn.language).has(drawn.word);
  const groups = await dailyWords.groups(placeId, day, NAMED_IN_GROUP);
  const week = standings.ladder({ placeId, period: periodKey('week', { ...settings, day }) });
  const podium = today === mondayOf(today) ? (await week.slice(0, PODIUM)).filter(({ points }) => points > 0) : [];
  const named = [...groups.flatMap(({ firstIds }) => firstIds), ...podium.map(({ userId }) => userId)];
  return {
    answer: isShown ? { word: drawn.spelling ?? drawn.word, meaning: drawn.meaning } : null,
    groups,
    podium,
    streak: await dailyWords.streak(placeId, day),
    names: await members.names(placeId, named),
  };
}
