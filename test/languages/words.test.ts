import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  bandsOf,
  defaultDraws,
  FAIR_SHARE,
  FRESH_SEEDS,
  personRate,
  spellerRate,
} from '../../bench/difficulty-rates.js';
import { entryProblems, misspellings } from '../../scripts/language/checks.js';
import { listedOf } from '../../scripts/words/vocabulary.js';
import { alphabetOf, ENGLISH, evilBalanceOf, languageFile, LANGUAGES, mixOf } from '../../src/languages/language.js';
import { fold } from '../../src/rules/alphabet.js';
import { LEAST_RANKED_POOL } from '../../src/rules/scoring.js';
import { CATEGORIES, DIFFICULTIES } from '../../src/rules/word.js';
import { playWord } from '../../src/solver/play.js';
import { MOST_LETTERS } from '../../src/solver/position.js';
import { builtInBlocklist } from '../../src/words/blocklist.js';
import { lettersByCoverage } from '../../src/words/estimate.js';
import { conceal } from '../../src/words/hint.js';
import { loadAnswers } from '../../src/words/load.js';
import { loadSolver } from '../../src/words/solvers.js';
import { readText } from '../support/word-files.js';

const hasHunspell = !spawnSync('hunspell', ['-v']).error;

describe.each(LANGUAGES)('the alphabet of %s', (language) => {
  it('fits a keypad and the solver, with its buttons in order', () => {
    const { letters, buttons, folds, spellings } = alphabetOf(language);
    const keys = [...buttons, ...Object.values({ ...folds, ...spellings }).join('')];
    expect(keys.filter((key) => !letters.includes(key))).toEqual([]);
    expect([buttons.length <= 19, letters.length <= MOST_LETTERS]).toEqual([true, true]);
    expect([...letters].sort(new Intl.Collator(language).compare).join('')).toBe(letters);
    expect([...letters].filter((letter) => buttons.includes(letter)).join('')).toBe(buttons);
  });
});

describe.each(LANGUAGES)('a default round in %s', async (language) => {
  const { entries } = await loadAnswers(undefined, language);

  it('always has a topic, each of which has enough words to earn rank', () => {
    expect(entries.filter(({ category }) => !CATEGORIES.includes(category)).map(({ word }) => word)).toEqual([]);
    const sizeOf = (name) => entries.filter(({ category }) => category === name).length;
    expect(CATEGORIES.filter((name) => sizeOf(name) < LEAST_RANKED_POOL)).toEqual([]);
  });

  it('is won by the simulated person 75 to 85% of the time', { tags: 'slow' }, async () => {
    expect(Object.keys(mixOf(language))).toEqual(DIFFICULTIES);
    const rate = personRate(language, listedOf(language, entries), { seeds: FRESH_SEEDS.slice(0, 4) });
    const won = rate(await defaultDraws(language, entries, 5000));
    expect(won).toBeGreaterThanOrEqual(FAIR_SHARE.least);
    expect(won).toBeLessThanOrEqual(FAIR_SHARE.most);
  });
});

