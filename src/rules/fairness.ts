// What keeps a shared board fair in a crowd. Each rule needs a second person, so nobody alone is slowed.
import { isHit } from './engine.js';
import type { Hold } from './refusal.js';
import { guessersOf, guessesOf, isHosted, type Round, setterOf } from './round.js';

export const CROWD = 3;
export const STRIKE_PAUSE_MS = 2000;
export const PLAYING_MS = 30_000;

/** When the last of these people stops counting as playing. */
function playingUntil(round: Round, counts: (playerId: string) => boolean): number {
  const start = { playerId: setterOf(round) ? null : round.starterId, at: round.startedAt };
  const latest = [start, ...round.moves].findLast(({ playerId }) => playerId !== null && counts(playerId));
  return latest ? latest.at + PLAYING_MS : -Infinity;
}

const strikesIn = (round: Round) => round.moves.filter((move) => !isHit(round, move.guess));

const hadShareOf = (round: Round, playerId: string): boolean =>
  strikesIn(round).filter((move) => move.playerId === playerId).length >= Math.ceil(round.maxStrikes / 2);

/** Keeps one person from losing a hosted round before the others have seen it. It is meant for a channel with company. */
export function openingHold(round: Round, playerId: string, now: number): Hold | null {
  const until = round.startedAt + PLAYING_MS;
  return isHosted(round) && now < until && hadShareOf(round, playerId) ? { refused: 'strike-share', until } : null;
}

export function holdOn(round: Round, playerId: string, now: number, takeTurns: boolean): Hold | null {
  const hadShare = (id: string): boolean => hadShareOf(round, id);

  if (hadShare(playerId)) {
    const until = playingUntil(round, (id) => id !== playerId);
    if (now < until) return { refused: 'strike-share', until };
  }
  if (takeTurns && guessesOf(round).at(-1)?.playerId === playerId) {
    // Someone who has had their share cannot take a turn, so nobody waits for them.
    const until = playingUntil(round, (id) => id !== playerId && !hadShare(id));
    if (now < until) return { refused: 'turn', until };
  }

  const pauseEnds = (strikesIn(round).at(-1)?.at ?? -Infinity) + STRIKE_PAUSE_MS;
  const crowded = new Set([...guessersOf(round), playerId]).size >= CROWD;
  return crowded && now < pauseEnds ? { refused: 'strike-pause', until: pauseEnds } : null;
}
