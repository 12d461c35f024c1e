// What waits for a server's managers, and what their decisions do.
import { dayAt } from '../rules/calendar.js';
import { type Feedback, listOf, type Matter, matterOf, type Outcome } from '../rules/feedback.js';
import type { OverLimit, Put } from '../rules/lists.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { slotFor } from '../rules/round.js';
import type { Entry } from '../rules/word.js';
import { storeCorrection } from './corrections.js';
import type { Games } from './games.js';
import { putWord, readEntry, type TypedEntry } from './list-words.js';
import { holderOf, isDeal } from './slots.js';
import { originOf } from './start.js';

export interface Queue {
  readonly matters: readonly Matter[];
  /** How many reports are on words that this manager may still play. */
  readonly withheld: number;
}

/** `openDeals` are the ids of the deals whose word is still in play. */
export async function queueFor(games: Games, manager: Actor, openDeals: readonly string[]): Promise<Queue> {
  const waiting = await games.store.feedback.waiting(manager.placeId);
  const inPlay = new Set([...openDeals, ...(await daysToPlay(games, manager))]);
  const shown = waiting.filter(({ sharedIn }) => sharedIn === null || !inPlay.has(sharedIn));
  const matters = new Map<string, Matter>();
  for (const one of shown) matters.set(matterOf(one), [...(matters.get(matterOf(one)) ?? []), one]);
  return { matters: [...matters.values()], withheld: waiting.length - shown.length };
}

const todayFor = async ({ store }: Games, { placeId, at }: Actor): Promise<string> =>
  dayAt(at, (await store.places.settings(placeId)).timeZone);

/** Today, unless they have finished their try at its word, and any earlier day whose try they have left open. */
async function daysToPlay(games: Games, actor: Actor): Promise<string[]> {
  const today = await todayFor(games, actor);
  const slot = slotFor({ ...originOf(actor), mode: 'daily', day: today });
  const own = slot && (await holderOf(games, slot, actor.at));
  const isDone = own && !isDeal(own) && own.status !== 'open';
  const rounds = await games.store.rounds.privateOf(actor.placeId, actor.id, actor.at);
  const begun = rounds.flatMap((round) => (round.source === 'day' && round.status === 'open' ? round.day : []));
  return isDone ? begun : [today, ...begun];
}

/** Blocking a word also settles whatever else waits on it. */
export async function settle({ store: { feedback } }: Games, matter: Matter, outcome: Outcome): Promise<void> {
  const [{ placeId, word }] = matter;
  const onWord = async () => (await feedback.waiting(placeId)).filter((one) => one.word === word);
  await feedback.settle(outcome === 'blocked' ? await onWord() : matter, outcome);
}

/** A list's word is changed in its list. Any other is corrected for this server alone. */
export async function correctReported(
  games: Games,
  manager: Actor,
  report: Feedback,
  typed: TypedEntry,
): Promise<Put | { entry: Entry } | OverLimit | Refusal> {
  const list = listOf(report);
  const result = await (list
    ? putWord(games, manager, list, typed, report.word)
    : correctShared(games, manager, report, typed));
  // Today's daily word keeps its letters, so the meaning of another word would mislead its players.
  if ('entry' in result && result.entry.word === report.word) {
    const today = await todayFor(games, manager);
    await games.store.dailyWords.correctMeaning(manager.placeId, today, report, result.entry.meaning);
  }
  return result;
}

async function correctShared(
  games: Games,
  manager: Actor,
  report: Feedback,
  typed: TypedEntry,
): Promise<{ entry: Entry } | Refusal> {
  const entry = readEntry(typed, report.language);
  return isRefusal(entry) ? entry : ((await storeCorrection(games, manager, report, entry)) ?? { entry });
}
