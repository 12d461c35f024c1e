// The only ways in which a stored round changes.
import { momentAt } from '../rules/calendar.js';
import { stageIdOf } from '../rules/contest.js';
import { expire, giveUp, takeDown } from '../rules/endings.js';
import { isHit } from '../rules/engine.js';
import { holdOn } from '../rules/fairness.js';
import { readMoves, takeHint } from '../rules/guess.js';
import { spacedLike } from '../rules/listed.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { factsOf, gameOf, guessersOf, revise, type Round, withMove } from '../rules/round.js';
import { type Credit, resultsOf } from '../rules/scoring.js';
import type { Entry } from '../rules/word.js';
import type { Payout } from '../store/payouts.js';
import { Stale } from '../store/rounds.js';
import { isBlocked } from '../words/blocklist.js';
import { closeIfAllDone, duringStage } from './contests.js';
import type { Games } from './games.js';
import { poolOf } from './pools.js';

/** A word that changes does so among at most this many, spread evenly over its list, so that a guess stays quick. */
const MOST_RIVALS = 3000;

export interface RoundChange {
  readonly session: Round;
  readonly refusal: Refusal | null;
  /** Present when this very change ended the round. */
  readonly credits?: Credit[];
}

/** Who changes a round, and when. The bot itself has no id. */
interface Cause {
  readonly id: string | null;
  readonly at: number;
}

type Rule = (round: Round) => Promise<Round | Refusal | null> | Round | Refusal | null;

/** Applies a rule to a round and stores the outcome, unless its time was up. Null if there is no such round. */
async function changeRound(games: Games, roundId: string, cause: Cause, rule: Rule): Promise<RoundChange | null> {
  const inTurn = () => games.locks.hold(roundId, () => apply(games, roundId, cause, rule));
  const stageId = stageIdOf(roundId);
  if (!stageId) return inTurn();
  const change = await duringStage(games, stageId, cause.at, inTurn);
  if (change?.credits) await closeIfAllDone(games, stageId);
  return change;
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
      const paid = await save(games, before, round, expired ? null : cause.id);
      const credits = round.status === before.status ? undefined : paid;
      return { session: round, credits, refusal: expired && { refused: 'over', status: expired.status } };
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
    }
  }
}

async function save({ store }: Games, before: Round, round: Round, byId: string | null): Promise<Credit[]> {
  const { id: roundId, placeId, seriesId, touchedAt: at } = round;
  // A dealt round is paid when its stage closes.
  if (round.status === before.status || round.source === 'stage') return store.rounds.save(before, round);

  const quitterId = round.status === 'surrendered' ? byId : null;
  const payout: Payout = {
    placeId,
    seriesId,
    at,
    day: round.source === 'day' ? round.day : null,
    ranked: factsOf(round).ranked,
    lone: guessersOf(round).length === 1,
    moment: momentAt(at, await store.places.settings(placeId)),
    results: resultsOf(round, quitterId).map((one) => ({ roundId, gaveUp: one.userId === quitterId, ...one })),
  };
  // No reply will show an ending that no person brought about.
  const show = byId === null ? ({ kind: 'show-ending', subject: roundId, placeId, dueAt: at } as const) : null;
  return store.rounds.save(before, round, payout, show);
}

/** The round as it stands at that time: ended first if its time is up. */
export async function settleRound(games: Games, roundId: string, at: number): Promise<Round | null> {
  return (await changeRound(games, roundId, { id: null, at }, () => null))?.session ?? null;
}

/** Plays a key or a whole word, however it came: by a tap, a form or /guess. */
export function guess(games: Games, player: Actor, roundId: string, text: string): Promise<RoundChange | null> {
  const { places, members } = games.store;
  return changeRound(games, roundId, player, async (round) => {
    const settings = await places.settings(round.placeId);
    const moves = readMoves(round, { text, playerId: player.id, at: player.at }, settings.turns);
    if (isRefusal(moves)) return moves;
    await members.remember(player);
    let played = round;
    for (const move of moves) {
      const hadShare = played !== round && holdOn(played, player.id, player.at, false)?.refused === 'strike-share';
      if (played.status !== 'open' || hadShare) break;
      played = withMove(await beforeGuess(games, played, move.guess), move);
      // A wrong word stays on the board for all to read.
      const wrongWord = move.guess.length > 1 && !isHit(played, move.guess);
      if (
        wrongWord &&
        [spacedLike(round.secret, move.guess), text].some((typed) =>
          isBlocked(typed, round.alphabet.language, settings),
        )
      )
        return { refused: 'blocked-guess' };
    }
    return played;
  });
}

/** The round with the secret that its mode chooses for the coming guess. */
async function beforeGuess(games: Games, round: Round, guess: string): Promise<Round> {
  const choose = modeOf(round).beforeGuess;
  if (!choose || round.source !== 'pool') return round;
  const filter = { category: round.facts.category, difficulty: round.options.difficulty };
  const { entries, alphabet } = await poolOf(games, round.placeId, filter, round.alphabet.language);
  // Its list may have been replaced by one that this keypad cannot play.
  if (alphabet !== round.alphabet) return round;
  // A meaning that has been shown must stay true.
  const fits = ({ word, meaning }: Entry) =>
    word.length === round.secret.length && (!round.hinted || meaning === round.facts.meaning);
  const asLong = entries.filter(fits);
  const stride = Math.ceil(asLong.length / MOST_RIVALS);
  const rivals = asLong.filter((_, n) => n % stride === 0);
  const secret = choose(
    rivals.map(({ word }) => word),
    gameOf(round),
    guess,
    games.random,
  );
  const entry = rivals.find(({ word }) => word === secret);
  if (!entry) return round;
  const { spelling, meaning, difficulty } = entry;
  return { ...round, secret, spelling, facts: { ...round.facts, meaning, difficulty } };
}

export const hint = (games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, (round) => takeHint(round, actor.id, actor.at));

export const surrender = (games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, async (round) => {
    await games.store.members.remember(actor);
    return giveUp(round, actor);
  });

export async function cancelOrHide(games: Games, actor: Actor, roundId: string): Promise<RoundChange | null> {
  // Settled first, so that a round which has just expired is hidden and not revealed.
  await settleRound(games, roundId, actor.at);
  return changeRound(games, roundId, actor, (round) => takeDown(round, actor));
}

/** Cancels an open round in the bot's own name. */
export const cancelRound = (games: Games, roundId: string, at: number): Promise<RoundChange | null> =>
  changeRound(games, roundId, { id: null, at }, (round) =>
    round.status === 'open' ? revise(round, { status: 'cancelled' }, at) : null,
  );

export const markShared = (games: Games, actor: Actor, roundId: string, shared: boolean): Promise<RoundChange | null> =>
  changeRound(games, roundId, actor, (round) => {
    if (round.starterId !== actor.id || round.status === 'open') return { refused: 'not-yours' };
    return round.shared === shared ? { refused: 'already-shared' } : revise(round, { shared });
  });
