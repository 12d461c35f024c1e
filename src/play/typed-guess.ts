// /guess names no board, so the one that is meant has to be found.
import { dealtId, isDue, isStage } from '../rules/contest.js';
import { expire } from '../rules/endings.js';
import { sitsOut } from '../rules/entry.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { channelSlot, type Round } from '../rules/round.js';
import { whileAiming } from './contests.js';
import type { Games } from './games.js';
import { guess } from './guess.js';
import type { RoundChange } from './rounds.js';
import { holderOf } from './sessions.js';

/** Beside another game, /guess passes over a private board that has lain this long. */
const PUT_ASIDE_MS = 10 * 60_000;

/** Whether a word of a duel or a tournament in this channel is in play for the person, who has yet to open it. */
async function isAwaited({ store }: Games, { id, channelId, at }: Actor): Promise<boolean> {
  for (const stage of await store.contests.seating(id)) {
    const isInPlay = stage.channelId === channelId && !isDue(stage, at) && !sitsOut(stage, id);
    if (isInPlay && !(await store.rounds.find(dealtId(stage.id, id)))) return true;
  }
  return false;
}

/** Plays the guess if only one board can be meant. Otherwise gives the boards to choose from, which may be none. */
export async function typeGuess(games: Games, actor: Actor, text: string): Promise<RoundChange | Round[] | Refusal> {
  const { rounds } = games.store;
  const slot = channelSlot(actor.channelId);
  const play = async ({ id }: Round) => (await guess(games, actor, id, text)) ?? ({ refused: 'gone' } as const);
  const isRunning = (round: Round | null): round is Round => round !== null && !expire(round, actor.at);

  const { outcome, putAside } = await whileAiming(games, actor.placeId, async () => {
    const [awaited, shared, all] = await Promise.all([
      isAwaited(games, actor),
      rounds.sharedWith(actor.channelId, actor.id),
      rounds.privateOf(actor.placeId, actor.id),
    ]);
    if (awaited) return { outcome: { refused: 'board-first' } as const };
    const own = all.filter(isRunning);
    const boards = [...own.filter(({ touchedAt }) => actor.at - touchedAt < PUT_ASIDE_MS), ...shared].filter(isRunning);
    const [first, second] = boards;
    // The guess takes its turn at once, but is not awaited here, since it may close a stage.
    return { outcome: first && (second ? boards : play(first)), putAside: own[0] };
  });
  if (outcome) return outcome;

  const running = await holderOf(games, slot, actor.at);
  if (running && !isStage(running)) return play(running);
  if (running) {
    const dealt = await rounds.find(dealtId(running.id, actor.id));
    return dealt ? { refused: 'over', status: dealt.status } : { refused: 'join-first' };
  }
  if (!putAside) return [];
  // It may be meant for a game that has just ended, and a daily word has only one try.
  return (await rounds.begunSince(actor.channelId, actor.at - PUT_ASIDE_MS)) ? [putAside] : play(putAside);
}
