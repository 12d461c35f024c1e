// A guess, however it came: by a tap, a form, /guess or a chat message.
import { IDLE_MS } from '../rules/endings.js';
import { holdOn, openingHold } from '../rules/fairness.js';
import { readMoves } from '../rules/guess.js';
import { modeOf } from '../rules/modes.js';
import type { Actor } from '../rules/place.js';
import { isRefusal } from '../rules/refusal.js';
import { type Round, withMove } from '../rules/round.js';
import { withWordFor } from './evil.js';
import { notePlayed } from './focus.js';
import type { Games } from './games.js';
import { isBlockedGuess } from './moderation.js';
import { changeRound, type RoundChange } from './rounds.js';
import { castVote } from './votes.js';

/**
 * Runs a search for a guess's round, and then plays. A dealer waits for the search before it ends a word, so a guess that
 * came in time is played in time, however slow the store is. `play` must take its place in line before it waits.
 */
export async function findThenPlay<Found, Outcome>(
  { locks }: Games,
  placeId: string,
  find: () => Promise<Found>,
  play: (found: Found) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  // The play is not awaited under the lock, since it may itself end a word.
  const { playing } = await locks.share('lookup', placeId, async () => ({ playing: play(await find()) }));
  return playing;
}

/** Null if the round is no longer stored. */
export function guess(games: Games, player: Actor, roundId: string, text: string): Promise<RoundChange | null> {
  const find = () => games.store.rounds.current(roundId);
  return findThenPlay(games, player.placeId, find, (round) => round && guessAt(games, player, round, text));
}

/** Plays a key or a whole word, or votes for it where the mode takes votes. */
export function guessAt(games: Games, player: Actor, known: Round, text: string): Promise<RoundChange | null> {
  const { places, history } = games.store;
  games.onPlay(player.placeId);
  if (modeOf(known).takesVotes) return castVote(games, player, known.id, text);

  return changeRound(games, known, player, async (round) => {
    const settings = await places.settings(round.placeId);
    const moves = readMoves(round, { text, playerId: player.id, at: player.at }, settings.turns);
    if (isRefusal(moves)) return moves;
    const hold = openingHold(round, player.id, player.at);
    if (hold && (await history.hadCompany(round.channelId, player.id, player.at - IDLE_MS))) return hold;
    await notePlayed(games, player, round);
    let played = round;
    for (const move of moves) {
      const hadShare = played !== round && holdOn(played, player.id, player.at, false)?.refused === 'strike-share';
      if (played.status !== 'open' || hadShare) break;
      played = withMove(await withWordFor(games, played, move.guess), move);
      if (isBlockedGuess(played, move.guess, text, settings)) return { refused: 'blocked-guess' };
    }
    return played;
  });
}
