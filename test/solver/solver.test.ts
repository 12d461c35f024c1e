import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { MAX_WORD_LENGTH } from '../../src/rules/alphabet.js';
import { playWord } from '../../src/solver/play.js';
import { review } from '../../src/solver/review.js';
import { loadSolver } from '../../src/words/solvers.js';
import { LETTERS, secretOf } from '../support/english.js';

const position = (mask, misses = [], strikesLeft = 6) => ({
  mask: Array.from(mask, (mark) => (mark === '*' ? null : mark)),
  misses: [...misses],
  strikesLeft,
});
const gameOn = (secret, guesses, limit = 6) => ({
  ...secretOf(secret),
  guesses: [...guesses],
  budget: { limit, counts: 'misses' },
});

let solver;
beforeAll(async () => {
  solver = await loadSolver('en');
});

describe('the solver', () => {
  it('is loaded once', async () => {
    expect(await loadSolver('en')).toBe(solver);
  });

  it('knows words in any dialect, with or without accents', () => {
    const words = ['color', 'colour', 'café', 'cafe', 'otters', 'blorft', '', 'a'.repeat(30), '4', 'слово'];
    expect(words.filter((word) => solver.knows(secretOf(word)))).toEqual(['color', 'colour', 'café', 'cafe', 'otters']);
  });

  it('thinks common words likelier than rare ones', async () => {
    const { chanceOfWord } = await solver.odds(position('*able'));
    expect(chanceOfWord('table')).toBeGreaterThan(2 * chanceOfWord('sable'));
    expect(chanceOfWord('sable')).toBeGreaterThan(0);
    expect(chanceOfWord('house')).toBe(0);
  });

  it('shares one hidden place among the untried letters', async () => {
    const { letters } = await solver.odds(position('*ake', 'bc'));
    expect(letters.map(({ letter }) => letter).sort()).toEqual([...'dfghijlmnopqrstuvwxyz']);
    expect(letters.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  });

  it('rules out a whole word that was wrong', async () => {
    const before = await solver.odds(position('*ake'));
    const after = await solver.odds(position('*ake', ['make', 'elephant']));
    expect(after.fitting).toBe(before.fitting - 1);
    expect(after.letters.find(({ letter }) => letter === 'm').chance).toBe(0);
  });

  it('has an opinion when only unlikely letters are left', async () => {
    const { letters, fitting } = await solver.odds(position('******', LETTERS.replace(/[qx]/g, '')));
    expect(fitting).toBe(0);
    expect(letters[0].chance).toBeGreaterThan(0.5);
  });

  it('never repeats a letter, and so finds any word given strikes enough', async () => {
    const secret = fc.string({ unit: fc.constantFrom(...LETTERS, 'é', 'ø'), minLength: 1, maxLength: MAX_WORD_LENGTH });
    const finds = fc.asyncProperty(secret, async (word) => {
      const { turns, won } = await playWord(solver, secretOf(word), LETTERS.length);
      expect(new Set(turns.map(({ guess }) => guess)).size).toBe(turns.length);
      expect(turns.every(({ guess, chance }) => /^[a-z]$/.test(guess) && chance >= 0 && chance <= 1)).toBe(true);
      expect(won).toBe(true);
    });
    await fc.assert(finds, { seed: 1, numRuns: 15, examples: [['q'.repeat(MAX_WORD_LENGTH)], ['x']] });
  });
});

describe('playWord', () => {
  it.each(['telephone', 'mountain', 'chocolate', 'umbrella'])('finds %s', async (word) => {
    const { turns, strikes, won } = await playWord(solver, secretOf(word), 6);
    expect(won).toBe(true);
    expect(strikes).toBe(turns.filter(({ hit }) => !hit).length);
    expect(turns.at(-1).mask.join('')).toBe(word);
    const fitting = turns.map((turn) => turn.fitting);
    expect(fitting[0]).toBeGreaterThan(fitting.at(-1));
    expect(fitting).toEqual(fitting.toSorted((a, b) => b - a));
  });

  it('finds most long words that its dictionary lacks', async () => {
    const words = ['doomscrolling', 'mansplaining', 'microinfluencer', 'deplatforming', 'shrinkflation'];
    expect(words.filter((word) => solver.knows(secretOf(word)))).toEqual([]);
    const games = await Promise.all(words.map((word) => playWord(solver, secretOf(word), 6)));
    expect(games.filter(({ won }) => won).length).toBeGreaterThan(words.length / 2);
  });

  it('stops at the last strike', async () => {
    expect(await playWord(solver, secretOf('jazz'), 2)).toMatchObject({ strikes: 2, won: false });
  });

  it('plays an accented word as its keys, and shows the accent', async () => {
    const [accented, plain] = [
      await playWord(solver, secretOf('café'), 26),
      await playWord(solver, secretOf('cafe'), 26),
    ];
    expect(accented.turns.map(({ guess }) => guess)).toEqual(plain.turns.map(({ guess }) => guess));
    expect(accented.turns.at(-1).mask.join('')).toBe('café');
  });

  it('plays games at once as it plays them alone', async () => {
    const words = ['otter', 'blorft', 'window'];
    const alone = [];
    for (const word of words) alone.push(await playWord(solver, secretOf(word), 6));
    expect(await Promise.all(words.map((word) => playWord(solver, secretOf(word), 6)))).toEqual(alone);
  });
});

describe('review', () => {
  it('judges each guess by the board before it', async () => {
    const { steps } = await review(solver, gameOn('plethora', [...'zaeothl', 'plethoro', 'plethora']));
    expect(steps.filter(({ hit }) => !hit).map(({ guess }) => guess)).toEqual(['z', 'plethoro']);
    expect(steps[0]).toMatchObject({ best: { letter: 'e' } });
    expect(steps[0].chance).toBeLessThan(0.05);
    expect(steps[0].wordsLeft).toBeGreaterThan(10_000);
    expect(steps.at(-1).wordsLeft).toBe(1);
    expect(steps.at(-1).chance).toBeGreaterThan(0.9);
    for (const { chance, best } of steps) expect(best.chance).toBeGreaterThanOrEqual(chance - 1e-9);
  });

  it('cannot tell two secrets apart before the board does', async () => {
    const [cake, lake] = [await review(solver, gameOn('cake', 'aekz')), await review(solver, gameOn('lake', 'aekz'))];
    expect(cake.steps).toHaveLength(4);
    expect(cake.steps).toEqual(lake.steps);
  });

  it('ends with the computer on the same word and strikes', async () => {
    const { strikes, won, turns } = await playWord(solver, secretOf('blorft'), 3);
    const { steps, computer } = await review(solver, gameOn('blorft', '', 3));
    expect(steps).toEqual([]);
    expect(computer).toEqual({ strikes, won, guesses: turns.length });
  });
});
