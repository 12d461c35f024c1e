// Finds what is running, whether that is a round or a contest's stage.
import { isStage, type Session } from '../rules/contest.js';
import { expire } from '../rules/endings.js';
import { isLater } from '../rules/place.js';
import { Stale } from '../store/rounds.js';
import { settleStage } from './contests.js';
import type { Games } from './games.js';
import { settleRound } from './rounds.js';

export async function findSession({ store }: Games, id: string): Promise<Session | null> {
  return (await store.rounds.find(id)) ?? store.contests.stage(id);
}

/** What holds a slot. Anything whose time is up is ended first, which may free the slot. */
export async function holderOf(games: Games, slot: string, at: number): Promise<Session | null> {
  const { rounds, contests } = games.store;
  const round = await rounds.inSlot(slot);
  if (round) {
    if (!expire(round, at)) return round;
    await settleRound(games, round.id, at);
    return rounds.inSlot(slot);
  }
  const held = await contests.inSlot(slot);
  const stage = held && (await settleStage(games, held.id, at));
  return stage?.status === 'open' ? stage : null;
}

/** Makes a posted message the session's board, unless it has a later one. Gives the session as it was before. */
export function recordBoard(games: Games, posted: Session, messageId: string): Promise<Session | null> {
  const { rounds, contests } = games.store;
  const { id } = posted;
  // A stage's own lock would hold up its entrants.
  return games.locks.hold(isStage(posted) ? `card:${id}` : id, async () => {
    for (;;) {
      const current = isStage(posted) ? await contests.stage(id) : await rounds.current(id);
      if (!current || !isLater(messageId, current.messageId ?? '0')) return current;
      try {
        await (isStage(current) ? contests.setMessage(current, messageId) : rounds.setMessage(current, messageId));
        return current;
      } catch (error) {
        if (!(error instanceof Stale)) throw error;
      }
    }
  });
}
