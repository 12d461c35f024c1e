import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../src/rules/word.js';
import { loadAnswers } from '../src/words/load.js';
import { conceal, isOffensive, wordsOf } from './support/english.js';

const { entries, skipped } = await loadAnswers(undefined, 'en');
const hints = entries.map(({ word, meaning }) => ({ word, hint: conceal(meaning ?? '', word) }));

function countEach<T>(values: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

describe('the built-in words', () => {
  it('load with no line skipped', () => {
    expect(skipped).toEqual([]);
  });

  it('are at least 5,000, each of 4 to 20 letters with a meaning and a difficulty', () => {
    expect(entries.length).toBeGreaterThanOrEqual(5000);
    expect(entries.filter(({ word }) => !/^[a-z]{4,20}$/.test(word))).toEqual([]);
    expect(entries.filter(({ meaning, difficulty }) => !meaning || !difficulty)).toEqual([]);
  });

  it('fill at least 12 categories with 60 words each', () => {
    const sizes = countEach(entries.flatMap(({ category }) => category ?? []));
    expect([...sizes.values()].filter((size) => size >= 60).length).toBeGreaterThanOrEqual(12);
  });

  it.each(DIFFICULTIES)('hold at least 1,200 %s words', (level) => {
    expect(entries.filter(({ difficulty }) => difficulty === level).length).toBeGreaterThanOrEqual(1200);
  });

  it('hold no word or meaning that the block list catches', () => {
    expect(entries.filter(({ word, meaning }) => isOffensive(word) || isOffensive(meaning ?? ''))).toEqual([]);
  });

  it('give no hint that holds its word', () => {
    expect(hints.filter(({ word, hint }) => hint.toLowerCase().includes(word))).toEqual([]);
  });

  it('have no meaning with anything to hide, since a prompt shows it whole', () => {
    expect(entries.filter(({ meaning }, n) => hints[n].hint !== meaning)).toEqual([]);
  });

  it('share no meaning, even with other articles or punctuation', () => {
    const gist = (meaning: string) => wordsOf(meaning.replace(/\b(?:an?|the)\b/g, '')).join(' ');
    const uses = countEach(entries.map(({ meaning }) => gist(meaning ?? '')));
    expect([...uses].filter(([, count]) => count > 1)).toEqual([]);
  });

  it.each([4, 5, 6, 7, 8, 9, 10])('are not ranked by length: each difficulty has 30 words of %i letters', (length) => {
    const levels = countEach(entries.filter(({ word }) => word.length === length).map(({ difficulty }) => difficulty));
    for (const level of DIFFICULTIES) expect(levels.get(level) ?? 0, level).toBeGreaterThanOrEqual(30);
  });
});
