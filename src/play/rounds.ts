// The only ways in which a stored round changes.
import { momentAt } from '../rules/calendar.js';
import { stageIdOf } from '../rules/contest.js';
import { expire, giveUp, isClearingUp, takeDown } from '../rules/endings.js';
import { type HintStep, takeHint } from '../rules/hints.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { factsOf, revise, type Round } from '../rules/round.js';
import { countedParts, type Credit, type Part, partsOf, plus, score, sumOf, yieldsOf } from '../rules/scoring.js';
import { mapInSlices } from '../slices.js';
import type { Payout } from '../store/payouts.js';
import { type Alongside, Stale } from '../store/rounds.js';
import type { Voter } from '../store/votes.js';
import { closeIfAllDone, duringStage } from './contests.js';
import type { Games } from './games.js';

export interface RoundChange {
  readonly session: Round;
  readonly refusal: Refusal | null;
  /** Present when this very change ended the round. */
  readonly credits?: Credit[];
  /** What was voted for, if the guess was only a vote. */
  readonly vote?: string;
}

/** Who changes a round, and when. The bot itself has no id. */
interface Cause {
  readonly id: string | null;
  readonly at: number;
  /** No reply will show the round, so a job has to. */
  readonly isUnseen?: boolean;
}

export const byBot = (at: number): Cause => ({ id: null, at, isUnseen: true });

type Rule = (round: Round) => Promise<Round | Refusal | null> | Round | Refusal | null;

/** Applies a rule to a round and stores the outcome, unless its time was up. Null if there is no such round. */
export async function changeRound(
  games: Games,
  roundId: string,
  cause: Cause,
  rule: Rule,
): Promise<RoundChange | null> {
  const inTurn = () => games.locks.hold(roundId, () => apply(games, roundId, cause, rule));
  const stageId = stageIdOf(roundId);
  if (!stageId) return inTurn();
  const change = await duringStage(games, stageId, cause.at, inTurn);
  if (!change?.credits || !(await closeIfAllDone(games, stageId))) return change;
  // The close has placed it and paid it.
  return { session: (await games.store.rounds.find(roundId)) ?? change.session, refusal: change.refusal };
}

async function apply(games: Games, roundId: string, cause: Cause, rule: Rule): Promise<RoundChange | null> {
  const { rounds } = games.store;
  for (let recalled = rounds.recall(roundId); ; recalled = undefined) {
    const before = recalled ?? (await rounds.find(roundId));
    if (!before) return null;
    const expired = expire(before, cause.at);
    const round = expired ?? (await rule(before));
    if (!round || isRefusal(round)) {
      // Only a write proves that a recalled round is current.
      if (recalled) continue;
      return { session: before, refusal: round };
    }
    try {
      const paid = await save(games, before, round, expired ? byBot(cause.at) : cause);
      const credits = round.status === before.status ? undefined : paid;
      return { session: round, credits, refusal: expired && { refused: 'over', status: expired.status } };
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
    }
  }
}

async function save(games: Games, before: Round, round: Round, cause: Cause): Promise<Credit[]> {
  const { rounds, places } = games.store;
  const { id, placeId, seriesId, status, touchedAt: at } = round;
  const also = modeOf(round).votes && keepingVotes(games, before, round);
  // A dealt round is paid when its stage closes.
  if (status === before.status || round.source === 'stage') return rounds.save(before, round, { also });

  const voters = modeOf(round).votes ? await games.store.votes.voters(id) : null;
  const isExcused = isClearingUp(before, cause.id, voters?.find(({ userId }) => userId === cause.id)?.guess);
  const quitterId = status === 'surrendered' || (status === 'cancelled' && !isExcused) ? cause.id : null;
  const parts = voters ? votersParts(voters, before, round) : partsOf(round);
  const everyone = sumOf(parts);
  const counted = countedParts(round, parts, quitterId);
  // Voters are nobody's rivals, as a second account could copy each vote.
  const scoreOf = (part: Part) => score(round, part, voters ? part : everyone, quitterId);
  const payout: Payout = {
    placeId,
    seriesId,
    at,
    // A cancelled try leaves the day's to come.
    day: round.source === 'day' && status !== 'cancelled' ? round.day : null,
    ranked: factsOf(round).ranked,
    moment: momentAt(at, await places.settings(placeId)),
    results: voters ? await mapInSlices(counted, scoreOf) : counted.map(scoreOf),
  };
  const job = cause.isUnseen ? ({ kind: 'show-ending', subject: id, placeId, dueAt: at } as const) : undefined;
  return rounds.save(before, round, { payout, job, also });
}

/** The move that a count has just played, and what it came to. */
function countedMove(before: Round, round: Round) {
  const turn = before.moves.length;
  const [move, yielded] = [round.moves[turn], yieldsOf(round)[turn]];
  return move && yielded && { turn, guess: move.guess, yielded };
}

/** A move is credited to those who voted for it, and the votes go when the round ends. */
function keepingVotes({ store: { votes } }: Games, before: Round, round: Round): Alongside['also'] {
  if (round.status !== 'open') return (tx) => votes.clear(tx, round.id);
  const counted = countedMove(before, round);
  return counted && ((tx) => votes.credit(tx, round.id, counted));
}

function votersParts(voters: readonly Voter[], before: Round, round: Round): Part[] {
  const last = countedMove(before, round);
  return voters.map(({ turn, guess, ...part }) =>
    turn === last?.turn && guess === last.guess ? plus(part, last.yielded) : part,
  );
}

/** The round as it stands at that time: ended first if its time is up. */
export async function settleRound(games: Games, roundId: string, at: number): Promise<Round | null> {
  return (await changeRound(games, roundId, byBot(at), () => null))?.session ?? null;
}

export const hint = (games: Games, actor: Actor, roundId: string, step: HintStep): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, async (round) => {
    const hinted = takeHint(round, step, actor);
    if (!isRefusal(hinted)) await games.store.members.remember(actor);
    return hinted;
  });

export const surrender = (games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, async (round) => {
    await games.store.members.remember(actor);
    return giveUp(round, actor);
  });

export async function cancelOrHide(games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> {
  // Settled first, so that a round which has just expired is hidden and not revealed.
  await settleRound(games, roundId, actor.at);
  return changeRound(games, roundId, actor, async (round) =>
    takeDown(round, actor, round.countAt === null ? [] : await games.store.votes.tally(round)),
  );
}

/** Ends an open round without a tap on it. `cause` has an id if a manager's block is the reason. */
export const endRound = (games: Games, roundId: string, status: 'cancelled' | 'expired', cause: Cause) =>
  changeRound(games, roundId, cause, (round) => (round.status === 'open' ? revise(round, { status }, cause.at) : null));

export const markShared = (games: Games, actor: Actor, roundId: string, shared: boolean): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, (round) => {
    if (round.starterId !== actor.id || round.status === 'open') return { refused: 'not-yours' };
    return round.shared === shared ? { refused: 'already-shared' } : revise(round, { shared });
  });
