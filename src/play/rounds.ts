// The only way in which a stored round changes, and the changes that are not guesses.
import { expire, giveUp, takeDown } from '../rules/endings.js';
import { type HintStep, takeHint } from '../rules/hints.js';
import { modeOf } from '../rules/modes.js';
import { type Actor, isLater } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { revise, type Round } from '../rules/round.js';
import type { Credit } from '../rules/scoring.js';
import { Stale } from '../store/rounds.js';
import { dealerOf } from './dealer.js';
import { notePlayed } from './focus.js';
import type { Games } from './games.js';
import { retrying } from './locks.js';
import { payoutOf } from './payout.js';

export interface RoundChange {
  readonly round: Round;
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

/** Gives the round's next version, or why there is none. With null it has nothing to change. */
type Rule = (round: Round) => Promise<Round | Refusal | null> | Round | Refusal | null;

/**
 * Applies a rule to a round and stores the outcome, unless its time was up. It takes its place in line before it waits
 * for anything. Null if the round is no longer stored.
 */
export async function changeRound(
  games: Games,
  { id, deal }: Pick<Round, 'id' | 'deal'>,
  cause: Cause,
  rule: Rule,
): Promise<RoundChange | null> {
  const change = () => games.locks.hold('round', id, () => apply(games, id, cause, rule));
  if (!deal) return change();
  const { inTurn, onChange } = dealerOf(games.dealers, deal);
  const outcome = await (inTurn ? inTurn(deal.id, cause.at, change) : change());
  if (!outcome?.isStored || !(await onChange?.(deal.id, outcome.round))) return outcome;
  return { round: (await games.store.rounds.find(id)) ?? outcome.round, refusal: outcome.refusal };
}

function apply(games: Games, id: string, cause: Cause, rule: Rule) {
  const { rounds } = games.store;
  return retrying(async (isFirstTry): Promise<(RoundChange & { isStored: boolean }) | null> => {
    const recalled = isFirstTry ? rounds.recall(id) : undefined;
    const before = recalled ?? (await rounds.find(id));
    if (!before) return null;
    const expired = expire(before, cause.at);
    const round = expired ?? (await rule(before));
    if (!round || isRefusal(round)) {
      // Only a write proves that a recalled round is current.
      if (recalled) throw new Stale();
      return { round: before, refusal: round, isStored: false };
    }
    const credits = await save(games, before, round, expired ? byBot(cause.at) : cause);
    return { round, credits, refusal: expired && { refused: 'over', status: expired.status }, isStored: true };
  });
}

/** Gives what was paid, if this is the round's end. */
async function save(games: Games, before: Round, round: Round, cause: Cause): Promise<Credit[] | undefined> {
  const { rounds, votes } = games.store;
  const { id: subject, placeId } = round;
  const ofVotes = modeOf(round).takesVotes && votes.alongside(before, round);
  const also = ofVotes ? [ofVotes] : [];
  // A count that an outage held up is shown in the paced lane.
  const dueAt = Math.min(round.touchedAt, before.countAt ?? Infinity);
  const job = cause.isUnseen ? ({ kind: 'redraw', subject, placeId, dueAt } as const) : undefined;
  if (round.status === before.status) {
    await rounds.save(before, round, { also, job: round.setAside ? job : undefined });
    return undefined;
  }
  // Its dealer pays it, and shows it, when the word closes for everyone.
  if (round.source === 'dealer') return rounds.save(before, round, { also });
  const ofDealer = round.deal && (await dealerOf(games.dealers, round.deal).withEnding?.(round.deal.id, round));
  const payout = modeOf(round).personal ? undefined : await payoutOf(games, before, round, cause.id);
  return rounds.save(before, round, { payout, job, also: ofDealer ? [...also, ofDealer] : also });
}

export async function changeRoundById(games: Games, id: string, cause: Cause, rule: Rule): Promise<RoundChange | null> {
  const round = await games.store.rounds.current(id);
  return round && changeRound(games, round, cause, rule);
}

/** The round as it stands at that time: ended first if its time is up. */
export async function roundAt(games: Games, id: string, at: number): Promise<Round | null> {
  return (await changeRoundById(games, id, byBot(at), () => null))?.round ?? null;
}

export const hint = (games: Games, actor: Actor, roundId: string, step: HintStep): Promise<RoundChange | null> =>
  changeRoundById(games, roundId, actor, async (round) => {
    const hinted = takeHint(round, step, actor);
    if (!isRefusal(hinted)) await notePlayed(games, actor, round);
    return hinted;
  });

export const surrender = (games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> =>
  changeRoundById(games, roundId, actor, async (round) => {
    await games.store.members.remember(actor);
    return giveUp(round, actor);
  });

export async function cancelOrHide(games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> {
  // A round whose time has just run out is ended first, so that it is hidden and not revealed.
  const known = await roundAt(games, roundId, actor.at);
  const rule: Rule = async (round) =>
    takeDown(round, actor, round.countAt === null ? [] : await games.store.votes.tally(round));
  return known && changeRound(games, known, actor, rule);
}

/** Ends an open round without a tap on it. `cause` has an id if a manager's block is the reason. */
export const endRound = (
  games: Games,
  roundId: string,
  status: 'cancelled' | 'expired' | 'surrendered',
  cause: Cause,
) =>
  changeRoundById(games, roundId, cause, (round) =>
    round.status === 'open' ? revise(round, { status }, cause.at) : null,
  );

export const markShared = (games: Games, actor: Actor, roundId: string, shared: boolean): Promise<RoundChange | null> =>
  changeRoundById(games, roundId, actor, (round) => {
    if (round.starterId !== actor.id || round.status === 'open') return { refused: 'not-yours' };
    return round.shared === shared ? { refused: 'already-shared' } : revise(round, { shared });
  });

/** Makes a posted message the round's board, unless it has a later one. Gives the round as it was before. */
export function recordBoard({ store: { rounds }, locks }: Games, id: string, messageId: string): Promise<Round | null> {
  return locks.hold('round', id, () =>
    retrying(async () => {
      const round = await rounds.current(id);
      if (round && isLater(messageId, round.messageId ?? '0')) await rounds.setMessage(round, messageId);
      return round;
    }),
  );
}
