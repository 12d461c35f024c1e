import fc from 'fast-check';
import { expect, it } from 'vitest';
import { digitValues, oddsAgainst, playDigits, readPhrase, strikesFor } from '../../src/rules/digits.js';
import { seeded } from '../../src/rules/random.js';

it.each([
  ['Aug 18, 2002', '182002', [3, 1, 2]],
  ['Éte\u0301 ２０24! 🎉', '2024', [4, 1, 2]],
  ['Год ٢٠٢٤', '2024', [1, 1, 2]],
  ['👨‍👩‍👧‍👦 7️⃣ 年', '7', [4, 0, 0]],
  ['𝟡𝟢 ²½', '90', [3, 0, 0]],
])('reads %s', (text, digits, [special, uppercase, lowercase]) => {
  expect(readPhrase(text)).toEqual({ digits, counts: { special, uppercase, lowercase } });
});

it('limits a phrase by the characters that people see', () => {
  expect(readPhrase(`${'👨‍👩‍👧‍👦'.repeat(99)}1`).digits).toBe('1');
  expect(readPhrase('1'.repeat(101))).toEqual({ refused: 'long-phrase', length: 101 });
  expect(readPhrase('none')).toEqual({ refused: 'no-digits' });
});

it('gives the digits of every numbering system their value', () => {
  const systems = Intl.supportedValuesOf('numberingSystem').filter((name) => name !== 'hanidec');
  const write = (numberingSystem) =>
    new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(1234567890);
  expect(systems.filter((system) => digitValues(write(system)) !== '1234567890')).toEqual([]);
});

it('knows the odds and the strike limit', () => {
  expect([1, 4, 5, 10].map(oddsAgainst)).toEqual([10, 210, 252, 1]);
  expect(['182002', '01234567', '012345678', '0123456789'].map(strikesFor)).toEqual([3, 2, 1, 0]);
});

it('turns X X X X X X into X X X 0 0 X on a 0', () => {
  const [first] = playDigits('182002', () => 0).turns;
  expect(first).toEqual({
    guess: '0',
    hit: true,
    mask: [null, null, null, '0', '0', null],
    remaining: [...'123456789'],
  });
});

it('spends every chance on a new digit, and wins only without a miss', () => {
  const digits = fc.string({ unit: fc.constantFrom(...'0123456789'), minLength: 1, maxLength: 100 });
  const property = fc.property(digits, fc.integer(), (secret, seed) => {
    const { turns, won } = playDigits(secret, seeded(seed));
    const chances = new Set(secret).size;
    expect([turns.length, new Set(turns.map(({ guess }) => guess)).size]).toEqual([chances, chances]);
    expect(won).toBe(turns.every(({ guess }) => secret.includes(guess)));
  });
  fc.assert(property, { seed: 3 });
});

it('wins as often as its odds say', () => {
  const random = seeded(1);
  const wins = Array.from({ length: 9000 }, () => playDigits('12', random).won).filter(Boolean).length;
  expect(Math.abs(wins - 9000 / 45)).toBeLessThan(45);
});
