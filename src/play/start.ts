// Starts rounds.
import { randomBytes } from 'node:crypto';
import { modeOf, type ModeWith } from '../rules/modes.js';
import { type Actor, kindOf } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { isPrivate, openRound, type Options, optionsOf, type Round, type Series, slotFor } from '../rules/round.js';
import { rivalsOf } from './evil.js';
import { notePlayed } from './focus.js';
import type { Games } from './games.js';
import { channelGate } from './moderation.js';
import { drawWord } from './pools.js';
import { claim, runningOr, type Started } from './slots.js';

/** The time comes first, which keeps new rows together in the index. */
export const newId = (now: number): string => now.toString(36) + randomBytes(6).toString('hex');

/** Who starts a round, and where. */
export const originOf = ({ id, placeId, channelId, at }: Actor) => ({
  id: newId(at),
  starterId: id,
  placeId,
  channelId,
});

/** Places a round in the chain of the one whose Play again was tapped. */
export const following = (previous: Round | null): Partial<Series> =>
  previous ? { seriesId: previous.seriesId, position: previous.position + 1 } : {};

/** Stores a new round, unless its slot is taken. */
export async function beginRound(games: Games, actor: Actor, round: Round): Promise<Started<Round>> {
  const running = await claim(games, actor, {
    slot: slotFor(round) ?? round.id,
    // One person's private board changes nothing for the others.
    language: isPrivate(round) && kindOf(round.placeId).shared ? null : optionsOf(round).language,
    store: () => games.store.rounds.create(round),
  });
  if (running) return { running };
  await notePlayed(games, actor, round);
  return { begun: round };
}

/** Starts a round on a word that the bot draws. */
export async function startRound(
  games: Games,
  actor: Actor,
  { mode, options, previous }: { mode: ModeWith<{ source: 'pool' }>; options: Options; previous: Round | null },
): Promise<Started<Round> | Refusal> {
  const elsewhere = await channelGate(games, actor);
  if (elsewhere) return elsewhere;
  const origin = { ...originOf(actor), mode };
  // Whoever could play a list in order and in private would know each word of a class's match beforehand.
  if (options.from && isPrivate(origin) && kindOf(actor.placeId).moderated && !actor.isModerator)
    return { refused: 'order-in-public' };
  const before = options.from && previous && !modeOf(origin).wordChanges ? [previous.secret] : [];
  const drawn = await drawWord(games, actor, mode, options, { played: before });
  if (isRefusal(drawn)) return runningOr(games, slotFor(origin), actor.at, drawn);
  const { remarks, word } = drawn;
  const round = openRound({ ...origin, ...word, ...following(previous), source: 'pool', options }, actor.at);
  // Its list is in memory now, and may have had to make room by the first guess.
  await rivalsOf(games, round);
  return { ...(await beginRound(games, actor, round)), remarks };
}
