import pino from 'pino';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LANES } from '../src/jobs/handlers.js';
import { systemClock } from '../src/clock.js';
import { SkippingClock } from '../src/sandbox/skipping-clock.js';
import { Statements } from '../src/store/database/sqlite/statements.js';
import { Timers } from '../src/timers.js';
import { maskOf, playRound, startRound, titleOf } from './support/boards.js';
import { stoppedClock } from '../src/sandbox/stopped-clock.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from './support/world.js';

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

it("waits longer on the system's clock than one timeout can, unless that is cancelled", () => {
  useFakeTimers();
  const rung = [];
  systemClock.after(180 * DAY, () => rung.push('kept'));
  const cancel = systemClock.after(180 * DAY, () => rung.push('cancelled'));
  vi.advanceTimersByTime(180 * DAY - 1);
  expect(rung).toEqual([]);
  cancel();
  vi.advanceTimersByTime(1);
  expect(rung).toEqual(['kept']);
});

it('rings an alarm on a running clock sooner by all that was skipped', () => {
  useFakeTimers();
  const clock = new SkippingClock(systemClock);
  const ring = vi.fn();
  clock.after(HOUR, ring);
  clock.skip(59 * MINUTE);
  vi.advanceTimersByTime(MINUTE - 1);
  expect(ring).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(ring).toHaveBeenCalledOnce();
});

describe('timers, as time passes', () => {
  function setUp() {
    const clock = new SkippingClock(stoppedClock(0));
    const timers = new Timers(clock, pino({ level: 'silent' }));
    const done = [];
    async function idle() {
      while (timers.workInHand().length > 0) await Promise.all(timers.workInHand());
    }
    return {
      timers,
      done,
      note: (name) => () => void done.push([name, clock.now()]),
      pass: (ms) => clock.pass(ms, idle),
    };
  }

  it('ring in order and each at its own time, also those that another sets on the way', async () => {
    const { timers, done, note, pass } = setUp();
    timers.after('last', DAY, note('last'));
    timers.after('first', SECOND, () => timers.after('second', SECOND, note('second')));
    timers.after('moved', 1, note('too soon'));
    timers.after('moved', HOUR + 1, note('moved'));
    timers.after('beyond', DAY + 1, note('beyond'));
    await pass(DAY);
    expect(done).toEqual([
      ['second', 2 * SECOND],
      ['moved', HOUR + 1],
      ['last', DAY],
    ]);
  });

  it('poll once an hour and at the end, however often they would like to', async () => {
    const { timers, done, note, pass } = setUp();
    const poll = () => timers.poll('poll', MINUTE, () => (note('poll')(), poll()));
    poll();
    await pass(150 * MINUTE);
    expect(done.map(([, time]) => time / MINUTE)).toEqual([60, 120, 150]);
  });

  it('run the newest of the throttled work after a rest, even if the last one failed', async () => {
    const { timers, done, note, pass } = setUp();
    timers.throttle('key', SECOND, () => Promise.reject(new Error('down')));
    for (const name of ['overtaken', 'newest']) timers.throttle('key', SECOND, note(name));
    await pass(MINUTE);
    timers.throttle('key', SECOND, note('rested'));
    timers.throttle('key', SECOND, note('dropped by the stop'));
    await timers.stop();
    await pass(MINUTE);
    expect(done).toEqual([
      ['newest', SECOND],
      ['rested', MINUTE],
    ]);
  });
});

describe('a running bot', () => {
  it('is idle only once it has read a chat message and Discord has taken its slow answer', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { dm: true });
    await startRound(ada);
    await world.idle();
    world.discord.latencyMs = 100;
    ada.say('p');
    await world.idle();
    expect(maskOf(ada.screen.at(-1))).toBe('p***');
  });

  it('is not idle before it has resumed a dropped gateway, and read what it missed', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { dm: true });
    await startRound(ada);
    await world.idle();
    world.discord.gateway.drop();
    ada.say('p');
    await world.idle();
    expect([maskOf(ada.screen.at(-1)), world.discord.gateway.resumes]).toEqual(['p***', 1]);
  });

  it('notices within a minute that the time of day has jumped past a deadline', async () => {
    const world = await startWorld({ words: ['palm'] });
    const race = await startRound(world.player('Ada'), { mode: 'race' });
    await world.jump(HOUR);
    await world.idle();
    expect(titleOf(race)).toBe('Race');
    await world.pass(MINUTE);
    expect(race.text).toContain('### palm');
  });

  it('ends an idle round in a week that passes, at a few queries an hour', async () => {
    const world = await startWorld({ words: ['palm'] });
    const board = await playRound(world.player('Ada'), 'p');
    const reads = vi.spyOn(Statements.prototype, 'query');
    await world.pass(7 * DAY);
    expect(titleOf(board)).toMatch(/Time's up/);
    // This clock stops once an hour for the checks that repeat: a look by each lane of jobs, and the sweep of idle rounds.
    expect(Math.round(reads.mock.calls.length / (7 * 24))).toBe(LANES.length + 1);
  });
});
