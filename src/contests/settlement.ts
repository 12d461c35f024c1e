// What the end of a stage comes to: points, ratings, and in a contest with seats, who goes on.
import type { Games } from '../play/games.js';
import type { Drawn } from '../play/pools.js';
import { momentAt } from '../rules/calendar.js';
import { contestOf, stageCount, stageMs } from '../rules/contests/contest.js';
import { afterWord, hasNextWord } from '../rules/contests/pace.js';
import { afterBouts, boutsOf, pairsOf, ratedPairs, type Seat, tookPart } from '../rules/contests/pairing.js';
import { isExcused, openStage, type Stage, stageIdAt } from '../rules/contests/stage.js';
import { type Finisher, type Heat, isDecided } from '../rules/rating.js';
import type { Round } from '../rules/round.js';
import { countedParts, partsOf, type Result, score, sumOf } from '../rules/scoring.js';
import { mapInSlices } from '../slices.js';
import type { Settlement } from '../store/contests/placings.js';
import { drawAnother } from './words.js';

const TAG_LENGTH = 6;

/** The earlier stages of its contest, without those whose word was blocked in play. */
async function playedBefore({ store }: Games, { contest, position }: Stage): Promise<Stage[]> {
  const ids = Array.from({ length: position - 1 }, (_, n) => stageIdAt(contest.id, n + 1));
  return (await Promise.all(ids.map((id) => store.stages.find(id)))).flatMap((one) =>
    one?.phase === 'closed' ? one : [],
  );
}

/** Which of its contest's words a stage has, from 1. */
export const wordNumberOf = async (games: Games, stage: Stage): Promise<number> =>
  1 + (await playedBefore(games, stage)).length;

/** The host's Finish cuts others short, which is not their loss. */
const isRatedIn = ({ phase, contest }: Stage, round: Round): boolean =>
  tookPart(round) && !(phase === 'lastCall' && round.status === 'expired' && round.starterId !== contest.hostId);

/** Who cancels a stage, and whether its seats then get another word. */
export interface Cancelling {
  readonly byId: string;
  readonly goesOn: boolean;
}

/** Stores the end of a stage. `before` is its last open version. */
export async function settle(games: Games, before: Stage, stage: Stage, cancelling?: Cancelling): Promise<void> {
  const { placeId, contest, facts, deadline: at } = stage;
  const isClosed = stage.phase === 'closed';
  const goesOn = isClosed || cancelling?.goesOn === true;
  const moment = momentAt(at, await games.store.places.settings(placeId));
  const { pairing } = contestOf(contest);
  // A race is rated word by word, and a contest with seats on all of its words.
  const words = [stage, ...(pairing ? await playedBefore(games, stage) : [])];
  const wordsLeft = stageCount(contest) - words.length;
  const isRated = isClosed && words.every((word) => word.facts.ranked);
  // The transaction must never wait for a file, so these two are fetched beforehand, needed or not.
  const nextWord = pairing && goesOn ? await drawAnother(games, stage) : null;
  if (isRated) await import('../rules/rating-model.js');

  const wasPlayed = hasNextWord(stage) && (await games.store.entrants.wasPlayed(stage.id));

  await games.store.stages.end(afterWord(stage, goesOn, wasPlayed), async (all) => {
    const rounds = all.filter((round) => !isExcused(stage, round));
    const paired = pairing ? pairUp(stage, rounds, wordsLeft, nextWord, games.now()) : undefined;
    const placed = rounds.map((round) =>
      Object.assign(round, paired && { placing: paired.placings.get(round.starterId ?? '') }),
    );
    const results = await resultsOf(stage, placed, cancelling?.byId ?? null);
    const { ranked, category: topic } = facts;
    const payout = { placeId, seriesId: contest.id, day: null, ranked, topic, at, moment, results };
    return { payout, paired, heats: isRated ? await heatsIn(games, before, rounds, paired?.seats) : [] };
  });
}

/** Who met whom, for the ratings. */
async function heatsIn(games: Games, stage: Stage, rounds: Round[], seats?: readonly Seat[]): Promise<Heat[]> {
  const finisher = (userId: string, rank: number): Finisher => {
    return { userId, rank, tag: games.keyedHash(`rival:${stage.placeId}:${userId}`).slice(0, TAG_LENGTH) };
  };
  // A contest with seats is rated when it has its winner, so one that is called off leaves no trace.
  if (seats) return seats.some(({ isWinner }) => isWinner) ? ratedPairs(seats).map((pair) => pair.map(finisher)) : [];
  const rankOf = (round: Round): number => ('placing' in round && round.placing) || rounds.length + 1;
  const rated = rounds.filter((round) => isRatedIn(stage, round));
  return [await mapInSlices(rated, (round) => finisher(round.starterId ?? '', rankOf(round)))].filter(isDecided);
}

async function resultsOf({ phase }: Stage, rounds: readonly Round[], cancellerId: string | null): Promise<Result[]> {
  const played = await mapInSlices(rounds, (round) => ({ round, parts: partsOf(round) }));
  const everyone = sumOf(played.flatMap(({ parts }) => parts));
  const results = await mapInSlices(played, ({ round: own, parts }) => {
    const round: Round = phase === 'closed' ? own : { ...own, status: 'cancelled' };
    // Whoever had solved the word gains nothing by cancelling it, and so takes no loss.
    if (phase !== 'closed' && own.status === 'won') return [];
    const quitterId = round.status === 'surrendered' ? round.starterId : cancellerId;
    return countedParts(round, parts, quitterId).map((part) => score(round, part, everyone, quitterId));
  });
  return results.flat();
}

/** Judges each pair, and opens the next stage if any are left to meet. A cancelled stage judges nobody. */
function pairUp(
  stage: Stage,
  rounds: Round[],
  wordsLeft: number,
  word: Drawn | null,
  now: number,
): NonNullable<Settlement['paired']> {
  const { contest, position, placeId, channelId, version } = stage;
  // Nobody is taken to have walked away during the time that an outage added.
  const closedAt = Math.min(stage.deadline, stage.startedAt + stageMs(stage.contest));
  const bouts = stage.phase === 'closed' ? boutsOf(stage.seats, rounds, closedAt) : [];
  const judged = bouts.flatMap((bout) => contestOf(contest).pairing?.judge(bout, position, wordsLeft) ?? []);
  const seats = afterBouts(stage.seats, judged);

  const placings = new Map<string, number>();
  for (const { pair } of bouts) {
    const takers = pair.filter(({ number, wins }) => seats.some((seat) => seat.number === number && seat.wins > wins));
    for (const seat of takers.length > 0 ? pair : []) placings.set(seat.userId ?? '', takers.includes(seat) ? 1 : 2);
  }
  if (!word || pairsOf(seats).length === 0) return { seats, placings, next: null };
  const next = openStage({ ...word, contest, seats, placeId, channelId, position: position + 1, startedAt: now });
  // They share one card, whose drawings are ordered by version.
  return { seats, placings, next: { ...next, version: version + 1 } };
}
