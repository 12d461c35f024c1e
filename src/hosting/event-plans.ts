// Keeps a server's list of weekly events.
import type { App } from '../boards/app.js';
import { newId } from '../play/start.js';
import { type EventPlan, isAtSameTime, MAX_EVENTS, type WeeklyEvent } from '../rules/weekly-event.js';
import { stopWaiting } from './events.js';

async function drop(app: App, event: WeeklyEvent): Promise<void> {
  await stopWaiting(app, event);
  await app.store.events.remove(event.id);
}

/** A contest that it has opened plays on. */
export const removeEvent = (app: App, event: WeeklyEvent): Promise<void> =>
  app.locks.hold('events', event.placeId, () => drop(app, event));

/** Changes an event, or with no id adds one. It replaces any other at that time in that channel. Null if there are too many. */
export function planEvent(app: App, placeId: string, id: string | null, plan: EventPlan): Promise<WeeklyEvent | null> {
  const { events } = app.store;
  return app.locks.hold('events', placeId, async () => {
    const all = await events.of(placeId);
    const named = all.find((one) => one.id === id);
    const twin = all.find((one) => isAtSameTime(one, plan) && one.channelId === plan.channelId);
    const before = twin ?? named;
    if (!before && all.length >= MAX_EVENTS) return null;
    if (named && named !== before) await drop(app, named);
    if (before && !twin) await stopWaiting(app, before);
    const key = before ?? { id: newId(app.now()), placeId };
    return events.choose(key, plan, app.now(), !before || !isAtSameTime(before, plan));
  });
}
