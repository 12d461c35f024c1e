// The only ways in which a stage changes. Entrants share its lock, and whatever changes the stage has it alone.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { contestOf, deal, dealtId, ended, finishEarly, isDue, type Stage, stageIdAt } from '../rules/contest.js';
import { placeAmong } from '../rules/entrant.js';
import { afterWaiting, callOff, sitsOut } from '../rules/entry.js';
import { pairsOf } from '../rules/pairing.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { Stale } from '../store/rounds.js';
import type { Games } from './games.js';
import { drawAnother, settle } from './settlement.js';

export interface StageChange {
  readonly session: Stage;
  readonly refusal: Refusal | null;
}

type StageRule = (stage: Stage) => Promise<Stage | Refusal | null> | Stage | Refusal | null;

/** Runs a search for the board that a typed guess is meant for. No stage of the place changes until it is done. */
export const whileAiming = <T>(games: Games, placeId: string, search: () => Promise<T>): Promise<T> =>
  games.locks.share(`aim:${placeId}`, search);

/** Who cancels a stage, if a rule does, and whether its contest then goes on. */
interface Cancelling {
  readonly byId: string | null;
  readonly goesOn: boolean;
}

/** Applies a rule to an open stage, after whatever was due at `at`. Every move that arrived earlier is played first. */
export async function changeStage(
  games: Games,
  id: string,
  at: number,
  rule: StageRule,
  cancelling: Cancelling = { byId: null, goesOn: false },
): Promise<StageChange | null> {
  const { contests } = games.store;
  const known = await contests.stage(id);
  if (known?.status === 'open') await games.locks.waitFor(`aim:${known.placeId}`);
  return games.locks.hold(id, async () => {
    // SQLite answers without yielding, so a whole lobby that joins at once would be one turn of the event loop.
    await nextTurn();
    for (;;) {
      const stage = await contests.stage(id);
      if (stage?.status !== 'open')
        return stage && { session: stage, refusal: { refused: 'over', status: stage.status } };
      const due = isDue(stage, at) ? await onceDue(games, stage, at) : null;
      const next = due ?? (await rule(stage));
      if (!next || isRefusal(next)) return { session: stage, refusal: next };
      try {
        if (next.status === 'open') await contests.update(stage, next);
        else if (next.status === 'closed') await settle(games, next, null, true);
        else await settle(games, next, cancelling.byId, !due && cancelling.goesOn);
        if (due?.status !== 'open') return { session: (await contests.stage(id)) ?? next, refusal: null };
      } catch (error) {
        if (!(error instanceof Stale)) throw error;
      }
    }
  });
}

export const ratingsIn = ({ store }: Games, { placeId, seats }: Stage) =>
  store.ratings.pointsOf(
    placeId,
    seats.flatMap(({ userId }) => userId ?? []),
  );

const onceDue = async (games: Games, stage: Stage, at: number): Promise<Stage> =>
  stage.waiting ? afterWaiting(stage, await ratingsIn(games, stage), at) : ended(stage, 'closed', at);

/** The stage that a card shows: in a contest with seats, which has one card, that is the newest. */
export async function onCard(games: Games, stage: Stage): Promise<Stage> {
  if (stage.status === 'open' || !contestOf(stage.contest).pairing) return stage;
  const next = await games.store.contests.stage(stageIdAt(stage.contest.id, stage.position + 1));
  return next ? onCard(games, next) : stage;
}

/** The stage as it stands at that time: closed first if its time is up. */
export async function settleStage(games: Games, id: string, at: number): Promise<Stage | null> {
  const stage = await games.store.contests.stage(id);
  return stage && isDue(stage, at) ? ((await changeStage(games, id, at, () => null))?.session ?? null) : stage;
}

/** Runs one entrant's work beside the others'. If it arrived in time the stage waits for it, and if not it closes first. */
export async function duringStage<T>(games: Games, id: string, at: number, work: () => Promise<T>): Promise<T> {
  const inTime = await games.locks.share(id, async () => {
    const stage = await games.store.contests.stage(id);
    return stage && isDue(stage, at) ? null : { result: await work() };
  });
  if (inTime) return inTime.result;
  await settleStage(games, id, at);
  return work();
}

/** Nobody has to wait out the seconds once all have finished, if it is known that no others will join. True if they had. */
export async function closeIfAllDone(games: Games, id: string): Promise<boolean> {
  const { contests } = games.store;
  const isDone = async (stage: Stage | null): Promise<boolean> => {
    if (stage?.status !== 'open' || stage.waiting) return false;
    if (!contestOf(stage.contest).pairing) return stage.lastCall && !(await contests.hasPlayers(id));
    const expected = pairsOf(stage.seats).flatMap((pair) => pair.filter(({ userId }) => userId));
    return (await contests.countFinished(id)) >= expected.length;
  };
  if (!(await isDone(await contests.stage(id)))) return false;
  const now = games.now();
  await changeStage(games, id, now, async (stage) => ((await isDone(stage)) ? ended(stage, 'closed', now) : null));
  return true;
}

/** Gives the player their own round: a new one while the stage is open, or the one that they already have. */
export function join(games: Games, actor: Actor, stageId: string): Promise<{ round: Round; isNew: boolean } | Refusal> {
  const { contests, entrants, rounds, members, marks } = games.store;
  const id = dealtId(stageId, actor.id);
  return duringStage(games, stageId, actor.at, async () => {
    const stage = await contests.stage(stageId);
    if (!stage) return { refused: 'gone' };
    if (stage.status === 'open') {
      const barred = sitsOut(stage, actor.id);
      if (barred) return barred;
      if (await marks.until(games.keyedHash(id), actor.at)) return { refused: 'already-tried' };
      await members.remember(actor);
      const round = deal(stage, actor.id, actor.at);
      if (await rounds.create(round)) return { round, isNew: true };
    }
    const round = await rounds.find(id);
    if (round) return { round, isNew: false };
    const placed = stage.status === 'open' ? null : placeAmong(await entrants.standings(stage), actor.id);
    return placed ? { refused: 'sat-out', ...placed } : { refused: 'stage-closed' };
  });
}

export async function finish(games: Games, actor: Actor, stageId: string): Promise<StageChange | null> {
  const { contests } = games.store;
  // Whoever may not finish it takes no lock, which would hold up the racers.
  const stage = await settleStage(games, stageId, actor.at);
  const trial = stage?.status === 'open' && finishEarly(stage, actor, false);
  if (trial && isRefusal(trial)) return { session: stage, refusal: trial };
  return changeStage(games, stageId, actor.at, async (current) =>
    finishEarly(current, actor, await contests.hasPlayers(stageId, actor.id)),
  );
}

export const cancelStage = (games: Games, actor: Actor, id: string): Promise<StageChange | null> =>
  changeStage(games, id, actor.at, (stage) => callOff(stage, actor), { byId: actor.id, goesOn: false });

/** Takes a blocked word out of a stage. One that is in play is cancelled, and a contest with seats then plays another. */
export function replaceWord(games: Games, { id: byId, at }: Actor, id: string): Promise<StageChange | null> {
  const rule: StageRule = async (stage) => {
    const word = stage.waiting && (await drawAnother(games, stage));
    return word ? { ...stage, ...word, version: stage.version + 1 } : ended(stage, 'cancelled', at);
  };
  return changeStage(games, id, at, rule, { byId, goesOn: true });
}
