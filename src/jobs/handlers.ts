// What each kind of job does.
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { App } from '../boards/app.js';
import { showEnding } from '../boards/posting.js';
import { settleStage } from '../play/contests.js';
import { settleRound } from '../play/rounds.js';
import { findSession } from '../play/sessions.js';
import { EXPIRY_MS } from '../rules/endings.js';
import type { Job, JobKind } from '../store/jobs.js';

const SHOW_AGAIN_MS = 60_000;
const EXPIRE_EVERY_MS = 10 * 60_000;
const EXPIRE_AT_ONCE = 100;

/** Each gives the time at which its job is due again, or null. A job may run twice if its process dies. */
export const HANDLERS: Record<JobKind, (app: App, job: Job) => Promise<number | null>> = {
  async 'close-stage'(app, { subject }) {
    const stage = await settleStage(app, subject, app.now());
    return stage?.status === 'open' ? stage.deadline : null;
  },

  async 'show-ending'(app, { subject }) {
    const session = await findSession(app, subject);
    return !session || (await showEnding(app, session)) ? null : app.now() + SHOW_AGAIN_MS;
  },

  async 'erase-place'(app, { subject }) {
    if (app.hasBot(subject)) return null;
    await app.store.personal.erasePlace(subject);
    app.log.info({ server: subject }, 'Deleted the data of a place that is no longer in use');
    return null;
  },

  async expire(app) {
    const now = app.now();
    await app.store.personal.dropTries(now);
    const idle = await app.store.rounds.idleSince(now - EXPIRY_MS, EXPIRE_AT_ONCE);
    let ended = 0;
    for (const id of idle) {
      await settleRound(app, id, now).then(
        () => ended++,
        (err: unknown) => app.log.error({ err, round: id }, 'A round could not be ended'),
      );
      // SQLite answers without yielding, so the players have to be let in.
      await nextTurn();
    }
    return idle.length === EXPIRE_AT_ONCE && ended > 0 ? now : now + EXPIRE_EVERY_MS;
  },
};

/** The jobs that always exist. Each start stores those that are missing. */
export const STANDING_JOBS: readonly Job[] = [{ kind: 'expire', subject: '', placeId: null, dueAt: 0 }];
