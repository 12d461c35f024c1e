// The ways a round ends other than by a guess.
import { barrier } from './guess.js';
import type { Refusal } from './refusal.js';
import { guessersOf, revise, type Round } from './round.js';

export const IDLE_MS = 5 * 60_000;
export const EXPIRY_MS = 24 * 60 * 60_000;

export interface Person {
  readonly id: string;
  readonly isModerator: boolean;
}

/** A round's next state. `quitters` take a loss although no guess ended it. */
export interface Step {
  readonly round: Round;
  readonly quitters?: readonly string[];
}

export const isHost = (round: Round, person: Person): boolean => person.isModerator || person.id === round.starterId;

/** Whoever played the round alone, and so abandons it by walking away. */
function loner(round: Round): string[] {
  const guessers = guessersOf(round);
  return guessers.length === 1 ? guessers : [];
}

export function giveUp(round: Round, person: Person, now: number): Step | Refusal {
  const refusal = barrier(round, person.id);
  if (refusal) return refusal;
  const until = round.touchedAt + IDLE_MS;
  const idle = now >= until;
  if (!idle && !isHost(round, person)) return { refused: 'not-idle', until };
  const quitters = new Set([person.id, ...(idle ? loner(round) : [])]);
  return { round: revise(round, { status: 'surrendered' }, now), quitters: [...quitters] };
}

export function cancel(round: Round, person: Person, now: number): Step | Refusal {
  if (!person.isModerator) return { refused: 'moderators-only' };
  return barrier(round, person.id) ?? { round: revise(round, { status: 'cancelled' }, now) };
}

/** The end of a round whose time is up, dated when it ran out. Null while it has time. */
export function lapse(round: Round, now: number): Step | null {
  const end = round.deadline ?? round.touchedAt + EXPIRY_MS;
  if (round.status !== 'open' || now < end) return null;
  const status = round.mode === 'race' ? 'closed' : 'expired';
  return { round: revise(round, { status }, end), quitters: loner(round) };
}
