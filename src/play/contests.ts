// The only ways in which a stage changes. Entrants share its lock, and whatever changes the stage has it alone.
import { momentAt } from '../rules/calendar.js';
import { deal, dealtId, ended, finishEarly, isDue, placeAmong, type Stage } from '../rules/contest.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { resultsOf } from '../rules/scoring.js';
import { mapInSlices } from '../slices.js';
import { Stale } from '../store/rounds.js';
import type { Games } from './games.js';

export interface StageChange {
  readonly session: Stage;
  readonly refusal: Refusal | null;
}

type StageRule = (stage: Stage) => Promise<Stage | Refusal | null> | Stage | Refusal | null;

/** Runs a search for the board that a typed guess is meant for. No stage of the place changes until it is done. */
export const whileAiming = <T>(games: Games, placeId: string, search: () => Promise<T>): Promise<T> =>
  games.locks.share(`aim:${placeId}`, search);

/** Applies a rule to an open stage, unless its time was up at `at`. Every move that arrived earlier is played first. */
async function changeStage(games: Games, id: string, at: number, rule: StageRule): Promise<StageChange | null> {
  const { contests } = games.store;
  const known = await contests.stage(id);
  if (known?.status === 'open') await games.locks.waitFor(`aim:${known.placeId}`);
  return games.locks.hold(id, async () => {
    for (;;) {
      const stage = await contests.stage(id);
      if (stage?.status !== 'open')
        return stage && { session: stage, refusal: { refused: 'over', status: stage.status } };
      const next = isDue(stage, at) ? ended(stage, 'closed', at) : await rule(stage);
      if (!next || isRefusal(next)) return { session: stage, refusal: next };
      try {
        await save(games, next);
        return { session: (await contests.stage(id)) ?? next, refusal: null };
      } catch (error) {
        if (!(error instanceof Stale)) throw error;
      }
    }
  });
}

async function save({ store }: Games, stage: Stage): Promise<void> {
  const { placeId, contest, facts, deadline: at } = stage;
  const moment = momentAt(at, await store.places.settings(placeId));
  await store.contests.save(stage, async (rounds, guessers) => {
    const results = await mapInSlices(rounds, (round) => {
      const gaveUp = round.status === 'surrendered';
      return resultsOf(round, gaveUp ? round.starterId : null).map((one) => ({ roundId: round.id, gaveUp, ...one }));
    });
    return {
      placeId,
      seriesId: contest.id,
      day: null,
      ranked: facts.ranked,
      lone: guessers <= 1,
      at,
      moment,
      results: results.flat(),
    };
  });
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

/** After the last call, nobody has to wait out the seconds once all have finished. */
export async function closeIfAllDone(games: Games, id: string): Promise<void> {
  const { contests } = games.store;
  const isDone = async (stage: Stage | null) => stage?.lastCall && !(await contests.hasPlayers(id));
  if (!(await isDone(await contests.stage(id)))) return;
  const now = games.now();
  await changeStage(games, id, now, async (stage) => ((await isDone(stage)) ? ended(stage, 'closed', now) : null));
}

/** Gives the player their own round: a new one while the stage is open, or the one that they already have. */
export function join(games: Games, actor: Actor, stageId: string): Promise<{ round: Round; isNew: boolean } | Refusal> {
  const { contests, entrants, rounds, members, personal } = games.store;
  const id = dealtId(stageId, actor.id);
  return duringStage(games, stageId, actor.at, async () => {
    const stage = await contests.stage(stageId);
    if (!stage) return { refused: 'gone' };
    if (stage.status === 'open') {
      if (await personal.hasTry(games.keyedHash(id))) return { refused: 'already-tried' };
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

export const cancelStage = (games: Games, stageId: string, at: number): Promise<StageChange | null> =>
  changeStage(games, stageId, at, (stage) => ended(stage, 'cancelled', at));
