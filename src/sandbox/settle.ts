import type { LoopbackDiscord } from './discord/loopback.js';

const IDLE_MS = 200;
const MOSTLY_IDLE = 0.1;
const MOST_LOOKS = 15;

/**
 * Waits for work that answers no interaction, such as a job that fell due. The bot runs in this process and may read
 * its store for a while before its first request, so the process must be idle as well as the loopback.
 */
export async function settle(discord: LoopbackDiscord): Promise<void> {
  for (let look = 0; look < MOST_LOOKS; look++) {
    const before = performance.eventLoopUtilization();
    await discord.quiet(IDLE_MS);
    if (performance.eventLoopUtilization(before).utilization < MOSTLY_IDLE) return;
  }
}
