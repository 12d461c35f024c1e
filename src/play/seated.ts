// Duels and tournaments, up to the point where a word is in play. Their controls name the contest, and mean its newest stage.
import { type ContestKind, type Stage, stageIdAt } from '../rules/contest.js';
import { accept, beginEarly, decline, enter, leave } from '../rules/entry.js';
import { newSeat } from '../rules/pairing.js';
import { type Actor, kindOf } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Options } from '../rules/round.js';
import { changeStage, onCard, ratingsIn, settleStage, type StageChange } from './contests.js';
import type { Games } from './games.js';
import { allowPing } from './pings.js';
import { newId, type Started, startStage } from './start.js';

/** `seatedIds` are those who have a seat from the start. */
export async function startSeated(
  games: Games,
  host: Actor,
  kind: ContestKind,
  options: Options,
  seatedIds: readonly string[],
): Promise<Started | Refusal> {
  if (!kindOf(host.placeId).shared) return { refused: 'needs-rivals' };
  if (seatedIds.includes(host.id)) await games.store.members.remember(host);
  const seats = seatedIds.map((userId, n) => newSeat(n + 1, userId));
  return startStage(games, host, { id: newId(host.at), kind, hostId: host.id, options }, 1, seats);
}

/** The newest stage, after whatever was due at that time. */
export async function currentStage(games: Games, contestId: string, at: number): Promise<Stage | null> {
  const first = await games.store.contests.stage(stageIdAt(contestId, 1));
  const settled = first && (await settleStage(games, (await onCard(games, first)).id, at));
  return settled && onCard(games, settled);
}

type Step = (games: Games, actor: Actor, contestId: string) => Promise<StageChange | null>;

const step =
  (rule: (stage: Stage, actor: Actor, games: Games) => Promise<Stage | Refusal> | Stage | Refusal): Step =>
  async (games, actor, contestId) => {
    const known = await currentStage(games, contestId, actor.at);
    return known && changeStage(games, known.id, actor.at, (stage) => rule(stage, actor, games));
  };

async function named(games: Games, actor: Actor, outcome: Stage | Refusal): Promise<Stage | Refusal> {
  if (!isRefusal(outcome)) await games.store.members.remember(actor);
  return outcome;
}

export const acceptOffer = step(async (stage, actor, games) => {
  const accepted = await named(games, actor, accept(stage, actor));
  if (!isRefusal(accepted)) await allowPing(games, actor.id);
  return accepted;
});
export const declineOffer = step(decline);
export const enterLobby = step((stage, actor, games) => named(games, actor, enter(stage, actor)));
export const leaveLobby = step(leave);
export const beginStage = step(async (stage, actor, games) => beginEarly(stage, await ratingsIn(games, stage), actor));
