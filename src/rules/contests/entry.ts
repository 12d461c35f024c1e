// What people do with a stage that is waiting: enter its contest, leave it, and begin it.
import type { Actor } from '../place.js';
import type { Refusal } from '../refusal.js';
import { contestOf, isHostOrModerator, notTheHost, stageMs } from './contest.js';
import { newSeat, pairsOf, type Seat } from './pairing.js';
import { cancelled, isWaiting, type Stage } from './stage.js';

type Person = Pick<Actor, 'id' | 'isModerator' | 'at'>;

const isGathering = ({ phase }: Stage): boolean => phase === 'gathering';

export const seatOf = ({ seats }: Stage, id: string): Seat | undefined => seats.find(({ userId }) => userId === id);

/** Once a host has erased their data, any player stands in for them. In an event none does. */
function hosts(person: Person, stage: Stage): boolean {
  const { hostId, eventId } = stage.contest;
  const standsIn = !hostId && !eventId && seatOf(stage, person.id) !== undefined;
  return standsIn || isHostOrModerator(person, stage.contest);
}

const seated = (stage: Stage, userIds: readonly (string | null)[]): Stage => ({
  ...stage,
  version: stage.version + 1,
  seats: userIds.filter((id) => id !== null).map((id, n) => newSeat(n + 1, id)),
});

const idsIn = ({ seats }: Stage) => seats.map(({ userId }) => userId);

/** Puts the word in play. */
const begun = (stage: Stage, now: number): Stage => ({
  ...stage,
  phase: 'playing',
  startedAt: now,
  aliveAt: now,
  deadline: now + stageMs(stage.contest),
});

/** The challenger has the first seat, and whoever they named the second. */
export function accept(stage: Stage, { id, at }: Person): Stage | Refusal {
  const [challenger, invited] = stage.seats;
  if (id === challenger?.userId) return { refused: 'own-duel' };
  if (invited && invited.userId !== id) return { refused: 'not-invited' };
  if (!isGathering(stage)) return { refused: 'already-begun' };
  return challenger?.userId ? begun(seated(stage, [challenger.userId, id]), at) : cancelled(stage, at);
}

/** Either side can end an offer. */
export function decline(stage: Stage, person: Person): Stage | Refusal {
  if (!seatOf(stage, person.id) && !person.isModerator) return { refused: 'not-invited' };
  return isGathering(stage) ? cancelled(stage, person.at) : { refused: 'already-begun' };
}

export function enter(stage: Stage, { id }: Person): Stage | Refusal {
  const players = contestOf(stage.contest).pairing?.seats.most ?? 0;
  if (!isGathering(stage)) return { refused: seatOf(stage, id) ? 'already-begun' : 'entries-closed' };
  if (seatOf(stage, id)) return { refused: 'already-in' };
  const entered = seated(stage, [...idsIn(stage), id]);
  return entered.seats.length > players ? { refused: 'full', players } : entered;
}

export function leave(stage: Stage, { id }: Person): Stage | Refusal {
  if (!isGathering(stage)) return { refused: 'already-begun' };
  if (!seatOf(stage, id)) return { refused: 'not-seated' };
  return seated(
    stage,
    idsIn(stage).filter((other) => other !== id),
  );
}

/** Begins a waiting stage. A lobby is seeded by rating, and equal ones by who joined first. */
function begin(stage: Stage, ratingOf: (userId: string | null) => number, now: number): Stage | Refusal {
  if (!isGathering(stage)) return begun({ ...stage, version: stage.version + 1 }, now);
  const players = contestOf(stage.contest).pairing?.seats.least ?? 0;
  const seeded = seated(
    stage,
    idsIn(stage).sort((a, b) => ratingOf(b) - ratingOf(a)),
  );
  return seeded.seats.length < players ? { refused: 'too-few', players } : begun(seeded, now);
}

export function beginEarly(stage: Stage, ratingOf: (userId: string | null) => number, host: Person): Stage | Refusal {
  if (!isWaiting(stage)) return { refused: 'already-begun' };
  return hosts(host, stage) ? begin(stage, ratingOf, host.at) : notTheHost(stage.contest, { refused: 'host-starts' });
}

/** When the wait is over, an offer lapses, and anything else goes on without the host if it has the players. */
export function afterWaiting(stage: Stage, ratingOf: (userId: string | null) => number, now: number): Stage {
  const lapses = isGathering(stage) && contestOf(stage.contest).pairing?.entry === 'offer';
  const next = lapses ? null : begin(stage, ratingOf, now);
  return next && 'seats' in next ? next : cancelled(stage, now);
}

/** Why this person gets no board for an open stage, if so. */
export function sitsOut(stage: Stage, userId: string): Refusal | null {
  if (!contestOf(stage.contest).pairing) return null;
  const seat = seatOf(stage, userId);
  if (!seat) return { refused: 'not-seated' };
  if (seat.outAt !== null) return { refused: 'knocked-out' };
  if (isWaiting(stage))
    return { refused: stage.contest.eventId ? 'next-word-soon' : 'not-begun', until: stage.deadline };
  return pairsOf(stage.seats).flat().includes(seat) ? null : { refused: 'bye' };
}

/** A moderator can call a contest off. Its host can only until it has begun, since after that they may be losing it. */
export function callOff(stage: Stage, person: Person): Stage | Refusal {
  const isPlaying = !isGathering(stage) && seatOf(stage, person.id) !== undefined;
  if (isPlaying && !contestOf(stage.contest).pairing?.playingModeratorCancels) return { refused: 'duellist-cancels' };
  if (person.isModerator || (isGathering(stage) && hosts(person, stage))) return cancelled(stage, person.at);
  return notTheHost(stage.contest, { refused: isGathering(stage) ? 'host-cancels' : 'moderators-only' });
}
