// The form in which lists are shipped, stored and given back: `word | difficulty | category | meaning` on each line.
import type { Translate } from '../languages/catalogue.js';
import { type Alphabet, MAX_WORD_LENGTH, spellingOf } from '../rules/alphabet.js';
import { type ListedProblem, MAX_LISTED_LENGTH, readListed } from '../rules/listed.js';
import { asDifficulty, DIFFICULTIES, type Difficulty, type Entry } from '../rules/word.js';

export type LineProblem = ListedProblem | 'bad-difficulty' | 'heading' | 'garbled';

export interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly problem: LineProblem;
}

export const MAX_MEANING_LENGTH = 1000;
/** Of a category, and of what is kept of a skipped line. */
export const MAX_LABEL_LENGTH = 100;

/** Never leaves half of a character behind, which no database would store. */
export const cut = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, '') : text;

/** On one line, and without the separators that empty cells leave after it. */
const tidy = (field: string, length: number): string | null =>
  cut(field.trim(), length)
    .replace(/[\s\0]{2,}|[^\S ]|\0/g, ' ')
    .replace(/[ ,;|]+$/, '') || null;

/** `word` is what `typed` was read as. */
export const entryOf = (
  typed: string,
  word: string,
  difficulty: Difficulty | null,
  category = '',
  meaning = '',
): Entry => ({
  word,
  spelling: spellingOf(typed, word),
  difficulty,
  category: tidy(category, MAX_LABEL_LENGTH)?.toLowerCase().replaceAll('|', '/') ?? null,
  meaning: tidy(meaning, MAX_MEANING_LENGTH),
});

/** For our own lines alone, which need no guessing. Null for a comment. */
export function parseEntry(line: string, alphabet: Alphabet): Entry | null {
  const [typed = '', difficulty, category, ...meaning] = line.split('|');
  const read = readListed(typed, alphabet);
  return 'word' in read
    ? entryOf(typed, read.word, asDifficulty(difficulty?.trim()), category, meaning.join('|'))
    : null;
}

export function formatWordFile(entries: readonly Entry[]): string {
  return entries.map((entry) => `${formatEntry(entry)}\n`).join('');
}

export function formatEntry({ word, spelling, difficulty, category, meaning }: Entry): string {
  const fields = [spelling ?? word, difficulty, category, meaning];
  return fields.slice(0, fields.findLastIndex(Boolean) + 1).join(' | ');
}

/** A stored list under the lines that make it upload again unchanged. One that would be too large for that is made tight. */
export function fileOfList({ words, language }: { words: string; language: string }, maxBytes: number): Buffer {
  const file = (separator: string, columns: string, body: string): Buffer =>
    Buffer.from(`#separator:${separator}\n#columns:${columns}\n#html:false\n#language:${language}\n${body}`);
  const withBars = (body: string): Buffer => file('pipe', 'word|difficulty|category|meaning', body);
  const ample = withBars(words);
  if (ample.length <= maxBytes) return ample;
  if (/^[^|\n]+\| (?! \| {2}\| )/m.test(words))
    return withBars(words.replace(/^([^|\n]*) \| (\w*) \| ([^|\n]*) \| /gm, '$1|$2|$3|'));
  return file('tab', 'word\tmeaning', words.replaceAll(' |  |  | ', '\t'));
}

/** A clause with no full stop, such as `line 3` + ` is more than one word`. */
export function describeWordProblem(t: Translate, subject: string, problem: LineProblem, language: string): string {
  const most = problem === 'long-phrase' ? MAX_LISTED_LENGTH : MAX_WORD_LENGTH;
  const difficulties = DIFFICULTIES.map((level) => t(`words.difficulty.${level}`));
  return t(`words.problem.${problem}`, { subject, language, most, difficulties });
}
