// Starts contests, and the later stages of a match.
import { ENGLISH } from '../languages/language.js';
import type { Games } from '../play/games.js';
import { channelGate } from '../play/moderation.js';
import { drawWord } from '../play/pools.js';
import { claim, type Claimant, isDeal, runningOr, type Started } from '../play/slots.js';
import { newId } from '../play/start.js';
import { type Contest, contestOf, type ContestKind } from '../rules/contests/contest.js';
import { isLastWord } from '../rules/contests/pace.js';
import { newSeat, type Seat } from '../rules/contests/pairing.js';
import { dealOf, hadOutage, isOpen, openStage, type Stage, stageSlot } from '../rules/contests/stage.js';
import { type Actor, kindOf } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import type { Options } from '../rules/round.js';
import type { Entry } from '../rules/word.js';
import { drawAnother, laterWordsOf } from './words.js';

type Outcome = Promise<Started<Stage> | Refusal>;

/** `words` are those of a new contest. If the bot itself opens it, no reply will show its card. */
async function open(games: Games, opener: Claimant, stage: Stage, words: readonly Entry[]): Promise<Started<Stage>> {
  const running = await claim(games, opener, {
    slot: stageSlot(stage) ?? stage.id,
    language: stage.contest.options.language,
    takesOver: true,
    store: () => games.store.stages.open(stage, words, opener.id === null),
  });
  return running ? { running } : { begun: stage };
}

/** The bot itself, in a place that has its language already. */
export const theBot = (placeId: string, at: number): Claimant => ({
  id: null,
  placeId,
  at,
  hasSettings: true,
  bringsLanguage: ENGLISH,
});

/** Draws a new contest's words, and opens its first stage. */
export async function openContest(
  games: Games,
  opener: Claimant & Pick<Actor, 'channelId'>,
  contest: Contest,
  seats: readonly Seat[] = [],
): Outcome {
  const { placeId, channelId, at } = opener;
  const later = laterWordsOf(contest);
  const drawn = await drawWord(games, opener, contestOf(contest).deals, contest.options, { later });
  if (isRefusal(drawn)) return runningOr(games, stageSlot({ contest, placeId, channelId }), at, drawn);
  const stage = openStage({ ...drawn.word, contest, seats, position: 1, placeId, channelId, startedAt: at });
  return { ...(await open(games, opener, stage, drawn.entries)), remarks: drawn.remarks };
}

/** `seatedIds` are those who have a seat from the start. */
export async function startContest(
  games: Games,
  host: Actor,
  kind: ContestKind,
  options: Options,
  seatedIds: readonly string[] = [],
): Outcome {
  if (contestOf({ kind }).pairing && !kindOf(host.placeId).shared) return { refused: 'needs-rivals' };
  const elsewhere = await channelGate(games, host);
  if (elsewhere) return elsewhere;
  if (seatedIds.includes(host.id)) await games.store.members.remember(host);
  const contest: Contest = { id: newId(host.at), kind, hostId: host.id, eventId: null, options };
  const seats = seatedIds.map((userId, n) => newSeat(n + 1, userId));
  return openContest(games, host, contest, seats);
}

/** A person's tap on a match's next word. */
export const startNextWord = async (games: Games, actor: Actor, previous: Stage): Outcome =>
  (await channelGate(games, actor)) ?? openNextWord(games, actor, previous);

/** Begins the word of a match that follows this stage's, or gives the match's own stage that is running. */
export async function openNextWord(games: Games, opener: Claimant, previous: Stage): Outcome {
  const { contest, position, placeId, channelId, isHeld } = previous;
  const newest = (await games.store.stages.ofContest(contest.id)).at(-1) ?? previous;
  if (newest.position > position) return isOpen(newest) ? { running: dealOf(newest) } : { refused: 'stage-played' };
  const word = await drawAnother(games, previous);
  if (!word) return { refused: 'no-words', filter: { category: null, difficulty: null }, categories: [] };

  // Whoever takes up a match that has stopped gives it a fresh start.
  const pace = { isHeld, idleWords: isLastWord(previous) ? 0 : previous.idleWords };
  const where = { placeId, channelId, position: position + 1 };
  const stage = openStage({ ...word, ...pace, ...where, contest, seats: [], startedAt: opener.at });
  const started = await open(games, opener, stage, []);
  // The match was left for so long that another game has its channel.
  return 'running' in started && started.running.id !== stage.id ? { refused: 'channel-busy' } : started;
}

/**
 * Offers a contest to one rival, or with null to anyone. The person gets an existing one instead if they are already
 * playing here, which brings a lost card back, or if that very rival has made them an offer, as when both tap Rematch.
 */
export function offer(
  games: Games,
  actor: Actor,
  kind: ContestKind,
  options: Options,
  rivalId: string | null,
): Outcome {
  const { stages } = games.store;
  const pair = rivalId ? [actor.id, rivalId] : [actor.id];
  const isMeant = (stage: Stage): boolean =>
    stage.contest.kind === kind &&
    stage.channelId === actor.channelId &&
    (actor.at < stage.deadline || hadOutage(stage, actor.at)) &&
    (stage.phase !== 'gathering' || stage.contest.hostId === rivalId);

  return games.locks.hold('offer', pair.toSorted().join(), async () => {
    const existing = (await stages.seating(actor.id)).find(isMeant);
    if (existing) return { running: dealOf(existing) };
    const started = await startContest(games, actor, kind, options, pair);
    // A host has one at a time, wherever it runs.
    const own = 'running' in started && isDeal(started.running) && (await stages.find(started.running.id));
    return own && own.channelId !== actor.channelId ? { refused: 'other-duel' } : started;
  });
}
