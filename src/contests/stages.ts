// The only ways in which a stage changes. Entrants share its lock, and whatever changes the stage has it alone.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Games } from '../play/games.js';
import { retrying } from '../play/locks.js';
import { holdsWord } from '../play/moderation.js';
import { endRound } from '../play/rounds.js';
import { contestOf } from '../rules/contests/contest.js';
import { afterWaiting, callOff } from '../rules/contests/entry.js';
import { pairsOf, tookPart } from '../rules/contests/pairing.js';
import {
  afterOutage,
  cancelled,
  closed,
  finishEarly,
  hadOutage,
  isBehind,
  isInPlay,
  isOpen,
  isWaiting,
  type Stage,
  stageIdAt,
} from '../rules/contests/stage.js';
import { dealtId } from '../rules/deal.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { type Cancelling, settle } from './settlement.js';
import { drawAnother } from './words.js';

export interface StageChange {
  readonly stage: Stage;
  readonly refusal: Refusal | null;
}

/** Gives the stage's next version, or why there is none. With null it has nothing to change. */
type Rule = (stage: Stage) => Promise<Stage | Refusal | null> | Stage | Refusal | null;

/** Applies a rule to an open stage, after whatever was due at `at`. Every guess that arrived earlier is played first. */
export async function changeStage(
  games: Games,
  id: string,
  at: number,
  rule: Rule,
  cancelling?: Cancelling,
): Promise<StageChange | null> {
  const known = await games.store.stages.find(id);
  if (known && isOpen(known)) await games.locks.waitFor('lookup', known.placeId);
  return games.locks.hold('deal', id, async () => {
    // SQLite answers without yielding, so a whole lobby that joins at once would be one turn of the event loop.
    await nextTurn();
    const caughtUp = await apply(games, id, (stage) => (isBehind(stage, at) ? caughtUpTo(games, stage, at) : null));
    return caughtUp && isOpen(caughtUp.stage) ? apply(games, id, rule, cancelling) : caughtUp;
  });
}

function apply(games: Games, id: string, rule: Rule, cancelling?: Cancelling): Promise<StageChange | null> {
  const { stages } = games.store;
  return retrying(async () => {
    const stage = await stages.find(id);
    if (!stage) return null;
    if (stage.phase === 'closed') return { stage, refusal: { refused: 'over' } };
    if (!isOpen(stage)) return { stage, refusal: { refused: 'over', status: 'cancelled' } };
    const next = await rule(stage);
    if (!next || isRefusal(next)) return { stage, refusal: next };
    await (isOpen(next) ? stages.update(stage, next) : settle(games, stage, next, cancelling));
    return { stage: (await stages.find(id)) ?? next, refusal: null };
  });
}

export const ratingsIn = ({ store }: Games, { placeId, seats }: Stage) =>
  store.ratings.pointsOf(
    placeId,
    seats.flatMap(({ userId }) => userId ?? []),
  );

async function caughtUpTo(games: Games, stage: Stage, at: number): Promise<Stage> {
  if (isWaiting(stage)) return afterWaiting(stage, await ratingsIn(games, stage), at);
  return hadOutage(stage, at) ? afterOutage(stage, at) : closed(stage, at);
}

/** The stage that a card shows: in a contest with seats, which has one card, that is the newest. */
export async function onCard(games: Games, stage: Stage): Promise<Stage> {
  if (isOpen(stage) || !contestOf(stage.contest).pairing) return stage;
  const next = await games.store.stages.find(stageIdAt(stage.contest.id, stage.position + 1));
  return next ? onCard(games, next) : stage;
}

/** A contest's stages whose words may be shown: an open stage's is secret, and a cancelled one's stays so. */
export const closedStages = async ({ store }: Games, contestId: string): Promise<Stage[]> =>
  (await store.stages.ofContest(contestId)).filter(({ phase }) => phase === 'closed');

