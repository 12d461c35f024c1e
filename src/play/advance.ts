// The one way in which a stored round changes.
import { dayAt } from '../rules/calendar.js';
import { lapse, type Step } from '../rules/endings.js';
import { endRacers, familyOf } from '../rules/race.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { guessersOf, type Round } from '../rules/round.js';
import { resultsOf } from '../rules/scoring.js';
import type { Credit, Payout } from '../store/results.js';
import { StaleRound } from '../store/rounds.js';
import type { App } from './app.js';

export type Rule = (round: Round) => Step | Refusal | Promise<Step | Refusal>;

export interface Advanced {
  readonly round: Round;
  readonly refusal: Refusal | null;
  /** Present when this very step was stored. */
  readonly credits?: Credit[];
}

/** A race shares one lock with its racers' boards, so nobody joins or guesses while it closes. */
export const withLock = <T>(app: App, roundId: string, work: () => Promise<T>): Promise<T> =>
  app.locks.hold(familyOf(roundId), work);

/** Applies a rule to a round and stores the outcome. Null if there is no such round. */
export function advance(app: App, roundId: string, rule: Rule): Promise<Advanced | null> {
  return withLock(app, roundId, () => apply(app, roundId, rule));
}

/** The round as it stands now, ended first if its time is up. */
export async function settle(app: App, roundId: string): Promise<Round | null> {
  return (await withLock(app, roundId, () => apply(app, roundId, null)))?.round ?? null;
}

async function apply(app: App, roundId: string, rule: Rule | null): Promise<Advanced | null> {
  const { rounds } = app.store;
  for (let recalled = rounds.recall(roundId); ; recalled = undefined) {
    const round = recalled ?? (await rounds.find(roundId));
    if (!round) return null;
    const lapsed = lapse(round, app.now());
    const step = lapsed ?? (await rule?.(round)) ?? null;
    if (!step || isRefusal(step)) {
      // Only a write proves that a recalled round is current.
      if (recalled) continue;
      return { round, refusal: step };
    }
    try {
      const credits = await commit(app, step);
      return { round: step.round, credits, refusal: lapsed && { refused: 'over', status: lapsed.round.status } };
    } catch (error) {
      if (!(error instanceof StaleRound)) throw error;
    }
  }
}

async function commit(app: App, step: Step): Promise<Credit[]> {
  const { round } = step;
  const { rounds, servers } = app.store;
  if (round.status === 'open') return rounds.save([round], []);

  const racers = round.mode === 'race' ? await rounds.racersOf([round.id]) : [];
  const steps = [step, ...endRacers(step, racers)];
  const players = round.raceId ? await rounds.countRacers(round.raceId) : racers.length || guessersOf(round).length;
  const { timeZone, season } = await servers.settings(round.guildId);
  const moment = { day: dayAt(round.touchedAt, timeZone), season };
  const payouts = steps.flatMap((ending) =>
    resultsOf(ending).map((result): Payout => ({ round: ending.round, result, moment, lone: players === 1 })),
  );
  return rounds.save(
    steps.map((ending) => ending.round),
    payouts,
  );
}
