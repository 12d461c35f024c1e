import { describe, expect, it } from 'vitest';
import { conceal } from './support/english.js';

describe('conceal', () => {
  it.each([
    ['teacher', 'a teacher teaches; teaching is taught', 'a … …; … is …'],
    ['happiness', 'the state of being happy or happier', 'the state of being … or …'],
    ['baker', 'someone who bakes in a bakery', 'someone who … in a …'],
    ['running', 'to run as a runner ran', 'to … as a … …'],
    ['unkind', 'not kind; lacking kindness', 'not …; lacking …'],
    ['kind', 'never unkindly', 'never …'],
    ['sunflower', 'a plant whose flowers face the sun', 'a plant whose … face the …'],
    ['butterfly', 'it flies, but is no bird', 'it …, but is no bird'],
    ['toothbrush', 'for brushing teeth', 'for … …'],
    ['sun', 'the source of sunlight on sunny days', 'the source of … on … days'],
    ['knife', 'one of several knives', 'one of several …'],
    ['decision', 'the act of deciding', 'the act of …'],
    ['biologist', 'a student of biology', 'a student of …'],
    ['silence', 'being silent', 'being …'],
    ['paranoid', 'having paranoia', 'having …'],
    ['trainee', 'one being trained', 'one being …'],
    ['gently', 'in a gentle way', 'in a … way'],
    ['useful', 'of use', 'of …'],
    ['café', 'A CAFE, or Cafe\u0301s', 'A …, or …'],
    ['naive', 'showing naïveté', 'showing …'],
    ['dog', "a dog's dog-eared toy", "a …'s …-eared toy"],
    ['the', 'the article', '… article'],
  ])('hides %s in "%s"', (word, meaning, hint) => {
    expect(conceal(meaning, word)).toBe(hint);
  });

  it.each([
    ['theater', 'the place where they put on these things'],
    ['sandal', 'a light and open shoe'],
    ['forest', 'land for trees'],
    ['candle', 'it can burn'],
    ['lighthouse', 'a tower used to guide ships'],
    ['caring', 'looking after a car'],
    ['plane', 'it flies to a plan'],
    ['ear', 'what you hear with'],
    ['internet', 'a thing of interest'],
    ['island', 'it is in 1 sea'],
    ['apple', ''],
  ])('leaves the meaning of %s whole: "%s"', (word, meaning) => {
    expect(conceal(meaning, word)).toBe(meaning);
  });
});