/** The stage as it stands at that time: moved on first if its time is up. */
export async function stageAt(games: Games, id: string, at: number): Promise<Stage | null> {
  const stage = await games.store.stages.find(id);
  return stage && isBehind(stage, at) ? ((await changeStage(games, id, at, () => null))?.stage ?? null) : stage;
}

/** Runs one entrant's work beside the others'. If it arrived in time the stage waits for it, and if not it moves on first. */
export async function duringStage<T>(games: Games, id: string, at: number, work: () => Promise<T>): Promise<T> {
  const inTime = await games.locks.share('deal', id, async () => {
    const stage = await games.store.stages.find(id);
    return stage && isBehind(stage, at) ? null : { result: await work() };
  });
  if (inTime) return inTime.result;
  await stageAt(games, id, at);
  return games.locks.share('deal', id, work);
}

/** Whether all have finished, and no others will join. */
async function isAllDone({ store: { entrants } }: Games, stage: Stage): Promise<boolean> {
  if (stage.phase === 'lastCall') return !(await entrants.hasPlayers(stage.id));
  if (stage.phase !== 'playing' || !contestOf(stage.contest).pairing) return false;
  const expected = pairsOf(stage.seats).flatMap((pair) => pair.filter(({ userId }) => userId));
  return (await entrants.countFinished(stage.id)) >= expected.length;
}

/** Nobody has to wait out the seconds once all have finished. True if they had. */
export async function closeIfAllDone(games: Games, id: string): Promise<boolean> {
  const known = await games.store.stages.find(id);
  if (!known || !(await isAllDone(games, known))) return false;
  const now = games.now();
  await changeStage(games, id, now, async (stage) => ((await isAllDone(games, stage)) ? closed(stage, now) : null));
  return true;
}

export async function finish(games: Games, actor: Actor, stageId: string): Promise<StageChange | null> {
  // Whoever may not finish it takes no lock, which would hold up the racers.
  const stage = await stageAt(games, stageId, actor.at);
  const trial = stage && isOpen(stage) && finishEarly(stage, actor, false);
  if (trial && isRefusal(trial)) return { stage, refusal: trial };
  return changeStage(games, stageId, actor.at, async (current) =>
    finishEarly(current, actor, await games.store.entrants.hasPlayers(stageId, actor.id)),
  );
}

export const cancelStage = (games: Games, actor: Actor, id: string): Promise<StageChange | null> =>
  changeStage(games, id, actor.at, (stage) => callOff(stage, actor), { byId: actor.id, goesOn: false });

/** What became of the stages whose word has been blocked. */
export interface WithdrawnFromStages {
  readonly cancelled: readonly Stage[];
  readonly anyPlayedOn: boolean;
}

/**
 * Takes a word that has just been blocked out of a place's stages. A waiting stage gets another word. One in play is
 * cancelled, and its contest goes on with another. But if the manager has guessed at it, that would void a word which they
 * may be losing, so the others play it to its end. The manager now knows it, so their own try is given up.
 */
export async function withdrawFromStages(games: Games, manager: Actor, word: string): Promise<WithdrawnFromStages> {
  const { stages, rounds } = games.store;
  const { id: byId, placeId, at } = manager;
  const rule: Rule = async (stage) => {
    const another = isWaiting(stage) && (await drawAnother(games, stage));
    if (another) return { ...stage, ...another, version: stage.version + 1 };
    return tookPart((await rounds.find(dealtId(stage.id, byId))) ?? undefined) ? null : cancelled(stage, at);
  };
  const changed = [];
  for (const { id } of (await stages.openWords(placeId)).filter(holdsWord(word))) {
    const change = await changeStage(games, id, at, rule, { byId, goesOn: true });
    if (!change) continue;
    changed.push(change.stage);
    if (isInPlay(change.stage)) await endRound(games, dealtId(id, byId), 'surrendered', manager);
  }
  return {
    cancelled: changed.filter(({ phase }) => phase === 'cancelled' || phase === 'neverBegan'),
    anyPlayedOn: changed.some(isInPlay),
  };
}
