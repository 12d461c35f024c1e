import { isRevealed } from '../rules/contest.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { factsOf, gameOf, isPrivate, type Round } from '../rules/round.js';
import { review, type Review } from '../solver/review.js';
import { loadSolver } from '../words/solvers.js';
import { settleStage } from './contests.js';
import type { Games } from './games.js';

/** The solver's account of a finished round, for whoever may know its word. */
export async function reviewRound(
  games: Games,
  actor: Actor,
  id: string,
): Promise<{ round: Round; review: Review; list: string | null } | Refusal> {
  const round = await games.store.rounds.find(id);
  if (!round) return { refused: 'gone' };
  if (isPrivate(round) && round.starterId !== actor.id) return { refused: 'not-yours' };
  const stage = round.source === 'stage' ? await settleStage(games, round.stageId, actor.at) : null;
  if ((stage ?? round).status === 'open') return { refused: 'review-too-soon' };
  if (!isRevealed(round, stage) || modeOf(round).keys !== 'letter') return { refused: 'no-review' };
  const solver = await loadSolver(round.alphabet.language);
  const list = await listOf(games, round);
  const judge = list ? await solver.limitedTo(list.words) : solver;
  return { round, review: await review(judge, gameOf(round)), list: list?.name ?? null };
}

/** The words of the round's length in the place's own list that it was drawn from, if that still holds its word. */
async function listOf({ words }: Games, round: Round): Promise<{ name: string; words: string[] } | null> {
  const { placeId, secret, alphabet } = round;
  const name = factsOf(round).category;
  const list = name ? await words.list(placeId, name) : null;
  if (!name || list?.alphabet !== alphabet) return null;
  const asLong = list.entries.filter(({ word }) => word.length === secret.length).map(({ word }) => word);
  return asLong.includes(secret) ? { name, words: asLong } : null;
}
