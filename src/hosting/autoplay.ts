// Keeps a round in a channel. Its job falls due only when the channel becomes free, so an empty room costs nothing.
import type { App } from '../boards/app.js';
import { sentencesFor, takeOver } from '../boards/display.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../boards/post-once.js';
import { boardOf } from '../boards/posting.js';
import { ENGLISH } from '../languages/language.js';
import type { Dealer } from '../play/dealer.js';
import type { Games } from '../play/games.js';
import { channelGate } from '../play/moderation.js';
import { drawWord } from '../play/pools.js';
import { byBot, changeRound, roundAt } from '../play/rounds.js';
import { holderOf, isDeal, makeWay, movableAt } from '../play/slots.js';
import { following, newId } from '../play/start.js';
import {
  type Autoplay,
  AUTOPLAY_DEALER,
  type AutoplayChoice,
  dealIn,
  followsBreak,
  isStuck,
  MAX_AUTOPLAY_CHANNELS,
  nextWordAt,
  runGoesOn,
  type Setback,
} from '../rules/autoplay.js';
import type { Frame } from '../rules/deal.js';
import { awaitsPlayers, putAway } from '../rules/endings.js';
import { isRefusal } from '../rules/refusal.js';
import { channelSlot, isHosted, NO_OPTIONS, openRound, revise, type Round } from '../rules/round.js';
import { autoplayFrames } from './views/autoplay.js';

export const autoplayDealer = (games: Games): Dealer => ({
  async frameOf(_dealId, round) {
    if (round.status === 'open') return autoplayFrames(sentencesFor(round)).open();
    return { ...(await outlookAfter(games, round)), hidesTotals: followsBreak(round) };
  },
});

/** What an ending says of the next word. */
async function outlookAfter(games: Games, round: Round): Promise<Frame> {
  const frames = autoplayFrames(sentencesFor(round));
  const autoplay = await games.store.autoplays.find(round.channelId);
  if (autoplay?.isPaused) return frames.paused();
  // Where no word can be promised, the ending is an ordinary one, with Play again.
  if (!autoplay || isStuck(autoplay) || (await channelGate(games, autoplay))) return {};
  if (round.setAside) return frames.whenFree();
  return games.now() < nextWordAt(round) ? frames.nextAt(nextWordAt(round)) : frames.movedOn();
}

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
    await endCountdown(app, autoplay);
    const holder = await holderOf(app, channelSlot(channelId), app.now());
    if (holder && isDeal(holder)) return movableAt(app, holder);
    if (holder && (holder.deal?.dealer !== AUTOPLAY_DEALER || holder.messageId)) return null;
    // An event that is waiting for the channel goes first.
    if (await waiters.hasOther(channelId, 'autoplay')) return null;
    if (!app.isConnected()) return app.now() + WAIT_FOR_DISCORD_MS;
    if (!app.hasBot(placeId)) return stopFor(app, autoplay, 'no-bot');
    if (await channelGate(app, autoplay)) return stopFor(app, autoplay, 'elsewhere');
    return holder ? show(app, autoplay, holder) : deal(app, autoplay);
  });

async function redraw(games: Games, round: Round, dueAt: number): Promise<void> {
  // A message is only redrawn for a newer version of its round.
  await changeRound(games, round, byBot(games.now()), (current) => revise(current, { setAside: current.setAside }));
  await games.store.jobs.schedule({ kind: 'redraw', subject: round.id, placeId: round.placeId, dueAt });
}

/** Discord would go on counting past the time that the last ending gave for the next word. */
async function endCountdown(games: Games, autoplay: Autoplay): Promise<void> {
  const last = await games.store.autoplays.lastRound(autoplay.channelId, { isPosted: true });
  if (last && last.status !== 'open' && !last.setAside && !isStuck(autoplay))
    await redraw(games, last, Math.max(games.now(), nextWordAt(last)));
}

/** The last ending has promised a next word, and must take that back if none is coming. */
async function redrawLastBoard(games: Games, { channelId }: Autoplay): Promise<void> {
  const last = await games.store.autoplays.lastRound(channelId, { isPosted: true });
  if (last) await redraw(games, last, games.now());
}

/** Nothing is tried again until a game there ends, or a manager steps in. */
async function stopFor(app: App, autoplay: Autoplay, obstacle: Setback): Promise<null> {
  await app.store.autoplays.record(autoplay.channelId, { obstacle, sentFor: null, sentAt: null });
  if (!isStuck(autoplay)) await redrawLastBoard(app, autoplay);
  return null;
}

