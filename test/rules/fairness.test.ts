import fc from 'fast-check';
import { expect, it } from 'vitest';
import { holdOn } from '../../src/rules/fairness.js';
import { LETTERS } from '../support/english.js';
import { newRound, played } from './rounds.js';

const palm = (...turns) => played(newRound('palm'), ...turns);

it.each([
  ['a third guesser waits after a strike', palm(['ada', 'a'], ['bo', 'b', 100]), 'cy', 2099, 'strike-pause', 2100],
  [
    'so does the first, once there are three',
    palm(['ada', 'a'], ['bo', 'p'], ['cy', 'c', 50]),
    'ada',
    60,
    'strike-pause',
    2050,
  ],
  ['half of the strikes is all, while the starter is fresh', palm(['bo', 'bcd']), 'bo', 29_999, 'strike-share', 30_000],
  [
    'or while another has guessed lately',
    palm(['ada', 'bcd'], ['bo', 'a', 40_000]),
    'ada',
    45_000,
    'strike-share',
    70_000,
  ],
])('%s', (_name, round, playerId, now, refused, until) => {
  expect(holdOn(round, playerId, now, false)).toEqual({ refused, until });
  expect(holdOn(round, playerId, until, false)).toBeNull();
});

it.each([
  ['two guessers never pause', palm(['ada', 'a'], ['bo', 'b']), 'ada'],
  ['a hit pauses nobody', palm(['ada', 'a'], ['bo', 'p']), 'cy'],
  ['half of five strikes rounds up', played(newRound('palm', { maxStrikes: 5 }), ['bo', 'bc']), 'bo'],
  ['a setter is not playing', played(newRound('palm', { mode: 'challenge' }), ['bo', 'bcdef']), 'bo'],
])('%s', (_name, round, playerId) => expect(holdOn(round, playerId, 1, false)).toBeNull());

it('takes turns only where that is on, and only while someone else plays', () => {
  const round = palm(['ada', 'a'], ['bo', 'p', 1000]);
  expect(holdOn(round, 'bo', 2000, true)).toEqual({ refused: 'turn', until: 30_000 });
  expect([
    holdOn(round, 'bo', 2000, false),
    holdOn(round, 'ada', 2000, true),
    holdOn(round, 'bo', 30_000, true),
  ]).toEqual([null, null, null]);
});

it('waits for no turn of someone who has had their share of strikes', () => {
  expect(holdOn(palm(['ada', 'bcd'], ['bo', 'p']), 'bo', 1, true)).toBeNull();
});

it('never slows someone who plays alone', () => {
  const property = fc.property(fc.shuffledSubarray([...LETTERS]), (keys) => {
    let round = newRound('plethora', { maxStrikes: 12 });
    for (const key of keys) {
      if (round.status !== 'open') break;
      expect(holdOn(round, 'ada', 0, true)).toBeNull();
      round = played(round, ['ada', key]);
    }
  });
  fc.assert(property, { seed: 5 });
});
