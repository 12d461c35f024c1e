// What a race or a match leaves to learn from: a report for its host, and practice for each entrant.
import { dealtId, type Stage } from '../rules/contest.js';
import type { Report, Try } from '../rules/entrant.js';
import { missesOf } from '../rules/engine.js';
import type { ModeWith } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import { NO_OPTIONS, openRound, written } from '../rules/round.js';
import { ownBlocklist } from '../words/blocklist.js';
import type { Games } from './games.js';
import { channelGate } from './moderation.js';
import { claim, originOf, type Started } from './start.js';

/** Only these may be shown: an open stage's word is secret, and a cancelled one's stays so. */
const closedStages = async ({ store }: Games, contestId: string): Promise<Stage[]> =>
  (await store.contests.stagesOf(contestId)).filter(({ status }) => status === 'closed');

/** It is worked out from the entrants' rounds, so it holds nothing of anyone who has erased theirs. */
export async function reportOn(games: Games, contestId: string): Promise<Report | Refusal> {
  const { entrants, members } = games.store;
  const stages = await closedStages(games, contestId);
  const last = stages.at(-1);
  if (!last) return { refused: 'gone' };
  const words = [];
  for (const stage of stages) {
    const tries = new Map<string, Try>();
    for await (const { userId, solved, milliseconds, moves } of entrants.attempts(stage.id)) {
      const { secret, alphabet } = stage;
      const misses = missesOf({ secret, alphabet, guesses: moves.map(({ guess }) => guess) });
      tries.set(userId, { solved, milliseconds, misses });
    }
    words.push({ word: written(stage), tries });
  }
  const playerIds = (await entrants.standings(last)).map(({ userId }) => userId);
  return { words, playerIds, names: await members.names(last.placeId, playerIds) };
}

/** Starts a round on the next word of a contest, after a position, that this entrant did not solve. */
export async function startPractice(
  games: Games,
  actor: Actor,
  mode: ModeWith<{ source: 'missed' }>,
  { contestId, after }: { contestId: string; after: number },
): Promise<Started | Refusal> {
  const { rounds, places } = games.store;
  const elsewhere = await channelGate(games, actor);
  if (elsewhere) return elsewhere;
  const stages = await closedStages(games, contestId);
  if (stages.length === 0) return { refused: 'gone' };
  const own = await Promise.all(stages.map(({ id }) => rounds.find(dealtId(id, actor.id))));
  if (own.every((round) => round === null)) return { refused: 'stage-closed' };

  const settings = await places.settings(actor.placeId);
  const missed = stages.filter(
    ({ secret, alphabet }, n) => own[n]?.status !== 'won' && !ownBlocklist(settings, alphabet.language).has(secret),
  );
  // A short list comes round again within a match.
  const stage = missed.find(
    ({ secret, position }, n) => position > after && missed.findIndex((one) => one.secret === secret) === n,
  );
  if (!stage) return { refused: after === 0 ? 'nothing-missed' : 'all-practised' };

  const { secret, spelling, alphabet, maxStrikes, position, contest } = stage;
  const terms = {
    source: 'missed',
    mode,
    facts: { ...stage.facts, ranked: false },
    options: { ...NO_OPTIONS, prompt: contest.options.prompt },
  } as const;
  const word = { secret, spelling, alphabet, maxStrikes };
  return claim(
    games,
    actor,
    openRound({ ...originOf(actor), ...word, ...terms, seriesId: contestId, position }, actor.at),
  );
}
