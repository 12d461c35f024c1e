import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { maskOf, missesOf } from '../../src/rules/engine.js';
import { readMoves } from '../../src/rules/guess.js';
import { gameOf, withMove } from '../../src/rules/round.js';
import { alphabet, fold, LETTERS, readWord, secretOf } from '../support/english.js';
import { newRound, played } from './rounds.js';

const SEEDED = { seed: 7, numRuns: 300 };
const attempt = (round, text) => readMoves(round, { text, playerId: 'ada', at: 0 }, false);
const words = fc.string({ unit: fc.constantFrom(...LETTERS, 'é', 'ñ', 'ø'), minLength: 1, maxLength: 20 });

describe('readWord', () => {
  it.each([
    [' Paper ', 'paper'],
    ['Cafe\u0301', 'café'],
    ['STRAßE', 'strasse'],
    ['Œuvre', 'oeuvre'],
    ['ｐａｌｍ', 'palm'],
    ['İzmir', 'izmir'],
    ['pa\u200blm', 'palm'],
  ])('reads %j as %s', (text, word) => expect(readWord(text)).toEqual({ word }));

  it.each([
    ['  ', 'empty'],
    ['two words', 'several-words'],
    ["don't", 'not-letters'],
    ['abc123', 'not-letters'],
    ['слово', 'other-script'],
    ['a'.repeat(21), 'too-long'],
  ])('refuses %j as %s', (text, problem) => expect(readWord(text)).toEqual({ problem }));

  it('accepts no character that the keypad cannot reveal', () => {
    const characters = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point));
    const accepted = characters.flatMap((character) => readWord(character).word ?? []);
    const revealed = (word) => maskOf({ ...secretOf(word), guesses: [...LETTERS] }).join('');
    expect(accepted).toEqual(expect.arrayContaining(['a', 'é', 'ø', 'ss']));
    expect(accepted.filter((word) => revealed(word) !== word)).toEqual([]);
  });
});

describe('a guess', () => {
  it.each([
    ['A', { refused: 'repeat', guess: 'a' }],
    ['á', { refused: 'repeat', guess: 'a' }],
    ['CALM', { refused: 'repeat', guess: 'calm' }],
    ['1', { refused: 'not-a-letter', alphabet }],
    ['🙂', { refused: 'not-a-letter', alphabet }],
    ['', { refused: 'not-a-letter', alphabet }],
    ['pal', { refused: 'wrong-length', given: 3, wanted: 4, keys: 'letter' }],
    ['p'.repeat(25), { refused: 'wrong-length', given: 25, wanted: 4, keys: 'letter' }],
  ])('%j is refused', (text, refusal) => {
    expect(attempt(played(newRound('palm'), ['ada', ['a', 'calm']]), text)).toEqual(refusal);
  });

  it('solves a word with accents without them', () => {
    expect(played(newRound('jalapeño'), ['ada', ['JALAPENO']]).status).toBe('won');
  });

  it('reveals exactly the guessed letters, and ends the round exactly when it should', () => {
    const order = fc.shuffledSubarray([...LETTERS], { minLength: 26 });
    const property = fc.property(words, order, fc.integer({ min: 1, max: 12 }), (secret, keys, maxStrikes) => {
      let round = newRound(secret, { maxStrikes });
      for (let n = 1; round.status === 'open'; n++) {
        round = withMove(round, attempt(round, keys[n - 1])[0]);
        const tried = keys.slice(0, n);
        const mask = [...secret].map((mark) => (tried.includes(fold(mark)) ? mark : null));
        const strikes = tried.filter((key) => !fold(secret).includes(key)).length;
        expect([maskOf(gameOf(round)), missesOf(gameOf(round)).length, round.version]).toEqual([mask, strikes, n]);
        expect(round.status).toBe(!mask.includes(null) ? 'won' : strikes === maxStrikes ? 'lost' : 'open');
      }
      expect(attempt(round, 'a')).toMatchObject({ refused: 'over' });
    });
    fc.assert(property, SEEDED);
  });
});
