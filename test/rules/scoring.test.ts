import { describe, expect, it } from 'vitest';
import { expire, EXPIRY_MS, giveUp, IDLE_MS, takeDown } from '../../src/rules/endings.js';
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
  const alone = played(newRound('palm'), ['ada', 'a']);
  const shared = played(alone, ['bo', 'b']);
  const by = (id, at, isModerator = false) => ({ id, at, isModerator });

  it.each([
    ['a win', played(shared, ['ada', 'plm']), null, { ada: 150, bo: 0 }],
    ['a loss', played(shared, ['bo', 'cd'], ['ada', 'pefg']), null, { ada: 15, bo: 0 }],
    ['a running round', shared, null, {}],
    ['giving up', giveUp(shared, by('ada', 1)), 'ada', { ada: 19, bo: 0 }],
    ['a moderator giving up', giveUp(alone, by('cy', 1, true)), 'cy', { ada: 19, cy: 0 }],
    ['clearing an idle round', giveUp(shared, by('cy', IDLE_MS)), 'cy', { ada: 19, bo: 0, cy: 0 }],
    ['abandoning alone', expire(alone, EXPIRY_MS), null, { ada: 19 }],
    ['abandoning together', expire(shared, EXPIRY_MS), null, { ada: 19, bo: 0 }],
    ['abandoning without a guess', expire(newRound('palm'), EXPIRY_MS), null, {}],
    ['cancelling', takeDown(alone, by('cy', 1, true)), null, {}],
  ])('%s', (name, round, quitterId, expected) => {
    const results = resultsOf(round, quitterId);
    expect(round).toHaveProperty('moves');
    expect(Object.fromEntries(results.map(({ userId, points }) => [userId, points]))).toEqual(expected);
    expect(results.filter(({ won }) => won)).toHaveLength(name === 'a win' ? 2 : 0);
  });
});
