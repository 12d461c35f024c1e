// Takes a member's suggestion for a list, or a player's report on a word.
import { DAY_MS } from '../rules/calendar.js';
import { isRevealed } from '../rules/deal.js';
import {
  type Feedback,
  FEEDBACK_KEPT_DAYS,
  FEEDBACK_LIMITS,
  isSameEntry,
  matterOf,
  type Subject,
} from '../rules/feedback.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { isPrivate } from '../rules/round.js';
import { correctionOf } from './corrections.js';
import { frameOf } from './dealer.js';
import type { Games } from './games.js';
import { listedEntry, listMeant, readEntry, type TypedEntry } from './list-words.js';
import { textGate } from './moderation.js';
import { poolOf } from './pools.js';
import { roundAt } from './rounds.js';
import { newId } from './start.js';

type Draft = Subject & Pick<Feedback, 'sharedIn'>;

/** It never says whether the list has the word already, which would let a player test guesses for free. */
export async function suggestWord(
  games: Games,
  actor: Actor,
  listName: string,
  typed: TypedEntry,
): Promise<Subject | Refusal> {
  const list = await listMeant(games, actor, listName);
  if (isRefusal(list)) return list;
  const { name, language } = list;
  const gate = await textGate(games, actor, language);
  const isNewList = !(await games.store.wordLists.has(actor.placeId, name));
  const entry = gate(typed.word, typed.meaning, isNewList ? name : '') ?? readEntry(typed, language);
  if (isRefusal(entry)) return entry;
  const { word, spelling, meaning } = entry;
  const draft = { kind: 'suggestion', source: 'list', category: name, language, word, spelling, meaning } as const;
  return (await send(games, actor, { ...draft, sharedIn: null }, null)) ?? draft;
}

/** A drawn word, as a finished game has shown it. */
export type Shown = Omit<Draft, 'kind' | 'source'>;

/** For whoever may know the word of a round that drew it. */
export async function shownInRound(games: Games, actor: Actor, roundId: string): Promise<Shown | Refusal> {
  const round = await roundAt(games, roundId, actor.at);
  if (round?.placeId !== actor.placeId) return { refused: 'gone' };
  if (isPrivate(round) && round.starterId !== actor.id) return { refused: 'not-yours' };
  const frame = await frameOf(games.dealers, round);
  if (!('facts' in round) || !isRevealed(round, frame)) return { refused: 'nothing-to-report' };
  const { secret: word, spelling, alphabet, facts } = round;
  const { meaning } = frame.word ?? facts;
  const sharedIn = round.source === 'day' ? round.day : (round.deal?.id ?? null);
  return { language: alphabet.language, word, spelling, category: facts.category, meaning, sharedIn };
}

/** The comment passes no block list: to say why a word is unfit can take an unfit word, and no channel is shown it. */
export async function reportWord(games: Games, actor: Actor, shown: Shown, typed: string): Promise<Refusal | null> {
  const source = await sourceOf(games, actor.placeId, shown);
  if (!source) return { refused: 'word-changed' };
  const comment = typed.replace(/[\s\p{Cc}]+/gu, ' ').trim() || null;
  return send(games, actor, { ...shown, kind: 'report', source }, comment);
}

/** Why filling in the form would be in vain, if it would. */
export async function obstacleToReport(games: Games, actor: Actor, shown: Shown): Promise<Refusal | null> {
  return (await sourceOf(games, actor.placeId, shown)) ? limitReached(games, actor) : { refused: 'word-changed' };
}

/** Null if the entry is no longer anywhere, as when its list was replaced. */
async function sourceOf(games: Games, placeId: string, shown: Shown): Promise<Subject['source'] | null> {
  const listed = shown.category && (await listedEntry(games, placeId, shown.category, shown.word));
  if (listed && isSameEntry(listed, shown)) return 'list';
  const isIn = async (category: string | null): Promise<boolean> => {
    const pool = await poolOf(games, placeId, { category, difficulty: null }, shown.language);
    return pool.listed.some((entry) => isSameEntry(entry, shown));
  };
  // A theme is found only by its name, and a list can hide a built-in category.
  if (!(await isIn(shown.category)) && !(await isIn(null))) return null;
  if (await correctionOf(games, placeId, shown)) return 'correction';
  return games.words.areBuiltIn ? 'built-in' : 'words-file';
}

/** Null if it was stored. Whoever sends the same again only changes their comment. */
function send(games: Games, actor: Actor, draft: Draft, comment: string | null): Promise<Refusal | null> {
  const { feedback, members } = games.store;
  const { id: userId, placeId, at } = actor;
  return games.locks.hold('feedback', placeId, async () => {
    const earlier = (await feedback.waiting(placeId, userId)).find((one) => matterOf(one) === matterOf(draft));
    if (earlier) return feedback.setComment(earlier.id, comment).then(() => null);
    const refusal = await limitReached(games, actor);
    if (refusal) return refusal;
    await members.remember(actor);
    await feedback.add({ ...draft, id: newId(at), placeId, userId, comment, at }, at + FEEDBACK_KEPT_DAYS * DAY_MS);
    return null;
  });
}

async function limitReached({ store: { feedback } }: Games, actor: Actor): Promise<Refusal | null> {
  const { id, placeId, at } = actor;
  const { day, person, server } = FEEDBACK_LIMITS;
  if ((await feedback.countSince(id, at - DAY_MS)) >= day) return { refused: 'feedback-today', most: day };
  // Only a manager shortens the queue, and a place without /settings has none.
  if (!actor.hasSettings) return null;
  if ((await feedback.waiting(placeId, id)).length >= person) return { refused: 'feedback-waiting', most: person };
  return (await feedback.countWaiting(placeId)) >= server ? { refused: 'feedback-full', most: server } : null;
}
