import { describe, expect, it } from 'vitest';
import { expire, EXPIRY_MS, giveUp, IDLE_MS, takeDown } from '../../src/rules/endings.js';
import { takeHint } from '../../src/rules/hints.js';
import { countedParts, partsOf, score, sumOf, underCaps } from '../../src/rules/scoring.js';
import { newRound, played } from './rounds.js';

function resultsOf(round, quitterId = null) {
  const parts = partsOf(round);
  return countedParts(round, parts, quitterId).map((part) => score(round, part, sumOf(parts), quitterId));
}

const pointsIn = (round) => resultsOf(round).map(({ points }) => points);

describe('points', () => {
  it.each([
    ['an easy word', { difficulty: 'easy' }, 'palm', 100],
    ['a word without a difficulty', {}, 'palm', 150],
    ['a hard word', { difficulty: 'hard' }, 'palm', 200],
    ['a word solved at once', { difficulty: 'hard' }, ['palm'], 200],
    ['two misses', { difficulty: 'easy' }, 'bcpalm', 90],
    ['an easy word with its meaning', { difficulty: 'easy', hinted: true }, 'palm', 50],
    ['a hard word with its meaning', { difficulty: 'hard', hinted: true }, 'palm', 50],
    ['twelve strikes allowed', { difficulty: 'easy', maxStrikes: 12 }, 'palm', 50],
    ['three strikes allowed', { difficulty: 'easy', maxStrikes: 3 }, 'palm', 100],
    ['a loss with half the letters', { difficulty: 'easy', maxStrikes: 1 }, 'pab', 20],
    ['a loss with one letter', { difficulty: 'easy' }, 'abcdefg', 1],
    ['a loss with none', { difficulty: 'easy' }, 'bcdefg', 0],
  ])('for %s', (_name, terms, keys, points) => {
    expect(pointsIn(played(newRound('palm', terms), ['ada', keys]))).toEqual([points]);
  });

  it.each([['m'], [['palm']]])('are few for taking only the end, by %j', (end) => {
    const round = played(newRound('palm', { difficulty: 'easy' }), ['ada', 'pal'], ['bo', end]);
    expect(pointsIn(round)).toEqual([75, 25]);
  });

  it('are a quarter less for a letter that was given', () => {
    const hinted = takeHint(newRound('palm', { difficulty: 'hard' }), 'letter', { id: 'ada', at: 0 });
    expect(pointsIn(played(hinted, ['ada', 'alm']))).toEqual([150]);
  });

  it.each([
    [1400, 0, 1400],
    [1650, 0, 1500],
    [1650, 200, 1700],
    [1650, 9000, 3000],
  ])('%i alone and %i against rivals count as %i', (lone, withRival, counted) =>
    expect(underCaps(lone, withRival)).toBe(counted),
  );

  it.each([
    ['one lucky letter', 'p', false],
    ['only misses', 'bc', false],
    ['a third of the letters', 'ple', true],
  ])('count as earned against a rival who had %s: %j, %s', (_name, keys, hadRival) => {
    const round = played(newRound('plethora'), ['bo', keys], ['ada', ['plethora']]);
    expect(resultsOf(round).find(({ userId }) => userId === 'ada').hadRival).toBe(hadRival);
  });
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
    ['cancelling', takeDown(alone, by('cy', 1, true)), 'cy', {}],
    ['cancelling after guessing', takeDown(shared, by('ada', 1, true)), 'ada', { ada: 0 }],
  ])('%s', (name, round, quitterId, expected) => {
    const results = resultsOf(round, quitterId);
    expect(round).toHaveProperty('moves');
    expect(Object.fromEntries(results.map(({ userId, points }) => [userId, points]))).toEqual(expected);
    expect(results.filter(({ won }) => won)).toHaveLength(name === 'a win' ? 2 : 0);
  });
});
