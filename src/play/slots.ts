// Putting a round in its slot.
import { randomBytes } from 'node:crypto';
import { lapse } from '../rules/endings.js';
import type { Round } from '../rules/round.js';
import { slotOf } from '../rules/slots.js';
import { settle } from './advance.js';
import type { App } from './app.js';

/** The time comes first, which keeps new rows together in the index. */
export const newRoundId = (now: number): string => now.toString(36) + randomBytes(6).toString('hex');

/** Places a round in the chain of the one whose Play again was tapped. */
export const following = (previous: Round | null): Partial<Round> =>
  previous ? { seriesId: previous.seriesId, position: previous.position + 1 } : {};

/** The round that holds a slot. One whose time is up is ended first, which may free the slot. */
export async function holderOf(app: App, slot: string): Promise<Round | null> {
  const round = await app.store.rounds.inSlot(slot);
  if (!round || !lapse(round, app.now())) return round;
  await settle(app, round.id);
  return app.store.rounds.inSlot(slot);
}

/** Stores a new round and gives it back, or gives the round that already has its slot or its id. */
export async function claim(app: App, round: Round): Promise<Round> {
  const slot = slotOf(round);
  while (!(await app.store.rounds.create(round))) {
    const rival = (slot === null ? null : await holderOf(app, slot)) ?? (await app.store.rounds.find(round.id));
    if (rival) return rival;
  }
  return round;
}
