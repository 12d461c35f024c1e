// How a person comes to have a round in a stage.
import { noteOpened } from '../play/focus.js';
import type { Games } from '../play/games.js';
import { placeAmong } from '../rules/contests/entrant.js';
import { sitsOut } from '../rules/contests/entry.js';
import { deal, isOpen } from '../rules/contests/stage.js';
import { dealtId } from '../rules/deal.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import type { Round } from '../rules/round.js';
import { duringStage } from './stages.js';

/** Gives the player their own round: a new one while the stage is open, or the one that they already have. */
export function join(games: Games, actor: Actor, stageId: string): Promise<{ round: Round; isNew: boolean } | Refusal> {
  const { stages, entrants, rounds, cooldowns } = games.store;
  const id = dealtId(stageId, actor.id);
  return duringStage(games, stageId, actor.at, async () => {
    const stage = await stages.find(stageId);
    if (!stage) return { refused: 'gone' };
    if (isOpen(stage)) {
      const barred = sitsOut(stage, actor.id);
      if (barred) return barred;
      if (await cooldowns.until(games.keyedHash(id), actor.at)) return { refused: 'already-tried' };
      const round = deal(stage, actor.id, actor.at);
      await noteOpened(games, actor, round);
      if (await stages.addRound(stage, round)) return { round, isNew: true };
    }
    const round = await rounds.find(id);
    if (round) return { round, isNew: false };
    const placed = isOpen(stage) ? null : placeAmong(await entrants.standings(stage), actor.id);
    return placed ? { refused: 'sat-out', ...placed } : { refused: 'stage-closed' };
  });
}

/** The id of a duel's or a tournament's stage in this channel whose word the person has yet to open. */
export async function stageAwaiting({ store }: Games, { id, channelId, at }: Actor): Promise<string | null> {
  for (const stage of await store.stages.seating(id)) {
    const isTheirs = stage.channelId === channelId && at < stage.deadline && !sitsOut(stage, id);
    if (isTheirs && !(await store.rounds.find(dealtId(stage.id, id)))) return stage.id;
  }
  return null;
}
