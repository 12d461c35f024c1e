// Starts rounds and stages on words that the bot draws.
import { randomBytes } from 'node:crypto';
import {
  type Contest,
  contestOf,
  type ContestKind,
  isStage,
  openStage,
  optionsOf,
  type Session,
  stageSlot,
} from '../rules/contest.js';
import { modeOf, type ModeWith } from '../rules/modes.js';
import type { Seat } from '../rules/pairing.js';
import { type Actor, kindOf } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { isPrivate, openRound, type Options, type Round, type Series, slotFor, slotOf } from '../rules/round.js';
import type { Games } from './games.js';
import { channelGate } from './moderation.js';
import { keepLanguage } from './place-language.js';
import { drawWord } from './pools.js';
import { findSession, holderOf } from './sessions.js';

/** A new session, or the one that was in its way. */
export interface Started {
  readonly session: Session;
  readonly isNew: boolean;
  /** How many words a new one was drawn from, if they are too few to earn rank. */
  readonly fewWords?: number | undefined;
}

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

/** Stores a new session, or finds the one that has its slot or its id. */
export async function claim(games: Games, actor: Actor, session: Session): Promise<Started> {
  const { rounds, contests } = games.store;
  const slot = (isStage(session) ? stageSlot(session) : slotOf(session)) ?? session.id;
  // Rounds and stages are two tables, so the lock keeps one of each from taking a channel at the same moment.
  const create = () =>
    games.locks.hold(slot, () => (isStage(session) ? contests.open(session) : rounds.create(session)));
  while (!(await create())) {
    const rival = (await holderOf(games, slot, session.startedAt)) ?? (await findSession(games, session.id));
    if (rival) return { session: rival, isNew: false };
  }
  games.onPlay(actor.placeId);
  await keepLanguage(games, actor, optionsOf(session).language);
  return { session, isNew: true };
}

/** Whatever is running matters more than why nothing new can start. */
async function runningOr(games: Games, slot: string | null, at: number, refusal: Refusal): Promise<Started | Refusal> {
  const session = slot && (await holderOf(games, slot, at));
  return session ? { session, isNew: false } : refusal;
}

export async function startRound(
  games: Games,
  actor: Actor,
  { mode, options, previous }: { mode: ModeWith<{ source: 'pool' }>; options: Options; previous: Round | null },
): Promise<Started | Refusal> {
  const elsewhere = await channelGate(games, actor);
  if (elsewhere) return elsewhere;
  const origin = { ...originOf(actor), mode };
  // Whoever could play a list in order and in private would know each word of a class's match beforehand.
  if (options.from && isPrivate(origin) && kindOf(actor.placeId).moderated && !actor.isModerator)
    return { refused: 'order-in-public' };
  const before = options.from && previous && !modeOf(origin).beforeGuess ? [previous.secret] : [];
  const drawn = await drawWord(games, actor, mode, options, before);
  if (isRefusal(drawn)) return runningOr(games, slotFor(origin), actor.at, drawn);
  const { fewWords, word } = drawn;
  const round = openRound({ ...origin, ...word, ...following(previous), source: 'pool', options }, actor.at);
  return { ...(await claim(games, actor, round)), fewWords };
}

export function startContest(games: Games, actor: Actor, kind: ContestKind, options: Options) {
  return startStage(games, actor, { id: newId(actor.at), kind, hostId: actor.id, options }, 1);
}

export async function startStage(
  games: Games,
  actor: Actor,
  contest: Contest,
  position: number,
  seats: readonly Seat[] = [],
): Promise<Started | Refusal> {
  const elsewhere = await channelGate(games, actor);
  if (elsewhere) return elsewhere;
  const { placeId, channelId, at } = actor;
  const earlier = position > 1 ? await games.store.contests.stagesOf(contest.id) : [];
  const played = earlier.slice(0, position - 1).map(({ secret }) => secret);
  const drawn = await drawWord(games, actor, contestOf(contest).deals, contest.options, played);
  if (isRefusal(drawn)) return runningOr(games, stageSlot({ contest, placeId, channelId }), at, drawn);
  const started = await claim(
    games,
    actor,
    openStage({ ...drawn.word, contest, seats, position, placeId, channelId, startedAt: at }),
  );
  return started.session.status === 'open' ? { ...started, fewWords: drawn.fewWords } : { refused: 'stage-played' };
}
