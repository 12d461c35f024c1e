// What each kind of job does, and in which lane.
import type { App } from '../boards/app.js';
import { showAsItStands } from '../boards/display.js';
import { blankBoards } from '../boards/erased.js';
import { findBoard } from '../boards/posting.js';
import { repost } from '../boards/typed.js';
import { callPlayers } from '../contests/calls.js';
import { showCard, showErasure, showStage } from '../contests/cards.js';
import { stageAt } from '../contests/stages.js';
import { erase } from '../erasure/erase.js';
import { keepPlaying } from '../hosting/autoplay.js';
import { honourChampions } from '../hosting/champion.js';
import { sendDailyPost } from '../hosting/daily-post.js';
import { runEvent } from '../hosting/events.js';
import { greet } from '../hosting/greeting.js';
import { goOn, postCard } from '../hosting/matches.js';
import { dropIfUnused } from '../learning/decks.js';
import { remindClass, showHomework } from '../learning/homework/posts.js';
import { countVotes } from '../play/votes.js';
import { DAY_MS } from '../rules/calendar.js';
import { isOpen } from '../rules/contests/stage.js';
import type { Job, JobKind } from '../store/jobs.js';
import type { Lane } from './runner.js';

/** Each gives the time at which its job is due again, or null. One that throws is tried again, and any may run twice. */
export const HANDLERS: Record<JobKind, (app: App, job: Job) => Promise<number | null>> = {
  async 'close-stage'(app, { subject }) {
    const stage = await stageAt(app, subject, app.now());
    return stage && isOpen(stage) ? stage.deadline : null;
  },

  async 'count-votes'(app, { subject, placeId, dueAt }) {
    const round = await countVotes(app, subject, app.now());
    // An ending is stored with its own redraw.
    if (round?.status !== 'open') return null;
    await app.store.jobs.schedule({ kind: 'redraw', subject, placeId, dueAt });
    return round.countAt;
  },

  async 'after-erasure'(app, { subject }) {
    app.store.forgetCaches();
    app.unusedClues.clear();
    await app.store.waiters.wakeAll(subject, app.now());
    await showErasure(app, subject);
    return null;
  },

  async redraw(app, { subject }) {
    const board = await findBoard(app, subject);
    const stage = board ? null : await app.store.stages.find(subject);
    return doneIf(board ? await showAsItStands(app, board) : !stage || (await showStage(app, stage)));
  },

  repost: async (app, { subject }) => doneIf(await repost(app, subject)),

  'blank-boards': async (app, job) => doneIf(await blankBoards(app, job)),

  'call-players': async (app, { subject }) => doneIf(await callPlayers(app, subject)),

  autoplay: (app, { placeId, subject }) => keepPlaying(app, placeId ?? '', subject),

  'next-word': (app, { subject }) => goOn(app, subject),

  'post-card': (app, { subject }) => postCard(app, subject),

  'redraw-card': async (app, { subject }) => doneIf(await showCard(app, subject)),

  'weekly-event': (app, { subject }) => runEvent(app, subject),

  greet: async (app, job) => doneIf(await greet(app, job)),

  'daily-post': (app, { subject }) => sendDailyPost(app, subject),

  champion: (app, { subject }) => honourChampions(app, subject),

  'homework-card': async (app, { subject }) => doneIf(await showHomework(app, subject)),

  'homework-reminder': (app, { subject }) => remindClass(app, subject),

  async 'drop-homework'(app, { subject, placeId }) {
    await app.store.homework.remove(subject, placeId ?? '');
    return null;
  },

  'drop-deck': (app, { subject }) => dropIfUnused(app, subject),

  async 'drop-upload'(app, { subject }) {
    await app.store.uploads.remove([subject]);
    return null;
  },

  async 'drop-feedback'(app, { subject }) {
    await app.store.feedback.remove(subject);
    return null;
  },

  async 'erase-place'(app, { subject }) {
    if (app.hasBot(subject)) return null;
    await app.store.personal.erasePlace(subject);
    app.log.info({ server: subject }, 'Deleted the data of a place that is no longer in use');
    return null;
  },

  async 'erase-person'(app, { subject }) {
    await erase(app, subject);
    return null;
  },
};

function doneIf(isDelivered: boolean): null {
  if (!isDelivered) throw new Error('Discord did not take the message');
  return null;
}

const SHOWING = {
  kinds: ['redraw', 'repost', 'blank-boards', 'call-players', 'post-card', 'redraw-card', 'homework-card', 'greet'],
  atOnce: 100,
  restMs: null,
} as const;

// Discord allows 50 requests a second, and bans an address for 10,000 refusals in ten minutes. So the lanes that can
// have thousands of messages waiting, and all refused, are paced.
export const LANES: readonly Lane[] = [
  // These decide games, and never wait for Discord.
  {
    kinds: ['close-stage', 'next-word', 'count-votes', 'after-erasure'],
    atOnce: 8,
    perSecond: Infinity,
    restMs: DAY_MS,
  },
  { ...SHOWING, takes: 'fresh', perSecond: Infinity },
  { ...SHOWING, takes: 'backlog', perSecond: 25 },
  { kinds: ['autoplay'], atOnce: 100, perSecond: 5, restMs: DAY_MS / 2 },
  { kinds: ['daily-post', 'weekly-event', 'homework-reminder'], atOnce: 100, perSecond: 15, restMs: DAY_MS / 2 },
  // Each takes about eight requests.
  { kinds: ['champion'], atOnce: 20, perSecond: 2, restMs: DAY_MS / 2 },
  {
    kinds: ['erase-place', 'erase-person', 'drop-upload', 'drop-feedback', 'drop-homework', 'drop-deck'],
    atOnce: 2,
    perSecond: Infinity,
    restMs: DAY_MS,
  },
];
