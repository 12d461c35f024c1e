// A typed guess names no board, so the one that is meant has to be found. A wrong choice would cost a strike or show a
// private word to the channel, so where there is any doubt the person is asked.
import { dealtId } from '../rules/deal.js';
import { expire, EXPIRY_MS } from '../rules/endings.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { channelSlot, type Round } from '../rules/round.js';
import type { Focus } from '../store/members.js';
import { noteOpened } from './focus.js';
import type { Games } from './games.js';
import { findThenPlay, guess, guessAt } from './guess.js';
import type { RoundChange } from './rounds.js';
import { holderOf, isDeal } from './slots.js';

/** For this long after a private board has ended, a guess may still be meant for it. */
const JUST_ENDED_MS = 60_000;
/** A chat message that comes after a longer silence is more likely talk than a guess. */
const SILENCE_MS = 10 * 60_000;

/** The guess as it was played, the boards to choose from, which may be none, or why it was not played. */
type Outcome = RoundChange | Round[] | Refusal;

/** The board that is meant, and when the person last saw it. */
interface Meant {
  readonly round: Round;
  readonly seenAt: number;
}

/** Someone who types fast means their letters in that order. */
export const inTypedOrder = ({ locks }: Games, { channelId, id }: Actor, play: () => Promise<void>): Promise<void> =>
  locks.hold('typing', `${channelId}:${id}`, play);

/**
 * Someone with no private board, open or just ended, means the channel's round. Anyone else means the board that they
 * last opened or played, unless it has ended, or another game there has begun or ended since.
 */
async function boardMeant(games: Games, actor: Actor): Promise<Meant | Round[] | Refusal> {
  const { rounds, members } = games.store;
  const { id, placeId, channelId, at } = actor;
  const [awaited, focus, shared] = await Promise.all([
    Promise.all([...games.dealers.values()].flatMap(({ awaits }) => awaits?.(actor) ?? [])),
    members.focusOf(placeId, id),
    rounds.sharedWith(channelId, id),
  ]);
  const dealId = awaited.find((one) => one !== null);
  if (dealId) return { refused: 'board-first', dealId };
  const asItStands = (round: Round): Round => expire(round, at) ?? round;
  // A lesson never expires, but one that was left for as long must not have every later guess questioned.
  const isLeft = (round: Round): boolean =>
    modeOf(round).teaches && at - round.touchedAt >= EXPIRY_MS && round.id !== focus?.roundId;
  const since = Math.min(focus?.at ?? at, at - JUST_ENDED_MS);
  const own = (await rounds.privateOf(placeId, id, since)).filter((round) => !isLeft(round)).map(asItStands);
  const open = [...own, ...shared.map(asItStands)].filter(({ status }) => status === 'open');
  const recent = own.find(({ status, touchedAt }) => status === 'open' || at - touchedAt < JUST_ENDED_MS);

  const [only, another] = open;
  if (!only) return recent ? { refused: 'over', status: recent.status } : [];
  const seenAt = (round: Round): number => Math.max(round.touchedAt, focus?.roundId === round.id ? focus.at : 0);
  if (!recent && !another) return { round: only, seenAt: seenAt(only) };
  const last = open.find((round) => round.id === focus?.roundId);
  if (!focus || !last || (await hasChanged(games, actor, focus, last, own))) return open;
  return { round: last, seenAt: seenAt(last) };
}

/** Whether another game has begun or ended since the person last opened or played this one. */
async function hasChanged({ store }: Games, actor: Actor, focus: Focus, last: Round, own: Round[]): Promise<boolean> {
  const since = Math.max(focus.at, last.moves.findLast(({ playerId }) => playerId === actor.id)?.at ?? 0);
  const changedAt = ({ status, startedAt, touchedAt }: Round): number => (status === 'open' ? startedAt : touchedAt);
  if (own.some((round) => round.id !== last.id && changedAt(round) > since)) return true;
  return store.history.hasChanged(actor.channelId, actor.id, since, last.id);
}

/** Why someone without a board cannot guess, if it is because the channel's game is one that has to be joined. */
async function whyNoBoard(games: Games, { id, channelId, at }: Actor): Promise<Refusal | null> {
  const holder = await holderOf(games, channelSlot(channelId), at);
  if (!holder || !isDeal(holder)) return null;
  const dealt = await games.store.rounds.find(dealtId(holder.id, id));
  return dealt ? { refused: 'over', status: dealt.status } : { refused: 'join-first', dealId: holder.id };
}

function withBoardMeant<T>(games: Games, actor: Actor, play: (meant: Meant) => Promise<T>): Promise<T | Outcome> {
  const find = () => boardMeant(games, actor);
  return findThenPlay(games, actor.placeId, find, async (found): Promise<T | Outcome> => {
    if ('round' in found) return play(found);
    return Array.isArray(found) && found.length === 0 ? ((await whyNoBoard(games, actor)) ?? []) : found;
  });
}

const playOn = async (games: Games, actor: Actor, round: Round, text: string): Promise<RoundChange | Refusal> =>
  (await guessAt(games, actor, round, text)) ?? { refused: 'gone' };

/** For /guess. */
export const typeGuess = (games: Games, actor: Actor, text: string): Promise<Outcome> =>
  withBoardMeant(games, actor, ({ round }) => playOn(games, actor, round, text));

/** For a direct message. After a long silence it plays nothing, and gives the board to bring back. */
export function sayGuess(games: Games, actor: Actor, text: string): Promise<Outcome | { readonly bringBack: Round }> {
  return withBoardMeant(games, actor, async ({ round, seenAt }) => {
    if (actor.at - seenAt < SILENCE_MS) return playOn(games, actor, round, text);
    await noteOpened(games, actor, round);
    return { bringBack: round };
  });
}

/** The person's answer to which board they mean. It holds for their next guesses, even if this one is refused. */
export async function guessAtChosen(games: Games, actor: Actor, id: string, text: string): Promise<RoundChange | null> {
  const change = await guess(games, actor, id, text);
  if (change) await noteOpened(games, actor, change.round);
  return change;
}
