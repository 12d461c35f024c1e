import { expect, it } from 'vitest';
import { chooseSeveral, chooseWord, isMostlyLuck, nearestTo } from '../../src/rules/draw.js';
import { seeded } from '../../src/rules/random.js';

const wordsOf = (count, difficulty, start) =>
  Array.from({ length: count }, (_, n) => ({ word: start + String.fromCharCode(0x430 + n), difficulty }));
const chooserWith = (mix, seen = new Map()) => ({ lastSeen: async () => seen, random: seeded(1), mix });

/** Of 3,000 draws, the whole percentage that each kind of word gets. */
async function sharesOf(kinds, mix) {
  const chooser = chooserWith(mix);
  const drawn = [];
  while (drawn.length < 3000) drawn.push(await chooseWord(kinds.flat(), chooser));
  return kinds.map((kind) => drawn.filter((entry) => kind.includes(entry)).length / 30);
}

it.each([
  ['cuff', 'hard', true],
  ['cake', 'medium', true],
  ['area', 'easy', false],
  ['fuzzy', 'hard', true],
  ['horse', 'medium', false],
  ['rhythm', 'hard', false],
  ['e.t. 2', 'hard', true],
])('takes %s, if %s, for mostly luck: %s', (word, difficulty, expected) => {
  expect(isMostlyLuck({ word, difficulty })).toBe(expected);
});

it('draws by the mix, seldom a word that is mostly luck, and evenly without a mix', async () => {
  const kinds = [wordsOf(10, 'easy', 'longer'), wordsOf(10, 'hard', 'lengthy'), wordsOf(10, 'hard', 'cuf')];
  const isNear = (shares) => (share, n) => Math.abs(share - shares[n]) < 3;
  expect((await sharesOf(kinds, { easy: 1, medium: 1, hard: 2 })).every(isNear([31, 63, 6]))).toBe(true);
  expect((await sharesOf(kinds, null)).every(isNear([33, 33, 33]))).toBe(true);
});

it('takes any word that has not been seen before it repeats a better one', async () => {
  const [fun, [luck]] = [wordsOf(10, 'medium', 'longer'), wordsOf(1, 'hard', 'cuf')];
  const chooser = chooserWith({ easy: 1, medium: 9, hard: 1 }, new Map(fun.map(({ word }, n) => [word, n + 1])));
  expect(await chooseWord([...fun, luck], chooser)).toBe(luck);
  expect(await chooseSeveral([...fun, luck], 3, chooser)).toEqual([luck, fun[0], fun[1]]);
});

it('fills a difficulty up to 30 words from its neighbor first', () => {
  const entries = ['easy', 'medium', 'hard'].flatMap((level) => wordsOf(13, level, level));
  const countsFor = (asked) =>
    ['easy', 'medium', 'hard'].map(
      (level) => nearestTo(asked, entries).filter((one) => one.difficulty === level).length,
    );
  expect(countsFor('hard')).toEqual([4, 13, 13]);
  expect(countsFor('easy')).toEqual([13, 13, 4]);
});
