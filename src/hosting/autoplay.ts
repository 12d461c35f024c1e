// Keeps a round in a channel. Its job falls due only when the channel becomes free, so an empty room costs nothing.
import type { App } from '../boards/app.js';
import { sentencesFor, takeOver } from '../boards/display.js';
import { boardOf } from '../boards/posting.js';
import { ENGLISH } from '../languages/language.js';
import type { Dealer } from '../play/dealer.js';
import type { Games } from '../play/games.js';
import { channelGate } from '../play/moderation.js';
import { drawWord } from '../play/pools.js';
import { holderOf, isDeal, makeWay, movableAt } from '../play/slots.js';
import { following, newId } from '../play/start.js';
import {
  type Autoplay,
  AUTOPLAY_DEALER,
  type AutoplayChoice,
  dealIn,
  isStuck,
  MAX_AUTOPLAY_CHANNELS,
  resumed,
  runGoesOn,
  type Setback,
} from '../rules/autoplay.js';
import { NONCE_LIFE_MS } from '../rules/daily-post.js';
import { awaitsPlayers, givesWayAt } from '../rules/endings.js';
import { isRefusal } from '../rules/refusal.js';
import { channelSlot, isHosted, isUntouched, NO_OPTIONS, openRound, type Round } from '../rules/round.js';
import { autoplayFrames } from './views/autoplay.js';
import { ownBlocklist } from '../words/blocklist.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from './post-once.js';

export const autoplayDealer = (games: Games): Dealer => ({
  async frameOf(_dealId, round) {
    const frames = autoplayFrames(sentencesFor(round));
    if (round.status === 'open') return frames.open();
    const autoplay = await games.store.autoplays.find(round.channelId);
    if (autoplay?.isPaused) return frames.paused();
    // Where no word can be promised, the ending is an ordinary one, with Play again.
    return !autoplay || isStuck(autoplay) || (await channelGate(games, autoplay)) ? {} : frames.goingOn(round);
  },
});

/** A server's changes and its next words take turns, so none is dealt after a pause, and the limit holds. */
const inTurn = <T>({ locks }: Games, placeId: string, work: () => Promise<T>): Promise<T> =>
  locks.hold('hosting', placeId, work);

export async function drawFor(games: Games, choice: AutoplayChoice, bringsLanguage = ENGLISH) {
  const options = { ...NO_OPTIONS, category: choice.category, language: choice.language };
  const drawn = await drawWord(games, { ...choice, bringsLanguage }, choice.mode, options);
  return isRefusal(drawn) ? drawn : { ...drawn, options };
}

/** Does the job. Gives the time at which to look again, or null if the next ending will bring that. */
export const keepPlaying = (app: App, placeId: string, channelId: string): Promise<number | null> =>
  inTurn(app, placeId, async () => {
    const { autoplays, waiters } = app.store;
    const autoplay = await autoplays.find(channelId);
    if (!autoplay || autoplay.isPaused) return null;
    const holder = await holderOf(app, channelSlot(channelId), app.now());
    if (holder && isDeal(holder)) return movableAt(app, holder);
    if (holder && (holder.deal?.dealer !== AUTOPLAY_DEALER || holder.messageId)) return null;
    if (await waiters.hasOther(channelId, 'autoplay')) return null;
    if (!app.isConnected()) return app.now() + WAIT_FOR_DISCORD_MS;
    if (!app.hasBot(placeId)) return stopFor(app, autoplay, 'no-bot');
    if (await channelGate(app, autoplay)) return stopFor(app, autoplay, 'elsewhere');
    return holder ? show(app, autoplay, holder) : deal(app, autoplay);
  });

/** Nothing is tried again until a game there ends, or a manager steps in. */
async function stopFor({ store }: App, { channelId }: Autoplay, obstacle: Setback): Promise<null> {
  await store.autoplays.record(channelId, { obstacle });
  return null;
}

