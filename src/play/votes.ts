// A round in which guesses are votes. Voters share the round's lock, and a count has it alone.
import { expire } from '../rules/endings.js';
import { readMoves } from '../rules/guess.js';
import { VOTE_SECONDS } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { optionsOf } from '../rules/contest.js';
import { isRefusal } from '../rules/refusal.js';
import { revise, type Round, withMove } from '../rules/round.js';
import { Stale } from '../store/rounds.js';
import type { Games } from './games.js';
import { isBlockedGuess } from './moderation.js';
import { byBot, changeRound, type RoundChange } from './rounds.js';

const isCountDue = ({ status, countAt }: Round, now: number): boolean =>
  status === 'open' && countAt !== null && now >= countAt;

/** A vote counts toward the count that was open when it arrived, or else opens the next. */
export async function castVote(games: Games, voter: Actor, roundId: string, text: string): Promise<RoundChange | null> {
  for (;;) {
    const change = await games.locks.share(roundId, () => tryVote(games, voter, roundId, text));
    if (change !== 'overdue') return change;
    await countVotes(games, roundId, voter.at);
  }
}

async function tryVote(games: Games, voter: Actor, id: string, text: string): Promise<RoundChange | null | 'overdue'> {
  const { places, members, votes } = games.store;
  const round = await games.store.rounds.current(id);
  if (!round) return null;
  if (isCountDue(round, voter.at) || expire(round, voter.at)) return 'overdue';
  const moves = readMoves(round, { text, playerId: voter.id, at: voter.at }, false);
  if (isRefusal(moves)) return { session: round, refusal: moves };
  const [{ guess } = { guess: text }] = moves;
  if (isBlockedGuess(round, guess, text, await places.settings(round.placeId)))
    return { session: round, refusal: { refused: 'blocked-guess' } };

  const counting = round.countAt === null ? await openCount(games, id, voter.at) : round;
  if (counting?.status !== 'open') return 'overdue';
  await members.remember(voter);
  await votes.cast(counting, voter.id, guess, voter.at);
  return { session: counting, refusal: null, vote: guess };
}

/** Of a crowd that votes at once, the first opens the count, and the others find it open. Null if it has to be tried again. */
function openCount(games: Games, id: string, at: number): Promise<Round | null> {
  return games.locks.hold(`count:${id}`, async () => {
    const round = await games.store.rounds.current(id);
    if (round?.status !== 'open' || round.countAt !== null) return round;
    const countAt = at + 1000 * (optionsOf(round).seconds ?? VOTE_SECONDS.usual);
    const counting = revise(round, { countAt }, at);
    const job = { kind: 'count-votes', subject: id, placeId: round.placeId, dueAt: countAt } as const;
    try {
      await games.store.rounds.save(round, counting, { job });
      return counting;
    } catch (error) {
      if (error instanceof Stale) return null;
      throw error;
    }
  });
}

/** Plays the favourite, if a count is due. Gives the round as it then stands. */
export async function countVotes(games: Games, id: string, at: number): Promise<Round | null> {
  const change = await changeRound(games, id, byBot(at), async (round) => {
    if (!isCountDue(round, at)) return null;
    const [favourite] = await games.store.votes.tally(round);
    const counted = { ...round, countAt: null };
    return favourite ? withMove(counted, { guess: favourite.guess, playerId: null, at }) : revise(counted, {});
  });
  return change?.session ?? null;
}
