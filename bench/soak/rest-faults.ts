// Makes Discord's REST API misbehave.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Random } from '../../src/rules/random.js';
import { ACKNOWLEDGE_WITHIN_MS } from '../../src/sandbox/discord/exchange.js';
import type { Intercept, Request } from '../../src/sandbox/discord/rest.js';
import { faults, type LoopbackDiscord } from '../../src/sandbox/index.js';
import { shuffledCycle } from './choices.js';
import type { Tally } from './report.js';

const SLOWEST_MS = 200;
const REFUSALS = { '5xx': faults.serverError, '429': faults.rateLimited(0.05), '403': faults.forbidden };
/** A start that Discord refuses ends the process by design, so only the routes of play are touched. */
const ROUTES: readonly Request['route'][] = ['callback', 'follow-up', 'token-message', 'channel-message'];
const TREATMENTS = [
  ['fine', 147],
  ['slow', 40],
  ['5xx', 3],
  ['429', 3],
  ['403', 3],
  ['lost', 3],
  ['late', 1],
] as const;

export function restFaults(discord: LoopbackDiscord, tally: Tally, random: Random): Intercept {
  const nextTreatment = shuffledCycle(TREATMENTS, random);
  /** For each board, the latest reply to have landed on it, in the order that the bot sent them. */
  const landed = new Map<string, number>();
  let sent = 0;

  function noteLanding({ route, path }: Request, order: number): void {
    const token = route === 'callback' ? path.split('/')[3] : undefined;
    const boardId = token && discord.exchanges.get(token)?.action.source?.id;
    if (!boardId) return;
    if (order < (landed.get(boardId) ?? 0)) tally.add('overtaken replies');
    else landed.set(boardId, order);
  }

  return async (request, apply) => {
    if (!ROUTES.includes(request.route)) return undefined;
    const order = ++sent;
    const treatment = nextTreatment();
    switch (treatment) {
      case '5xx':
      case '429':
      case '403':
        tally.add(treatment);
        return REFUSALS[treatment];
      case 'lost':
        apply();
        tally.add('lost answers');
        return random() < 0.5 ? 'reset' : faults.serverError;
      case 'late':
        await sleep(ACKNOWLEDGE_WITHIN_MS);
        tally.add('late replies');
        return undefined;
      case 'slow':
      case 'fine':
        if (treatment === 'slow') await sleep(random() * SLOWEST_MS);
        noteLanding(request, order);
        return undefined;
    }
  };
}
