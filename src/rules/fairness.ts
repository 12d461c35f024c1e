// What keeps a shared board fair in a crowd. Each rule needs a second person, so nobody alone is slowed.
import { isHit } from './engine.js';
import type { Hold } from './refusal.js';
import { guessersOf, type Round, setterOf } from './round.js';

export const CROWD = 3;
export const STRIKE_PAUSE_MS = 2000;
export const PLAYING_MS = 30_000;

/** When the last of the others stops counting as playing. */
function companyEnds(round: Round, playerId: string): number {
  const start = { playerId: setterOf(round) ? null : round.starterId, at: round.startedAt };
  const other = [start, ...round.moves].findLast((act) => act.playerId !== null && act.playerId !== playerId);
  return other ? other.at + PLAYING_MS : -Infinity;
}

export function holdOn(round: Round, playerId: string, now: number, takeTurns: boolean): Hold | null {
  const strikes = round.moves.filter((move) => !isHit(round.secret, move.guess));

  const until = companyEnds(round, playerId);
  if (now < until) {
    const taken = strikes.filter((move) => move.playerId === playerId).length;
    if (taken >= Math.ceil(round.maxStrikes / 2)) return { refused: 'strike-share', until };
    if (takeTurns && round.moves.at(-1)?.playerId === playerId) return { refused: 'turn', until };
  }

  const pauseEnds = (strikes.at(-1)?.at ?? -Infinity) + STRIKE_PAUSE_MS;
  const crowded = new Set([...guessersOf(round), playerId]).size >= CROWD;
  return crowded && now < pauseEnds ? { refused: 'strike-pause', until: pauseEnds } : null;
}
