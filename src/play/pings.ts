// A duel or a word pings the person whom it is for, but nobody can be pinged over and over.
import type { Games } from './games.js';

export const PING_REST_MS = 60 * 60_000;

const markOf = ({ keyedHash }: Games, userId: string): string => keyedHash(`ping:${userId}`);

/** Whether this person may be pinged now. If so, they then have their rest, from everyone and everywhere. */
export function takePing(games: Games, userId: string, now: number): Promise<boolean> {
  const { marks } = games.store;
  const mark = markOf(games, userId);
  return games.locks.hold(mark, async () => {
    if (await marks.until(mark, now)) return false;
    await marks.set(mark, now + PING_REST_MS);
    return true;
  });
}

/** For someone who has shown that they want to play. */
export const allowPing = (games: Games, userId: string): Promise<void> =>
  games.store.marks.set(markOf(games, userId), 0);
