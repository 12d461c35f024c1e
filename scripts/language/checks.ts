// What has to hold of a language's words, themes and block list. Each function gives the problems that it finds.
import { alphabetOf, ENGLISH } from '../../src/languages/language.js';
import { fold } from '../../src/rules/alphabet.js';
import { lettersOf } from '../../src/rules/listed.js';
import { asDifficulty, CATEGORIES, type Entry } from '../../src/rules/word.js';
import { Blocklist, blocklistLines, builtInBlocklist } from '../../src/words/blocklist.js';
import { conceal } from '../../src/words/hint.js';
import { parseTheme, type Theme } from '../../src/words/themes.js';
import { parseEntry } from '../../src/words/word-file.js';
import { wellSpelt } from './sources.js';

const SHORTEST = 4;

const repeats = (seen: Set<string>, text: string): boolean => seen.size === seen.add(text).size;

export function entryProblems(language: string, entries: readonly Entry[]): string[] {
  const alphabet = alphabetOf(language);
  const blocked = builtInBlocklist(language);
  const [keys, meanings] = [new Set<string>(), new Set<string>()];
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

/** `text` is that of the theme's file. */
export function themeProblems(theme: Omit<Theme, 'file'>, text: string): string[] {
  const alphabet = alphabetOf(theme.language);
  const blocked = builtInBlocklist(theme.language);
  const lines = text.split('\n').filter((line) => line.trim() && !line.startsWith('#'));
  const unread = lines.flatMap((line) => {
    const [name = '', difficulty] = line.split('|').map((field) => field.trim());
    if (!parseEntry(line, alphabet)) return `${name} cannot be played`;
    return difficulty && !asDifficulty(difficulty) ? `${name} has an unknown difficulty` : [];
  });
  const keys = new Set<string>();
  const unfit = parseTheme(theme, text).flatMap(({ word, topic, meaning }) =>
    [
      repeats(keys, lettersOf(fold(word, alphabet))) && 'is played by the same keys as another',
      !topic && 'has no topic',
      !meaning && 'has no clue',
      meaning && conceal(meaning, word, alphabet) !== meaning && `is given away: ${conceal(meaning, word, alphabet)}`,
      [word, topic, meaning].some((part) => part && blocked.isIn(part)) &&
        'is caught by the block list, or its topic or clue is',
    ].flatMap((problem) => (problem ? `${word} ${problem}` : [])),
  );
  return [...unread, ...unfit];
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
