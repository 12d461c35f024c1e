import { setTimeout as sleep } from 'node:timers/promises';
import {
  Routes,
  SimpleIdentifyThrottler,
  type APIGatewaySessionStartLimit as Limit,
  type IIdentifyThrottler,
  type REST,
  type RESTGetAPIGatewayBotResult,
} from 'discord.js';
import pLimit from 'p-limit';
import type { Logger } from 'pino';
import { ask } from './api.js';

const PLENTY = 100;
/** A start leaves some logins for the bot once it is running, and that leaves the last one. */
const KEPT_BY_START = 5;
const KEPT_BY_RELOGIN = 1;

/**
 * How many milliseconds to wait before logging in. Discord resets the token of a bot that uses up its daily logins, one
 * for each shard. The wait starts at seconds and grows as they run out; the last start waits for the new allowance.
 */
export function loginDelay({ remaining, reset_after }: Limit, shards: number, kept = KEPT_BY_START): number {
  const startsLeft = Math.floor((remaining - kept) / shards);
  if (startsLeft < 1) return reset_after;
  return remaining >= PLENTY ? 0 : Math.ceil(reset_after / startsLeft ** 2);
}

export const reloginDelay = (limit: Limit): number => loginDelay(limit, 1, KEPT_BY_RELOGIN);

/** Holds every login of this process to the daily budget. discord.js alone logs in again as often as it is thrown out. */
export class LoginBudget implements IIdentifyThrottler {
  readonly #spacing: IIdentifyThrottler;
  readonly #loggedIn = new Set<number>();
  readonly #inTurn = pLimit(1);
  /** Outlives a connection, since Discord may close one that waits, and the wait would start over for ever. */
  #dueAt: number | undefined;

  constructor(
    private limit: Limit,
    private readonly rest: REST,
    private readonly log: Logger,
  ) {
    this.#spacing = new SimpleIdentifyThrottler(limit.max_concurrency);
  }

  /** Covers the first login of each shard. */
  async waitToStart(shards: number): Promise<void> {
    const delay = this.#announce(loginDelay(this.limit, shards));
    if (delay > 0) await sleep(delay);
  }

  async waitForIdentify(shardId: number, signal: AbortSignal): Promise<void> {
    if (!this.#loggedIn.has(shardId)) return this.#spend(shardId, signal);
    // One at a time, so that each shard sees what the others have spent.
    await this.#inTurn(async () => {
      signal.throwIfAborted();
      this.#dueAt ??= await this.#nextDue();
      await sleep(Math.max(0, this.#dueAt - performance.now()), undefined, { signal });
      await this.#spend(shardId, signal);
      this.#dueAt = undefined;
    });
  }

  async #nextDue(): Promise<number> {
    // Other processes spend from the same budget. While Discord cannot be asked, our own count must do.
    const gateway = await ask<RESTGetAPIGatewayBotResult>(this.rest, Routes.gatewayBot()).catch(() => undefined);
    this.limit = gateway?.session_start_limit ?? this.limit;
    return performance.now() + this.#announce(reloginDelay(this.limit));
  }

  async #spend(shardId: number, signal: AbortSignal): Promise<void> {
    await this.#spacing.waitForIdentify(shardId, signal);
    signal.throwIfAborted();
    this.#loggedIn.add(shardId);
    this.limit = { ...this.limit, remaining: Math.max(0, this.limit.remaining - 1) };
  }

  #announce(delay: number): number {
    const { remaining } = this.limit;
    if (delay > 0) {
      this.log.warn(
        { remaining },
        `Only ${remaining} of today's logins remain, and Discord resets the token when they run out: waiting ${Math.ceil(delay / 1000)} s before logging in`,
      );
    }
    return delay;
  }
}
