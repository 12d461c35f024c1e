// The only background work on the store. All of it is safe to run twice.
import { setImmediate } from 'node:timers/promises';
import { NO_SERVER } from '../discord/actor.js';
import { EXPIRY_MS } from '../rules/endings.js';
import { settle } from './advance.js';
import type { App } from './app.js';
import { closeOnTime } from './boards.js';

const SWEEP_EVERY_MS = 60 * 60_000;
const KEPT_AFTER_REMOVAL_MS = 30 * 24 * 60 * 60_000;

export interface Presence {
  /** Whether the server belongs to this process's shards. Each process sweeps only its own. */
  readonly owns: (guildId: string) => boolean;
  /** Whether the bot is a member of it. A server in an outage still counts. */
  readonly isIn: (guildId: string) => boolean;
  readonly isConnected: () => boolean;
}

/** Sweeps now, and then every hour. */
export function keepSweeping(app: App, presence: Presence, delay = 0): void {
  app.timers.after('sweep', delay, async () => {
    keepSweeping(app, presence, SWEEP_EVERY_MS);
    await endOverdueRounds(app, presence);
    await purgeRemovedServers(app, presence);
  });
}

async function endOverdueRounds(app: App, { owns }: Presence): Promise<void> {
  const { rounds } = app.store;
  for (const race of await rounds.openRaces()) if (owns(race.guildId)) closeOnTime(app, race);
  for (const { id, guildId } of await rounds.idleSince(app.now() - EXPIRY_MS)) {
    if (app.timers.stopped) return;
    if (owns(guildId)) await settle(app, id);
    // SQLite answers without yielding, so a long sweep has to let the players in.
    await setImmediate();
  }
}

/** Also catches up on the removals and returns that happened while the bot was off. */
async function purgeRemovedServers(app: App, { owns, isIn, isConnected }: Presence): Promise<void> {
  const { servers } = app.store;
  for (const { id, removedAt } of await servers.all()) {
    if (app.timers.stopped || !isConnected()) return;
    if (id === NO_SERVER || !owns(id)) continue;
    if (isIn(id)) {
      if (removedAt) await servers.markPresent(id);
    } else if (!removedAt) {
      await servers.markRemoved(id, app.now());
    } else if (app.now() - removedAt.getTime() >= KEPT_AFTER_REMOVAL_MS) {
      await app.store.eraseServer(id);
      app.log.info({ server: id }, 'Deleted the data of a server that removed the bot');
    }
  }
}