describe.each(LANGUAGES)('the difficulties in %s', async (language) => {
  const { entries } = await loadAnswers(undefined, language);
  const bands = bandsOf(language, entries);

  it(
    'predict for a guesser that did not set them: easy beats hard at each length, and short easy beats long hard',
    { tags: 'slow' },
    () => {
      const rate = spellerRate(language, 300);
      const rates = bands.map(({ name, words }) => ({ name, easy: rate(words.easy), hard: rate(words.hard) }));
      expect(rates.map(({ name }) => name)).toEqual(['4', '5', '6', '7', '8', '9+']);
      for (const { name, easy, hard } of rates) expect(easy, `${name} letters`).toBeGreaterThan(hard);
      expect(rates.at(0)?.easy).toBeGreaterThan(rates.at(-1)?.hard ?? 1);
    },
  );

  it('each leave evil mode 50 words, with strikes that pay in full', () => {
    const { strikes, lengths } = evilBalanceOf(language);
    const pool = entries.filter(({ word }) => lengths.includes(word.length));
    for (const level of DIFFICULTIES)
      expect(pool.filter(({ difficulty }) => difficulty === level).length, level).toBeGreaterThanOrEqual(50);
    expect([1, 2, 3, 4, 5, 6]).toContain(strikes);
  });
});

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))('the words in %s', async (language) => {
  const alphabet = alphabetOf(language);
  const { entries, skipped } = await loadAnswers(undefined, language);
  const count = (test) => entries.filter(test).length;

  it('are at least 2,000, with 10 categories of 50 and all difficulties', () => {
    expect([skipped, entries.length >= 2000]).toEqual([[], true]);
    expect(CATEGORIES.filter((name) => count(({ category }) => category === name) >= 50).length).toBeGreaterThan(9);
    for (const level of DIFFICULTIES) expect(count(({ difficulty }) => difficulty === level)).toBeGreaterThan(600);
    expect(count(({ difficulty }) => !difficulty)).toBe(0);
  });

  it('each have a meaning of their own that does not give them away, and none is blocked', () => {
    expect(entryProblems(language, entries)).toEqual([]);
  });

  it.skipIf(!hasHunspell)('are all in the spelling dictionary, which needs Hunspell', { tags: 'slow' }, () => {
    expect(misspellings(language, [...entries, { word: 'qqqxq' }])).toEqual([
      'qqqxq is not in the spelling dictionary',
    ]);
  });

  it('have their commonest letters on the buttons', () => {
    const commonest = lettersByCoverage(entries.map(({ word }) => fold(word, alphabet))).slice(
      0,
      alphabet.buttons.length,
    );
    expect(commonest.sort()).toEqual([...alphabet.buttons].sort());
  });

  it('are known to the computer, which can finish a word of the rarest letters too', async () => {
    const solver = await loadSolver(language);
    expect(entries.filter(({ word }) => !solver.knows({ secret: word, alphabet }))).toEqual([]);
    const secret = alphabet.letters.slice(-4);
    const { won, turns } = await playWord(solver, { secret, alphabet }, alphabet.letters.length);
    expect([won, new Set(turns.map(({ guess }) => guess)).size]).toEqual([true, turns.length]);
  });

  it('have a block list that catches each of its lines, and the slurs of English', () => {
    const lines = readFileSync(languageFile(language, 'blocklist.txt'), 'utf8').match(/^[^#\n].*/gm);
    const blocked = builtInBlocklist(language);
    expect(lines.filter((line) => blocked.isIn(line) === line.startsWith('!'))).toEqual([]);
    expect(['nigger', 'faggots', 'kike', 'fuck you'].filter((text) => !blocked.isIn(text))).toEqual([]);
  });
});

it('finds what is wrong with an entry', () => {
  const { entries } = readText(
    'papa | | food | un tubérculo\npapá | | kin | el padre\nzapato | | | lo hace un zapatero',
    { language: 'es' },
  );
  expect(entryProblems('es', entries)).toEqual([
    'papá is played by the same keys as another word',
    'papá has an unknown category',
    'zapato has no category',
    'zapato is given away: lo hace un …',
  ]);
});

it.each([
  ['de', 'Kraut', false],
  ['es', 'un gato negro', false],
  ['es', 'cono', false],
  ['es', 'COÑO', true],
  ['es', 'mamón', true],
  ['de', 'Verpiss dich', true],
  ['fr', 'un retard', false],
  ['en', 'kraut', true],
  ['en', 'mierda', false],
])('in %s, blocks %s: %s', (language, text, blocked) => {
  expect(builtInBlocklist(language).isIn(text)).toBe(blocked);
});

it.each([
  ['de', 'feder', 'Teil der Flügel', 'Teil der Flügel'],
  ['de', 'baumhaus', 'ein Haus im Baum', 'ein … im …'],
  ['ru', 'кошка', 'мама для кошки', 'мама для …'],
])('in %s, hides what gives %s away and nothing else', (language, word, meaning, hint) => {
  expect(conceal(meaning, word, alphabetOf(language))).toBe(hint);
});
