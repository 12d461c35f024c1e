// Erases a person. The data goes at once, from whichever process they asked. What is cached or shown in a place is then
// put right by a job, on the process that serves that place.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../boards/app.js';
import { blankingJob } from '../boards/erased.js';
import { DAY_MS, dayAt, nextMidnight } from '../rules/calendar.js';
import { dealtId } from '../rules/deal.js';
import { keptUntil } from '../rules/homework.js';
import { type Round, slotOf } from '../rules/round.js';
import type { Job } from '../store/jobs.js';

/** Longer than an erasure takes. If one is cut short, its jobs run after this. */
const BACKSTOP_MS = 30_000;

type Untimed = Omit<Job, 'dueAt'>;

/** The job is stored first, so an erasure that a crash or an outage cuts short is finished later. */
export async function eraseSurely(app: App, userId: string): Promise<void> {
  const { jobs } = app.store;
  await jobs.schedule({ kind: 'erase-person', subject: userId, placeId: null, dueAt: app.now() + BACKSTOP_MS });
  await erase(app, userId);
  await jobs.cancel('erase-person', [userId]);
}

/** It is safe to repeat. */
export async function erase(app: App, userId: string): Promise<void> {
  const { personal, jobs } = app.store;
  const own = await personal.recentOf(userId, app.now() - 2 * DAY_MS);
  await keepTries(app, userId, own);
  const afterwards = await jobsAfter(app, userId, own);
  const scheduleAll = async (dueAt: number): Promise<void> => {
    for (const job of afterwards) await jobs.schedule({ ...job, dueAt });
  };
  // A repeat could not work these out from what is left, so they are stored before anything is deleted.
  await scheduleAll(app.now() + 2 * BACKSTOP_MS);
  // A file that is being read would otherwise become a deck afterwards.
  await app.locks.hold('learner', userId, () => personal.erasePerson(userId, app.now()));
  await scheduleAll(app.now());
}

/** An erasure must not buy a second try at a word that is still in play, so a cooldown stands in for the first. */
async function keepTries({ store, keyedHash, now }: App, userId: string, own: readonly Round[]): Promise<void> {
  const { cooldowns, homework, places, stages } = store;
  for (const { id, deadline } of await stages.dealtTo(userId))
    await cooldowns.set(keyedHash(dealtId(id, userId)), deadline);
  for (const begun of await homework.begunBy(userId))
    if (!begun.isClosed) await cooldowns.set(keyedHash(dealtId(begun.id, userId)), keptUntil(begun));
  for (const round of own) {
    const slot = slotOf(round);
    if (round.source !== 'day' || !slot) continue;
    const { timeZone } = await places.settings(round.placeId);
    if (round.day >= dayAt(now(), timeZone)) await cooldowns.set(keyedHash(slot), nextMidnight(now(), timeZone));
    await nextTurn();
  }
}

async function jobsAfter({ store }: App, userId: string, own: readonly Round[]): Promise<Untimed[]> {
  const { champions, homework, members, stages, rounds } = store;
  const seated = (await stages.seating(userId)).map(({ placeId }) => placeId);
  const placeIds = new Set([...(await members.placesOf(userId)), ...seated]);
  const jobs: Untimed[] = [...placeIds].map((placeId) => ({ kind: 'after-erasure', subject: placeId, placeId }));
  for (const round of own.filter(({ status }) => status === 'open'))
    jobs.push(blankingJob(round, await rounds.olderBoards(round.id)));
  for (const placeId of await champions.placesCrowning(userId))
    jobs.push({ kind: 'champion', subject: placeId, placeId });
  for (const { id, placeId } of await homework.begunBy(userId))
    jobs.push({ kind: 'homework-card', subject: id, placeId });
  // A word that was meant for them is now open to all, and its board has to say so.
  for (const { id, placeId } of await rounds.addressedTo(userId)) jobs.push({ kind: 'redraw', subject: id, placeId });
  return jobs;
}
