import { describe, expect, it } from 'vitest';
import { cancel, EXPIRY_MS, giveUp, IDLE_MS, lapse } from '../../src/rules/endings.js';
import { resultsOf, score, underCap } from '../../src/rules/scoring.js';
import { newRound, played } from './rounds.js';

describe('points', () => {
  it.each([
    ['an easy word', { difficulty: 'easy' }, 'palm', 100],
    ['a word without a difficulty', {}, 'palm', 150],
    ['a hard word', { difficulty: 'hard' }, 'palm', 200],
    ['a word solved at once', { difficulty: 'hard' }, ['palm'], 200],
    ['two misses', { difficulty: 'easy' }, 'bcpalm', 90],
    ['a hint', { difficulty: 'easy', hinted: true }, 'palm', 50],
    ['twelve strikes allowed', { difficulty: 'easy', maxStrikes: 12 }, 'palm', 50],
    ['three strikes allowed', { difficulty: 'easy', maxStrikes: 3 }, 'palm', 100],
    ['a loss with half the letters', { difficulty: 'easy', maxStrikes: 1 }, 'pab', 20],
    ['a loss with one letter', { difficulty: 'easy' }, 'abcdefg', 1],
    ['a loss with none', { difficulty: 'easy' }, 'bcdefg', 0],
  ])('for %s', (_name, terms, keys, points) => {
    expect(score(played(newRound('palm', terms), ['ada', keys]), 'ada').points).toBe(points);
  });

  it.each([['m'], [['palm']]])('are few for taking only the end, by %j', (end) => {
    const round = played(newRound('palm', { difficulty: 'easy' }), ['ada', 'pal'], ['bo', end]);
    expect([score(round, 'ada').points, score(round, 'bo').points]).toEqual([75, 25]);
  });

  it.each([
    [150, 0, 150],
    [150, 1400, 100],
    [150, 1650, 0],
  ])('%i after %i earned today count as %i', (points, earned, counted) =>
    expect(underCap(points, earned)).toBe(counted),
  );
});

describe('whom a round counts for', () => {
  const outcomes = (step) => Object.fromEntries(resultsOf(step).map(({ userId, won }) => [userId, won]));
  const alone = played(newRound('palm'), ['ada', 'a']);
  const shared = played(alone, ['bo', 'b']);
  const person = (id, isModerator = false) => ({ id, isModerator });

  it.each([
    ['a win', { round: played(shared, ['ada', 'plm']) }, { ada: true, bo: true }],
    ['a loss', { round: played(shared, ['bo', 'cd'], ['ada', 'efg']) }, { ada: false, bo: false }],
    ['a running round', { round: shared }, {}],
    ['giving up', giveUp(shared, person('ada'), 1), { ada: false }],
    ['a moderator giving up', giveUp(alone, person('cy', true), 1), { cy: false }],
    ['clearing a shared round', giveUp(shared, person('cy'), IDLE_MS), { cy: false }],
    ['clearing one that its only player left', giveUp(alone, person('cy'), IDLE_MS), { ada: false, cy: false }],
    ['abandoning alone', lapse(alone, EXPIRY_MS), { ada: false }],
    ['abandoning together', lapse(shared, EXPIRY_MS), {}],
    ['abandoning without a guess', lapse(newRound('palm'), EXPIRY_MS), {}],
    ['cancelling', cancel(alone, person('cy', true), 1), {}],
  ])('%s', (_name, step, expected) => {
    expect(step).toHaveProperty('round');
    expect(outcomes(step)).toEqual(expected);
  });
});
