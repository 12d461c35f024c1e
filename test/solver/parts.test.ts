import { describe, expect, it } from 'vitest';
import { holdOut } from '../../bench/solver/splits.js';
import { familiesOf } from '../../scripts/solver/families.js';
import { trainPlausibility } from '../../scripts/solver/train-plausibility.js';
import { parseFamilies, WordTable } from '../../src/solver/dictionary.js';
import { LetterModel } from '../../src/solver/letter-model.js';
import { Ngrams } from '../../src/solver/ngrams.js';
import { parseCoefficients, plausibility } from '../../src/solver/plausibility.js';
import { patternOf, codeOf } from '../../src/solver/position.js';
import { queued } from '../../src/solver/solver.js';
import { weightWonAfter } from '../../src/solver/strategy.js';
import { LETTERS } from '../support/english.js';

const familiesFrom = (words) => words.split(' ').map((word) => [{ word, weight: 1 }]);
const maskFrom = (text) => Array.from(text, (mark) => (mark === '*' ? null : mark));

describe('queued', () => {
  it('lets the event loop turn while work goes on', async () => {
    let turns = 0;
    function* untilTheLoopTurns() {
      setImmediate(() => turns++);
      while (turns === 0) yield;
      return 'done';
    }
    expect(await queued(untilTheLoopTurns())).toBe('done');
  });

  it('takes work in line, and goes on after a failure', async () => {
    const log = [];
    function* work(name) {
      log.push(`${name} begins`);
      // Outlasts its slice, so that work which was not queued would begin meanwhile.
      let hasTurned = false;
      setImmediate(() => (hasTurned = true));
      while (!hasTurned) yield;
      if (name === 'a') throw new Error('a fails');
      log.push(`${name} ends`);
    }
    const results = await Promise.allSettled(['a', 'b', 'c'].map((name) => queued(work(name))));
    expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'fulfilled']);
    expect(log).toEqual(['a begins', 'b begins', 'b ends', 'c begins', 'c ends']);
  });
});

describe('the letter model', () => {
  const sample = async (words, mask, misses = []) => {
    const model = new LetterModel(await queued(Ngrams.learn(familiesFrom(words), LETTERS.length)));
    return queued(model.sample(patternOf({ mask: maskFrom(mask), misses, strikesLeft: 6 }, LETTERS)));
  };
  const total = (spellings) => [...spellings.values()].reduce((sum, chance) => sum + chance, 0);
  const WORDS = 'bat bit tab tin nab ban bin ant tint';

  it('spells only what fits the board, new words included', async () => {
    const spellings = [...(await sample(WORDS, 't**', ['b'])).keys()];
    expect(spellings.filter((word) => !/^t[^bt]{2}$/.test(word))).toEqual([]);
    expect(spellings).toEqual(expect.arrayContaining(['tin', 'tan']));
  });

  it('gives a board the sum of the chances of the words that fit it', async () => {
    const each = await Promise.all(['bat', 'bit', 'bnt'].map((word) => sample(WORDS, word)));
    const sum = each.reduce((chance, spellings) => chance + total(spellings), 0);
    expect(total(await sample(WORDS, 'b*t')) / sum).toBeCloseTo(1, 2);
  });

  it('can spell a letter that it has never seen', async () => {
    expect((await sample(WORDS, 'z**')).size).toBeGreaterThan(0);
  });
});

describe('looking ahead', () => {
  // C is in three words that then differ by one letter each. A is in only two, but tells them apart.
  const words = ['cx', 'cy', 'cz', 'ab', 'ba'];
  const wonAfter = (letter, strikesLeft) => {
    const table = new WordTable(2, words.length);
    const ids = words.map((word) => table.add(word, 1));
    return weightWonAfter(table, ids, codeOf(letter), 2 ** 26 - 1, strikesLeft);
  };

  it.each([
    ['c', 1, 1],
    ['a', 1, 2],
    ['c', 2, 4],
    ['a', 2, 3],
    ['c', 3, 5],
    ['q', 1, 0],
  ])('counts the words won by %s with %i strikes left: %i', (letter, strikesLeft, won) => {
    expect(wonAfter(letter, strikesLeft)).toBe(won);
  });
});

describe('the plausibility model', () => {
  it('learns what a short window cannot: that these words end as they begin', async () => {
    const middles = Array.from({ length: 256 }, (_, n) => [...n.toString(2).padStart(8, '0')].map((bit) => 'ae'[bit]));
    const words = middles.flatMap((middle, n) => (n % 5 ? [...'bt'].map((end) => end + middle.join('') + end) : []));
    const coefficients = await trainPlausibility(familiesFrom(words.join(' ')));
    const judge = (word) => plausibility(word, () => 0, coefficients);
    expect(judge('baaaaaeaeb')).toBeGreaterThan(judge('baaaaaeaet'));
    expect(judge('taaaaaeaet')).toBeGreaterThan(judge('taaaaaeaeb'));
  });

  it('refuses a file that was cut short', async () => {
    await expect(queued(parseCoefficients('# about\n1 -2 3\n'))).rejects.toThrow('and has 3');
  });
});

describe('families', () => {
  it.each([
    'stop stopped stopping stops unstoppable stoppable',
    'happier happily happiness happy unhappy',
    'color colored colour colours',
    'organisation organise organize',
    'mice mouse',
    'overtake overtook take took',
  ])('joins %s', (words) => {
    expect(familiesOf(words.split(' '), [])).toHaveLength(1);
  });

  it('leaves chance likenesses apart, and joins what it is told to', () => {
    const words = ['par', 'party', 'abolish', 'abolition'];
    expect(familiesOf(words, [['abolish', 'abolition']])).toEqual([['par'], ['party'], ['abolish', 'abolition']]);
  });

  it('are held out whole, and never for both tuning and reporting', () => {
    const nouns = 'bird boat book cake door duck farm frog goat hill king lamp moon nest park road rock ship tree wall';
    const families = [...parseFamilies(nouns.replace(/(\w+) ?/g, '$1:2 $1s:1\n'))];
    const [reported, tuning] = [holdOut(families, 'reported'), holdOut(families, 'tuning')];
    const kept = reported.kept.flat().map(({ word }) => word);
    expect([kept.length, reported.unseen.length, tuning.unseen.length]).toEqual([36, 4, 4]);
    expect(reported.unseen.filter((word) => kept.includes(word) || tuning.unseen.includes(word))).toEqual([]);
  });
});
