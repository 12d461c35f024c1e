// What a round that has just ended pays, and to whom.
import { momentAt } from '../rules/calendar.js';
import { cancelsWithoutLoss } from '../rules/endings.js';
import { modeOf } from '../rules/modes.js';
import { factsOf, type Round } from '../rules/round.js';
import { countedParts, partsOf, type Result, score, sumOf } from '../rules/scoring.js';
import { countedMove, votersParts } from '../rules/votes.js';
import { mapInSlices } from '../slices.js';
import type { Payout } from '../store/payouts.js';
import { wasCornered } from './evil.js';
import type { Games } from './games.js';

/** `enderId` is who ended it, if a person did. */
export async function payoutOf(games: Games, before: Round, round: Round, enderId: string | null): Promise<Payout> {
  const { placeId, seriesId, status, touchedAt: at } = round;
  return {
    placeId,
    seriesId,
    at,
    // A cancelled try does not use up the day's.
    day: round.source === 'day' && status !== 'cancelled' ? round.day : null,
    ranked: factsOf(round).ranked,
    topic: factsOf(round).category,
    moment: momentAt(at, await games.store.places.settings(placeId)),
    results: modeOf(round).takesVotes
      ? await votersResults(games, before, round, enderId)
      : await guessersResults(games, before, round, enderId),
  };
}

/** Whoever gives a round up or cancels it takes the loss for that. */
function quitterOf(before: Round, { status }: Round, enderId: string | null, latestVote?: string): string | null {
  if (status === 'cancelled') return cancelsWithoutLoss(before, enderId, latestVote) ? null : enderId;
  return status === 'surrendered' ? enderId : null;
}

async function guessersResults(games: Games, before: Round, round: Round, enderId: string | null): Promise<Result[]> {
  const quitterId = quitterOf(before, round, enderId);
  const parts = partsOf(round);
  const results = countedParts(round, parts, quitterId).map((part) => score(round, part, sumOf(parts), quitterId));
  if (round.status !== 'won' || !(await wasCornered(games, round))) return results;
  return results.map((result) => ({ ...result, feats: result.feats.filter((feat) => feat !== 'evil') }));
}

async function votersResults({ store }: Games, before: Round, round: Round, enderId: string | null): Promise<Result[]> {
  const voters = await store.votes.voters(round.id);
  const quitterId = quitterOf(before, round, enderId, voters.find(({ userId }) => userId === enderId)?.guess);
  const parts = countedParts(round, votersParts(voters, countedMove(before, round)), quitterId);
  // Each is scored as if alone. Were voters rivals, a second account could lift the daily cap by copying each vote.
  return mapInSlices(parts, (part) => score(round, part, part, quitterId));
}
