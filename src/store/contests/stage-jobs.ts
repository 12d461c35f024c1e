// The jobs that are stored together with each change to a stage.
import { contestOf } from '../../rules/contests/contest.js';
import { nextStepAt } from '../../rules/contests/pace.js';
import { isOpen, isWaiting, type Stage } from '../../rules/contests/stage.js';
import type { Job, JobKind } from '../jobs.js';

/** After an outage this long, the players of a word are pinged, as they may have given up waiting. */
const CALL_AFTER_MS = 60_000;

export const jobOn = ({ id, placeId }: Pick<Stage, 'id' | 'placeId'>, kind: JobKind, dueAt: number): Job => ({
  kind,
  subject: id,
  placeId,
  dueAt,
});

/** An open stage has a job that moves it on, and one that has ended has a job that shows it. */
export const jobFor = (stage: Stage): Job => jobOn(stage, isOpen(stage) ? 'close-stage' : 'redraw', stage.deadline);

export function interludeJobs(stage: Stage): Job[] {
  const dueAt = nextStepAt(stage);
  return dueAt === null ? [] : [jobOn(stage, 'next-word', dueAt)];
}

const begins = (before: Stage, stage: Stage): boolean => isWaiting(before) && !isWaiting(stage);

/** How long the bot was away between two versions of an open stage. */
export const lostBetween = (before: Stage, stage: Stage): number =>
  begins(before, stage) ? 0 : stage.aliveAt - before.aliveAt;

/** For a stage that stays open. Its card has to show a new deadline even if no tap brought it. */
export function jobsAfterChange(before: Stage, stage: Stage): Job[] {
  const { pairing } = contestOf(stage.contest);
  const [hasBegun, lostMs] = [begins(before, stage), lostBetween(before, stage)];
  // Work that is left over from an outage is dated from then, so that it waits in the paced lane.
  const dueAt = hasBegun ? Math.min(stage.aliveAt, before.deadline) : before.aliveAt;
  const jobs = [];
  if (hasBegun || (pairing && lostMs > 0)) jobs.push(jobOn(stage, 'redraw', dueAt));
  if (pairing && (hasBegun ? pairing.callsPlayers : lostMs >= CALL_AFTER_MS))
    jobs.push(jobOn(stage, 'call-players', dueAt));
  return jobs;
}
