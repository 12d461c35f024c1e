// What has to hold of a language's words and block list. Each function gives the problems that it finds.
import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import { fold } from '../../src/rules/alphabet.js';
import { CATEGORIES, type Entry } from '../../src/rules/word.js';
import { Blocklist, blocklistLines, builtInBlocklist } from '../../src/words/blocklist.js';
import { conceal } from '../../src/words/hint.js';
import { wellSpelt } from './sources.js';

const SHORTEST = 4;

export function entryProblems(language: string, entries: readonly Entry[]): string[] {
  const alphabet = alphabetOf(language);
  const blocked = builtInBlocklist(language);
  const [keys, meanings] = [new Set<string>(), new Set<string>()];
  const repeats = (seen: Set<string>, text: string): boolean => seen.size === seen.add(text).size;
  return entries.flatMap(({ word, category, meaning }) =>
    [
      word.length < SHORTEST && 'is too short',
      repeats(keys, fold(word, alphabet)) && 'is played by the same keys as another word',
      !category && 'has no category',
      category && !CATEGORIES.some((name) => name === category) && 'has an unknown category',
      !meaning && 'has no meaning',
      meaning && repeats(meanings, meaning) && 'has the meaning of another word',
      meaning && conceal(meaning, word, alphabet) !== meaning && `is given away: ${conceal(meaning, word, alphabet)}`,
      blocked.isIn(`${word}. ${meaning ?? ''}`) && 'is caught by the block list, or its meaning is',
    ].flatMap((problem) => (problem ? `${word} ${problem}` : [])),
  );
}

export function misspellings(language: string, entries: readonly Entry[]): string[] {
  const words = entries.map(({ word, spelling }) => spelling ?? word);
  const known = wellSpelt(language, words);
  return words.filter((word) => !known.has(word)).map((word) => `${word} is not in the spelling dictionary`);
}

/**
 * The English block list holds in every language, so each of its words that is also a word of this one needs a verdict:
 * a line of its own in this language's list, with `!` if it is innocent.
 */
export function undecided(language: string, ownWords: readonly string[]): string[] {
  const alphabet = alphabetOf(language);
  const english = blocklistLines(ENGLISH).filter((line) => /^[a-z]+$/.test(line));
  const words = new Set([...ownWords, ...wellSpelt(language, english)]);
  const listed = new Blocklist(alphabet).add(blocklistLines(language).map((line) => line.replace(/^!/, '')));
  const caught = [...words].filter((word) => builtInBlocklist(language).has(word) && !listed.has(word));
  return caught.map((word) => `${word} is blocked in English: list it in blocklist.txt, with ! if it is innocent`);
}