/** A word that made room for a contest comes back first. Otherwise a race, finished at once, would skip any word. */
async function deal(app: App, autoplay: Autoplay): Promise<number | null> {
  const { autoplays, rounds } = app.store;
  const { placeId, channelId, mode } = autoplay;
  const now = app.now();
  const inSlot = <T>(work: () => Promise<T>) => app.locks.hold('slot', channelSlot(channelId), work);
  const last = await autoplays.lastRound(channelId);
  const previous = last && (await roundAt(app, last.id, now));
  if (previous?.status === 'open') {
    const round = await inSlot(() => rounds.bringBack(previous, now));
    return round ? show(app, { ...autoplay, sentFor: null }, round) : now;
  }

  const chosen = await drawFor(app, autoplay);
  const drawn = isRefusal(chosen) ? await drawFor(app, { ...autoplay, category: null }) : chosen;
  if (isRefusal(drawn)) return stopFor(app, autoplay, 'no-words');
  const obstacle = isRefusal(chosen) ? 'topic' : null;
  if (obstacle !== autoplay.obstacle) await autoplays.record(channelId, { obstacle });
  const series = { ...following(previous && runGoesOn(previous, now) ? previous : null), deal: dealIn(channelId) };
  const origin = { id: newId(now), starterId: null, placeId, channelId, mode };
  const round = openRound({ ...origin, ...drawn.word, ...series, source: 'pool', options: drawn.options }, now);
  // If another game was quicker to the channel, the job runs again and finds it there.
  return (await inSlot(() => rounds.create(round))) ? show(app, { ...autoplay, obstacle }, round) : now;
}

/** A round whose board is refused stays, and `/hangman` shows it. */
async function show(app: App, autoplay: Autoplay, round: Round): Promise<null> {
  const { autoplays } = app.store;
  const { channelId } = autoplay;
  const board = boardOf(app, round);
  const sent = await postOnce(app, {
    channelId,
    key: `autoplay:${round.id}:${round.startedAt}`,
    message: await board.draw(),
    triedAt: autoplay.sentFor === round.id ? autoplay.sentAt : null,
    recordTry: (sentAt) => autoplays.record(channelId, { sentFor: round.id, sentAt }),
    findBy: round.id,
  });
  if ('obstacle' in sent) {
    if (sent.obstacle !== 'gone') return stopFor(app, autoplay, sent.obstacle);
    await halt(app, autoplay, 'off', app.now());
    return null;
  }
  if ('id' in sent) await takeOver(app, board, sent.id);
  await autoplays.record(channelId, { sentFor: null, sentAt: null, ...(isStuck(autoplay) && { obstacle: null }) });
  return null;
}

/** Puts a round away, if it is still open and `isUnused`. */
async function clear(games: Games, round: Round | null, at: number, isUnused: (round: Round) => boolean) {
  if (!round) return;
  await changeRound(games, round, byBot(at), (current) =>
    current.status === 'open' && isUnused(current) ? putAway(current, at) : null,
  );
}

/** Turns it on, changes it or resumes it. A word that nobody is playing makes room. False if there are too many. */
export const startAutoplay = (games: Games, choice: AutoplayChoice, at: number): Promise<boolean> =>
  inTurn(games, choice.placeId, async () => {
    const { autoplays, rounds } = games.store;
    const others = (await autoplays.ofPlace(choice.placeId)).filter(({ channelId }) => channelId !== choice.channelId);
    if (others.length >= MAX_AUTOPLAY_CHANNELS) return false;
    await clear(games, await autoplays.lastRound(choice.channelId), at, awaitsPlayers);
    const holder = await rounds.inSlot(channelSlot(choice.channelId));
    if (holder && !isHosted(holder)) await makeWay(games, holder, at);
    await autoplays.start(choice, at);
    return true;
  });

/** A word that is being played goes on to its end. One that waits, for a player or for the channel, is put away. */
async function halt(games: Games, autoplay: Autoplay, how: 'pause' | 'off', at: number): Promise<void> {
  const { autoplays } = games.store;
  const { channelId } = autoplay;
  await (how === 'pause' ? autoplays.record(channelId, { isPaused: true }) : autoplays.remove(channelId, at));
  await clear(games, await autoplays.lastRound(channelId), at, (round) => round.setAside || awaitsPlayers(round));
}

export const stopAutoplay = (games: Games, autoplay: Autoplay, how: 'pause' | 'off', at: number) =>
  inTurn(games, autoplay.placeId, async () => {
    await halt(games, autoplay, how, at);
    await redrawLastBoard(games, autoplay);
  });

/** A deleted channel must not keep one of a server's few places. */
export async function forgetChannel(games: Games, channelId: string): Promise<void> {
  const autoplay = await games.store.autoplays.find(channelId);
  if (autoplay) await inTurn(games, autoplay.placeId, () => halt(games, autoplay, 'off', games.now()));
}
