import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { buildBlocklist } from '../scripts/blocklist/build.js';
import { dataPath } from '../src/paths.js';
import { isOffensive, wordsOf } from './support/english.js';

describe('isOffensive', () => {
  it.each([
    ['a word', 'shit'],
    ['a word in a sentence', 'oh, shit! I forgot'],
    ['capitals', 'ShIt'],
    ['accents', 'shít'],
    ['combining marks', 'shi\u0301\u0336t'],
    ['full-width letters', 'ＳＨＩＴ'],
    ['mathematical letters', '𝐒𝐡𝐢𝐭'],
    ['invisible characters', 's\u200bh\u00adi\u3164t'],
    ['markdown around it', '||__shit__||'],
    ['markdown inside it', 's**hi**t'],
    ['a number stuck to it', 'shit123'],
    ['a possessive', "the bastard's hat"],
    ['a plural in -s', 'wankers'],
    ['a plural in -es', 'jackasses'],
    ['a plural in -ies', 'hussies'],
    ['a phrase', 'go kill yourself'],
    ['a phrase with other gaps', 'Blow -\njobs'],
    ['a word after an exception', 'Moby Dick shit'],
    ['a word outside its exception', 'Moby is a dick'],
  ])('catches %s', (_, text) => {
    expect(isOffensive(text)).toBe(true);
  });

  it.each([
    ...'Scunthorpe classic assassin cocktail queen taco shrimp kill black gay assess spices analysis'.split(' '),
    ...'therapist cucumber raccoon kumquat swallow welfare cracker Nigerian lesbian queer'.split(' '),
    'the pen is blue',
    "who're you?",
    'a blow to his job',
    'Moby-Dick',
    'two blue tits',
    'magna cum laude',
    '25/12/2026 at 4:20',
    '69 420 666 8008',
    'Super Bowl XXX',
    'こんにちは',
    '',
  ])('lets "%s" through', (text) => {
    expect(isOffensive(text)).toBe(false);
  });
});

describe('wordsOf', () => {
  it('folds each word and drops what stands between them', () => {
    expect(wordsOf('**Café**, Stra\u200bße_ＮＯ. 42 Привет')).toEqual(['cafe', 'strasse', 'no', '42', 'привет']);
  });
});

describe('data/languages/en/blocklist.txt', () => {
  const text = readFileSync(dataPath('languages', 'en', 'blocklist.txt'), 'utf8');

  it('is what its script builds', () => {
    expect(text).toBe(buildBlocklist());
  });

  it('blocks every entry, and has no needless exception', () => {
    const lines = text.split('\n').filter((line) => line && !line.startsWith('#'));
    const exceptions = lines.filter((line) => line.startsWith('!'));
    expect(lines.filter((line) => !isOffensive(line))).toEqual(exceptions);
    expect(exceptions.filter((line) => !wordsOf(line).some(isOffensive))).toEqual([]);
  });
});
