import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isHit, maskOf, missesOf, outcomeOf, withGuess } from '../../src/rules/engine.js';
import { dodge } from '../../src/rules/evil.js';
import { seeded } from '../../src/rules/random.js';
import { fold, secretOf } from '../support/english.js';

const gameOn = (secret, guesses = []) => ({ ...secretOf(secret), guesses, budget: { limit: 99, counts: 'misses' } });

/** Every secret that the dodge settles on, over many rolls of the dice. */
function dodges(answers, game, guess) {
  const random = seeded(1);
  return [...new Set(Array.from({ length: 60 }, () => dodge(answers, game, guess, random)))].sort();
}

describe('dodge', () => {
  it.each([
    ['keeps the largest family, though it is a hit', 'cat cot cut dog', 'dog', '', 'c', 'cat cot cut'],
    ['tells families apart by where the letter stands', 'tab tan bat but bit dog', 'tab', '', 't', 'bat bit but'],
    ['prefers a miss on a tie', 'cat cot dig dog', 'cat', '', 'c', 'dig dog'],
    ['keeps to the length', 'cat door dorm', 'cat', '', 'c', 'cat'],
    ['keeps to earlier misses', 'cat dog dig dug', 'cat', 'd', 'c', 'cat'],
    ['hides no more of a shown letter', 'seen sees teen tent sent', 'sent', 'e', 's', 'tent'],
    ['keeps a shown accent', 'café safe cake care', 'café', 'e', 'c', 'café'],
    ['never returns to a word that it denied', 'bake cake', 'cake', 'bake', 'c', 'cake'],
    ['slips away from a right whole word', 'bake cake', 'cake', 'a k e', 'cake', 'bake'],
    ['gives in on the last word', 'bake cake', 'cake', 'b', 'cake', 'cake'],
    ['counts a secret that the list has lost', 'cat cot dog', 'dig', '', 'c', 'dig dog'],
    ['counts a repeated answer once', 'cat cat cat dig dog', 'cat', '', 'c', 'dig dog'],
  ])('%s', (_, answers, secret, guesses, guess, expected) => {
    const game = gameOn(secret, guesses.split(' ').filter(Boolean));
    expect(dodges(answers.split(' '), game, guess)).toEqual(expected.split(' '));
  });

  it('never contradicts itself, even while the list changes', () => {
    const word = fc.string({ unit: fc.constantFrom(...'abeé'), minLength: 3, maxLength: 4 });
    const turn = fc.record({
      answers: fc.array(word, { maxLength: 60, size: 'max' }),
      guess: fc.oneof(fc.constantFrom(...'abez'), word.map(fold)),
    });
    const consistent = fc.property(word, fc.array(turn), fc.integer(), (first, turns, seed) => {
      const random = seeded(seed);
      const said = [];
      let game = gameOn(first);
      for (const { answers, guess } of turns) {
        if (outcomeOf(game) !== 'open') break;
        const secret = dodge(answers, game, guess, random);
        expect([game.secret, ...answers]).toContain(secret);
        game = withGuess({ ...game, secret }, guess);
        said.push({ guesses: game.guesses, mask: maskOf(game), misses: missesOf(game), hit: isHit(game, guess) });
      }
      // The last word, had it been fixed from the start, would have drawn every one of the same replies.
      expect(game.secret).toHaveLength(first.length);
      for (const { guesses, mask, misses, hit } of said) {
        const honest = gameOn(game.secret, guesses);
        expect([maskOf(honest), missesOf(honest), isHit(game, guesses.at(-1))]).toEqual([mask, misses, hit]);
      }
    });
    fc.assert(consistent, { seed: 1, numRuns: 300 });
  });
});
