// Changes how a match gets to its next word.
import type { Games } from '../play/games.js';
import { retrying } from '../play/locks.js';
import { setHeld } from '../rules/contests/pace.js';
import type { Stage } from '../rules/contests/stage.js';
import type { Actor } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { stageAt, type StageChange } from './stages.js';

/** It takes no lock, which would hold up the racers. The stage's version orders it with every other change. */
export function changePace(
  games: Games,
  id: string,
  rule: (stage: Stage) => Stage | Refusal,
): Promise<StageChange | null> {
  const { stages } = games.store;
  return retrying(async () => {
    const stage = await stageAt(games, id, games.now());
    if (!stage) return null;
    const next = rule(stage);
    if (isRefusal(next)) return { stage, refusal: next };
    if (next !== stage) await stages.setPace(next, games.now());
    return { stage: next, refusal: null };
  });
}

/** It acts on the match's newest word, since a tap can arrive just after that has begun. */
export async function holdMatch(
  games: Games,
  actor: Actor,
  contestId: string,
  isHeld: boolean,
): Promise<StageChange | null> {
  const newest = (await games.store.stages.ofContest(contestId)).at(-1);
  return newest ? changePace(games, newest.id, (stage) => setHeld(stage, actor, isHeld)) : null;
}
