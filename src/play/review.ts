import pLimit from 'p-limit';
import { fold } from '../rules/alphabet.js';
import { isRevealed } from '../rules/deal.js';
import { lettersOf } from '../rules/listed.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { factsOf, gameOf, isPrivate, type Round } from '../rules/round.js';
import { filterInSlices, mapInSlices } from '../slices.js';
import { review, type Review } from '../solver/review.js';
import { loadSolver } from '../words/solvers.js';
import { frameOf } from './dealer.js';
import type { Games } from './games.js';
import { roundAt } from './rounds.js';

/** The review of a long list holds megabytes until it is done, and the solver works on one position at a time anyway. */
const oneAtATime = pLimit(1);

interface Reviewed {
  readonly round: Round;
  readonly review: Review;
  /** The name of the list or the theme that it was judged against. */
  readonly list: string | null;
}

/** The solver's account of a finished round, for whoever may know its word. */
export async function reviewRound(games: Games, actor: Actor, id: string): Promise<Reviewed | Refusal> {
  const round = await roundAt(games, id, actor.at);
  if (!round) return { refused: 'gone' };
  if (isPrivate(round) && round.starterId !== actor.id) return { refused: 'not-yours' };
  const frame = await frameOf(games.dealers, round);
  if (isRevealed(round, frame) && modeOf(round).keys === 'letter') return oneAtATime(() => reviewOf(games, round));
  return { refused: (frame.word ?? round).status === 'open' ? 'review-too-soon' : 'no-review' };
}

async function reviewOf(games: Games, round: Round): Promise<Reviewed> {
  const list = await listOf(games, round);
  // The solver knows no phrases, so it plays the letters of one as a single word.
  const game = { ...gameOf(round), secret: lettersOf(round.secret) };
  const solver = await loadSolver(round.alphabet.language);
  const judge = list ? await solver.limitedTo(list.words) : solver;
  const { steps, computer } = await review(judge, game);
  const guessed = steps.filter((_, turn) => !round.moves[turn]?.isHint);
  return { round, review: { steps: guessed, computer }, list: list?.name ?? null };
}

/** The letters of the entries that look like the round's in the list that it came from, if that still holds its word. */
async function listOf({ words }: Games, round: Round): Promise<{ name: string; words: string[] } | null> {
  const { placeId, secret, alphabet } = round;
  const name = factsOf(round).category;
  const list = name ? await words.listOrTheme(placeId, name, alphabet.language) : null;
  if (!name || list?.alphabet !== alphabet || !list.entries.some(({ word }) => word === secret)) return null;
  const shapeOf = (word: string): string => word.replace(/\p{L}/gu, '*');
  const alike = await filterInSlices(
    list.entries,
    ({ word }) => word.length === secret.length && shapeOf(word) === shapeOf(secret),
  );
  return { name, words: await mapInSlices(alike, ({ word }) => lettersOf(fold(word, alphabet))) };
}
