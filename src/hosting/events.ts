// Announces a weekly event, opens it, and notes whether anyone came.
import type { App } from '../boards/app.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../boards/post-once.js';
import { openContest, theBot } from '../contests/start.js';
import { ENGLISH, sentencesIn } from '../languages/language.js';
import { movableAt } from '../play/slots.js';
import type { Contest } from '../rules/contests/contest.js';
import { expectsWord } from '../rules/contests/pace.js';
import { isOpen, stageIdAt } from '../rules/contests/stage.js';
import { isRefusal } from '../rules/refusal.js';
import { NO_OPTIONS } from '../rules/round.js';
import {
  contestIdOf,
  EVENT_WORD_SECONDS,
  EVENT_WORDS,
  isAtSameTime,
  isPaused,
  nextOccurrence,
  NOTICE_AHEAD_MS,
  type Occurrence,
  type WeeklyEvent,
} from '../rules/weekly-event.js';
import { eventNotice } from './views/event-notice.js';

/** How often it looks while it waits for its channel, or for its contest to end. */
const LOOK_EVERY_MS = 60_000;

const CONTESTS_BY_KIND = {
  match: { kind: 'race', options: { ...NO_OPTIONS, rounds: EVENT_WORDS, seconds: EVENT_WORD_SECONDS } },
  tournament: { kind: 'tournament', options: NO_OPTIONS },
} as const;

const waiterOf = ({ id, placeId, channelId }: WeeklyEvent) =>
  ({ kind: 'weekly-event', subject: id, placeId, channelId, afterMs: 0 }) as const;

/** Whatever stood back for the event may have its channel again. */
export const stopWaiting = (app: App, event: WeeklyEvent): Promise<void> =>
  app.store.waiters.remove(waiterOf(event), app.now());

/** Does whatever is due. Gives the time at which to look again, or null for an event that is paused or gone. */
export async function runEvent(app: App, eventId: string): Promise<number | null> {
  const { events, places } = app.store;
  const event = await events.find(eventId);
  if (!event) return null;
  const now = app.now();
  const next = nextOccurrence(event, now, (await places.settings(event.placeId)).timeZone);
  if (now < next.at || isPaused(event)) await stopWaiting(app, event);

  if (event.runningId && (await noteTurnout(app, event, event.runningId))) return now;
  if (isPaused(event)) return null;
  const lookAt = event.runningId ? now + LOOK_EVERY_MS : Infinity;
  const noticeAt = next.at - NOTICE_AHEAD_MS;
  if (now < noticeAt) return Math.min(noticeAt, lookAt);
  if (!app.isConnected()) return now + WAIT_FOR_DISCORD_MS;

  await announce(app, event, next);
  if (now < next.at) return Math.min(next.at, lookAt);
  return app.locks.hold('events', event.placeId, async () => {
    // A manager may have changed it while the notice was on its way.
    const current = await events.find(eventId);
    return current && (isAtSameTime(current, event) ? open(app, current, next) : now);
  });
}

/** Notes whether anyone came, or gives false while its contest runs. One whose card was refused has no stages, so nobody did. */
async function noteTurnout({ store }: App, event: WeeklyEvent, contestId: string): Promise<boolean> {
  const stages = await store.stages.ofContest(contestId);
  if (stages.some((stage) => isOpen(stage) || expectsWord(stage))) return false;
  // A word that was cancelled has no count of its entrants, only their rounds.
  const finished = await Promise.all(stages.map(({ id }) => store.entrants.countFinished(id)));
  const anyoneCame = finished.some(Boolean) || stages.some(({ entrants, seats }) => entrants + seats.length > 0);
  await store.events.record(event.id, { runningId: null, emptyWeeks: anyoneCame ? 0 : event.emptyWeeks + 1 });
  return true;
}

/** Posts one notice for each start. If the bot was away when it was due, it goes out late, so that the role still hears. */
async function announce(app: App, event: WeeklyEvent, { at }: Occurrence): Promise<void> {
  const { events, places } = app.store;
  const { id, placeId, channelId, noticedFor, sentAt } = event;
  const isTried = noticedFor === at;
  if ((isTried && sentAt === null) || !app.hasBot(placeId)) return;
  const t = sentencesIn((await places.settings(placeId)).language ?? ENGLISH);
  const sent = await postOnce(app, {
    channelId,
    key: `notice:${id}:${at}`,
    message: eventNotice(t, await app.roles.withoutLostRole(event), at),
    triedAt: isTried ? sentAt : null,
    recordTry: (now) => events.record(id, { noticedFor: at, sentAt: now }),
  });
  if ('unconfirmed' in sent) return;
  await events.record(id, { sentAt: null, obstacle: 'obstacle' in sent ? sent.obstacle : null });
}

/** Opens it, or waits for its channel. Gives the time at which to look again. */
async function open(app: App, event: WeeklyEvent, occurrence: Occurrence): Promise<number> {
  const { events, stages, waiters } = app.store;
  const [contestId, now] = [contestIdOf(event, occurrence), app.now()];
  if (!app.hasBot(event.placeId)) await events.record(event.id, { obstacle: 'no-bot' });
  else if (!(await stages.find(stageIdAt(contestId, 1)))) {
    await waiters.add(waiterOf(event));
    const started = await start(app, event, contestId);
    if ('running' in started) {
      await events.record(event.id, { waitedAt: now });
      const movesAt = (await movableAt(app, started.running)) ?? Infinity;
      return Math.max(now + 1000, Math.min(movesAt, now + LOOK_EVERY_MS));
    }
  }
  await events.record(event.id, { lastDay: occurrence.day, runningId: contestId, waitedAt: null });
  return now;
}

/** If its category has gone, it plays the server's usual words. */
async function start(app: App, { id, placeId, channelId, kind, category }: WeeklyEvent, contestId: string) {
  const { kind: contestKind, options } = CONTESTS_BY_KIND[kind];
  const on = (wanted: string | null) => {
    const contest: Contest = {
      id: contestId,
      kind: contestKind,
      hostId: null,
      eventId: id,
      options: { ...options, category: wanted },
    };
    return openContest(app, { ...theBot(placeId, app.now()), channelId }, contest);
  };
  const started = await on(category);
  return isRefusal(started) && category ? on(null) : started;
}
