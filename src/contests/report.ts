// What a race's or a match's host can learn of how it went.
import type { Games } from '../play/games.js';
import { missesOf } from '../rules/engine.js';
import { spacedLike } from '../rules/listed.js';
import type { Refusal } from '../rules/refusal.js';
import type { Report, Try } from '../rules/report.js';
import { written } from '../rules/round.js';
import { closedStages } from './stages.js';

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
      tries.set(userId, { solved, milliseconds, misses: misses.map((miss) => spacedLike(secret, miss)) });
    }
    words.push({ word: written(stage), tries });
  }
  const playerIds = (await entrants.standings(last)).map(({ userId }) => userId);
  return { words, playerIds, names: await members.names(last.placeId, playerIds) };
}
