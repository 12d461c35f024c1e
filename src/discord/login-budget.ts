import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewaySessionStartLimit } from 'discord.js';
import type { Logger } from 'pino';

const PLENTY = 100;
/** Kept back for the reconnections of a bot that is running. */
const RESERVE = 5;

/**
 * How many milliseconds to wait before logging in. Discord resets the token of a bot that uses up its daily logins, one
 * for each shard. The wait starts at seconds and grows as they run out; the last start waits for the new allowance.
 */
export function loginDelay({ remaining, reset_after }: APIGatewaySessionStartLimit, shards: number): number {
  const startsLeft = Math.floor((remaining - RESERVE) / shards);
  if (startsLeft < 1) return reset_after;
  return remaining >= PLENTY ? 0 : Math.ceil(reset_after / startsLeft ** 2);
}

export async function waitForLoginBudget(
  limit: APIGatewaySessionStartLimit,
  shards: number,
  log: Logger,
): Promise<void> {
  const delay = loginDelay(limit, shards);
  if (delay === 0) return;
  const { remaining } = limit;
  log.warn(
    { remaining },
    `Only ${remaining} of today's logins remain, and Discord resets the token when they run out: waiting ${Math.ceil(delay / 1000)} s before logging in`,
  );
  await sleep(delay);
}
