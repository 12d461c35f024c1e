// The ways a round ends other than by a guess.
import type { Stage } from './contest.js';
import { barrier } from './guess.js';
import type { Actor } from './place.js';
import type { Refusal } from './refusal.js';
import { revise, type Round } from './round.js';

export const IDLE_MS = 5 * 60_000;
export const EXPIRY_MS = 24 * 60 * 60_000;

type Person = Pick<Actor, 'id' | 'isModerator' | 'at'>;

export function giveUp(round: Round, person: Person): Round | Refusal {
  const refusal = barrier(round, person.id);
  if (refusal) return refusal;
  const until = round.touchedAt + IDLE_MS;
  const mayGiveUp = person.at >= until || person.isModerator || person.id === round.starterId;
  return mayGiveUp ? revise(round, { status: 'surrendered' }, person.at) : { refused: 'not-idle', until };
}

/** Cancels a running round, which then counts for nobody. A finished one keeps its results, and is only hidden. */
export function takeDown(round: Round, person: Person): Round | Refusal {
  if (!person.isModerator) return { refused: 'moderators-only' };
  if (round.status !== 'open') return revise(round, { hidden: true });
  return barrier(round, person.id) ?? revise(round, { status: 'cancelled' }, person.at);
}

/** When an open round expires unless someone plays. A dealt round ends with its stage instead. */
export const expiryOf = (round: Round): number | null =>
  round.status === 'open' && round.source !== 'stage' ? round.touchedAt + EXPIRY_MS : null;

/** The round as it ended when its time ran out. Null while it has time. */
export function expire(round: Round, now: number): Round | null {
  const end = expiryOf(round);
  return end !== null && now >= end ? revise(round, { status: 'expired' }, end) : null;
}

/** A match with a prompt or a set time is a lesson, whose host sets the pace until they have been away for a while. */
export function holdsNextWord({ contest: { hostId, options }, deadline }: Stage, person: Person): Refusal | null {
  const until = deadline + IDLE_MS;
  const isPaced = options.prompt === true || options.seconds !== null;
  return isPaced && person.at < until && !person.isModerator && person.id !== hostId
    ? { refused: 'host-goes-on', until }
    : null;
}
