// The ways a round ends other than by a guess.
import { isHit } from './engine.js';
import { barrier } from './guess.js';
import { isFormMode, LASTING_MODES } from './modes.js';
import { type Actor, isSelfModerated } from './place.js';
import type { Refusal } from './refusal.js';
import { addresseeOf, type Candidate, isHosted, isPrivate, isUntouched, revise, type Round } from './round.js';

export const IDLE_MS = 5 * 60_000;
export const EXPIRY_MS = 24 * 60 * 60_000;

type Person = Pick<Actor, 'id' | 'isModerator' | 'at'>;

/** Votes may come in until their count. */
const idleFrom = (round: Round): number => Math.max(round.touchedAt, round.countAt ?? 0) + IDLE_MS;

/** From when a contest may take a round's channel. */
export const givesWayAt = (round: Round): number => (isHosted(round) || isUntouched(round) ? 0 : idleFrom(round));

/** Cancels a round to free its channel, and not for what it held. */
export const putAway = (round: Round, at: number): Round => revise(round, { status: 'cancelled', setAside: true }, at);

/**
 * Frees a round's channel, without wiping out anybody's letters or strikes. A hosted round stays open, to come back as
 * it stands. Any other that was played has been left, so it ends as it would have when its time ran out.
 */
export function giveWay(round: Round, at: number): Round {
  if (isHosted(round)) return revise(round, { setAside: true, countAt: null }, at);
  return isUntouched(round) ? putAway(round, at) : revise(round, { status: 'expired' }, at);
}

export function giveUp(round: Round, person: Person): Round | Refusal {
  const refusal = barrier(round, person.id);
  if (refusal) return refusal;
  const until = idleFrom(round);
  // A hosted word is replaced at once, so ending it must not be a way to skip it.
  if (awaitsPlayers(round)) return { refused: 'unplayed' };
  if (isHosted(round) && !person.isModerator && person.at < until) return { refused: 'everyones-word', until };
  const isEntitled = person.isModerator || [round.starterId, addresseeOf(round)].includes(person.id);
  // Bystanders may end an idle round to free the channel, which a word for one person does not hold.
  if (!isEntitled && addresseeOf(round)) return { refused: 'addressed' };
  return isEntitled || person.at >= until
    ? revise(round, { status: 'surrendered' }, person.at)
    : { refused: 'not-idle', until };
}

const wrongWordsIn = (round: Round) => round.moves.filter(({ guess }) => guess.length > 1 && !isHit(round, guess));

/** Whether its board shows something that a member wrote: their secret, a wrong word, or a word that has votes. */
export const holdsMembersText = (round: Round, tally: readonly Candidate[]): boolean =>
  !isPrivate(round) &&
  (isFormMode(round.mode) || wrongWordsIn(round).length > 0 || tally.some(({ guess }) => guess.length > 1));

/**
 * Whether this person can cancel the round without taking a loss. A group has no moderators, so anyone there may have to
 * remove a word that somebody else wrote. That does not hold for someone who wrote or voted for such a word themselves.
 */
export const cancelsWithoutLoss = (round: Round, userId: string | null, latestVote = ''): boolean =>
  isSelfModerated(round.placeId) &&
  latestVote.length <= 1 &&
  wrongWordsIn(round).every(({ playerId }) => playerId !== userId);

/** Cancels a running round. A finished one keeps its results, and is only hidden. */
export function takeDown(round: Round, person: Person, tally: readonly Candidate[] = []): Round | Refusal {
  const mayTakeDown = person.isModerator || (isSelfModerated(round.placeId) && holdsMembersText(round, tally));
  if (!mayTakeDown) return { refused: 'moderators-only' };
  if (round.status !== 'open') return revise(round, { hidden: true });
  return barrier(round, person.id) ?? revise(round, { status: 'cancelled' }, person.at);
}

/** A hosted round that nobody has touched. It stays for as long as it takes. */
export const awaitsPlayers = (round: Round): boolean => isHosted(round) && isUntouched(round);

/** When an open round expires unless someone plays. */
export const expiryOf = (round: Round): number | null =>
  round.status === 'open' && !LASTING_MODES.includes(round.mode) && !awaitsPlayers(round)
    ? round.touchedAt + EXPIRY_MS
    : null;

/** The round as it ended when its time ran out. Null while it has time. */
export function expire(round: Round, now: number): Round | null {
  const end = expiryOf(round);
  return end !== null && now >= end ? revise(round, { status: 'expired' }, end) : null;
}
