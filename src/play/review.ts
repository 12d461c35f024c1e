import { isRevealed } from '../rules/contest.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { gameOf, isPrivate, type Round } from '../rules/round.js';
import { loadSolver } from '../solver/load.js';
import { review, type Review } from '../solver/review.js';
import { settleStage } from './contests.js';
import type { Games } from './games.js';

/** The solver's account of a finished round, for whoever may know its word. */
export async function reviewRound(
  games: Games,
  actor: Actor,
  id: string,
): Promise<{ round: Round; review: Review } | Refusal> {
  const round = await games.store.rounds.find(id);
  if (!round) return { refused: 'gone' };
  if (isPrivate(round) && round.starterId !== actor.id) return { refused: 'not-yours' };
  const stage = round.source === 'stage' ? await settleStage(games, round.stageId, actor.at) : null;
  if ((stage ?? round).status === 'open') return { refused: 'review-too-soon' };
  if (!isRevealed(round, stage) || modeOf(round).keys !== 'letter') return { refused: 'no-review' };
  return { round, review: await review(await loadSolver(), gameOf(round)) };
}