async function deal(app: App, autoplay: Autoplay): Promise<number | null> {
  const { rounds, places } = app.store;
  const { placeId, channelId, mode } = autoplay;
  const chosen = await drawFor(app, autoplay);
  const drawn = isRefusal(chosen) ? await drawFor(app, { ...autoplay, category: null }) : chosen;
  if (isRefusal(drawn)) return stopFor(app, autoplay, 'no-words');

  const now = app.now();
  const previous = await rounds.lastHosted(channelId, now);
  const series = {
    ...following(previous && runGoesOn(previous, now) ? previous : null),
    deal: dealIn(channelId),
  };
  const origin = { id: newId(now), starterId: null, placeId, channelId, mode };
  const fresh = openRound({ ...origin, ...drawn.word, ...series, source: 'pool', options: drawn.options }, now);
  const blocked = ownBlocklist(await places.settings(placeId), fresh.alphabet.language);
  const round = (previous && !blocked.has(previous.secret) && resumed(previous, fresh)) || fresh;
  // Whoever was quicker to the channel wakes this job when they are done.
  if (!(await app.locks.hold('slot', channelSlot(channelId), () => rounds.create(round)))) return null;
  return show(app, autoplay, round);
}

/** A round whose board could not be posted stays, and `/hangman` shows it. */
async function show(app: App, autoplay: Autoplay, round: Round): Promise<null> {
  const { autoplays } = app.store;
  const { placeId, channelId, category, sentFor, sentAt } = autoplay;
  if (sentFor !== round.id || sentAt === null) {
    const lacksTopic = category !== null && round.source === 'pool' && round.options.category === null;
    await autoplays.record(channelId, { sentFor: round.id, sentAt: app.now(), obstacle: lacksTopic ? 'topic' : null });
  } else if (app.now() - sentAt > NONCE_LIFE_MS) {
    // It has landed if somebody has played on it. If not it may have, and its nonce would no longer stop a second.
    if (!isUntouched(round)) return null;
    app.log.error({ job: 'autoplay', server: placeId }, 'A board was never confirmed, and will not be sent again');
    return stopFor(app, autoplay, 'other');
  }
  const board = boardOf(app, round);
  const sent = await postOnce(app, channelId, `autoplay:${round.id}`, await board.draw());
  if ('obstacle' in sent) await autoplays.record(channelId, { obstacle: sent.obstacle, sentFor: null, sentAt: null });
  else await takeOver(app, board, sent.id);
  return null;
}

/** Sets the channel's round aside if it is one of those. */
async function clear(games: Games, channelId: string, at: number, isMeant: (round: Round) => boolean): Promise<void> {
  const round = await games.store.rounds.inSlot(channelSlot(channelId));
  if (round) await makeWay(games, { id: null, at }, round, isMeant);
}

/** Turns it on, changes it or resumes it. A word that nobody is playing makes room. False if there are too many. */
export const startAutoplay = (games: Games, choice: AutoplayChoice, at: number): Promise<boolean> =>
  inTurn(games, choice.placeId, async () => {
    const { autoplays } = games.store;
    const others = (await autoplays.ofPlace(choice.placeId)).filter(({ channelId }) => channelId !== choice.channelId);
    if (others.length >= MAX_AUTOPLAY_CHANNELS) return false;
    const isUnused = (round: Round): boolean => (isHosted(round) ? isUntouched(round) : at >= givesWayAt(round));
    await clear(games, choice.channelId, at, isUnused);
    await autoplays.start(choice, at);
    return true;
  });

/** A word that is being played goes on to its end. One that waits would hold the channel for ever, so it is set aside. */
export const stopAutoplay = (games: Games, { placeId, channelId }: Autoplay, how: 'pause' | 'off', at: number) =>
  inTurn(games, placeId, async () => {
    const { autoplays } = games.store;
    await (how === 'pause' ? autoplays.record(channelId, { isPaused: true }) : autoplays.remove(channelId, at));
    await clear(games, channelId, at, awaitsPlayers);
  });
