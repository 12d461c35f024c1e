// One entry a line: `word`, or `word | difficulty | category | meaning` with any later field empty or left out.
import type { Translate } from '../languages/catalogue.js';
import { type Alphabet, MAX_WORD_LENGTH, readWord, spellingOf, type WordProblem } from '../rules/alphabet.js';
import { asDifficulty, DIFFICULTIES, type Entry } from '../rules/word.js';

export type LineProblem = WordProblem | 'bad-difficulty';

export interface SkippedLine {
  readonly line: number;
  readonly text: string;
  readonly problem: LineProblem;
}

export interface WordFile {
  readonly entries: Entry[];
  readonly skipped: SkippedLine[];
  /** How many meanings were cut to the limit. */
  readonly shortened: number;
}

export const MAX_MEANING_LENGTH = 1000;
/** Also of a category, and of what is kept of a skipped line. */
const MAX_LABEL_LENGTH = 100;

const CELL_PADDING = /[\s,;]/;
const QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

/** Takes text from `decodeText`. Of two entries for one word, the first counts. */
export function parseWordFile(text: string, alphabet: Alphabet): WordFile {
  const entries = new Map<string, Entry>();
  const skipped: SkippedLine[] = [];
  text.split('\n').forEach((line, index) => {
    const entry = readLine(line, alphabet);
    if (!entry) return;
    if ('problem' in entry)
      skipped.push({ line: index + 1, text: cut(line.trim(), MAX_LABEL_LENGTH), problem: entry.problem });
    else if (!entries.has(entry.word)) entries.set(entry.word, entry);
  });
  const long = [...entries.values()].filter(({ meaning }) => meaning && meaning.length > MAX_MEANING_LENGTH);
  for (const entry of long)
    entries.set(entry.word, { ...entry, meaning: cut(entry.meaning ?? '', MAX_MEANING_LENGTH) });
  return { entries: [...entries.values()], skipped, shortened: long.length };
}

/** A line without its comment, and without what a spreadsheet puts around a cell. */
function contentOf(line: string): string {
  const cell = unwrapCell(line);
  if (cell.startsWith('#') || /^(?:sep=.?|[[\]])$/i.test(cell)) return '';
  // A meaning may hold a #, so only a bare word can have a comment after it.
  const comment = cell.search(/\s#/);
  return comment < 0 || cell.lastIndexOf('|', comment) >= 0 ? cell : unwrapCell(cell.slice(0, comment));
}

function unwrapCell(line: string): string {
  let [start, end] = [0, line.length];
  while (start < end && CELL_PADDING.test(line.charAt(start))) start++;
  while (start < end && CELL_PADDING.test(line.charAt(end - 1))) end--;
  const cell = line.slice(start, end);
  const quoted = cell.length > 1 && QUOTES[cell.charAt(0)] === cell.at(-1);
  return quoted ? cell.slice(1, -1).replaceAll('""', '"').trim() : cell;
}

function readLine(line: string, alphabet: Alphabet): Entry | { problem: LineProblem } | undefined {
  const content = contentOf(line);
  if (!content) return undefined;
  const [first = '', second = '', category = '', ...meaning] = content.split('|');
  const read = readWord(first, alphabet);
  if ('problem' in read) return read;
  const level = second.trim().toLowerCase();
  const difficulty = asDifficulty(level);
  if (level && !difficulty) return { problem: 'bad-difficulty' };
  return {
    word: read.word,
    spelling: spellingOf(first, read.word),
    difficulty,
    category: tidy(cut(category.trim(), MAX_LABEL_LENGTH).toLowerCase()),
    meaning: tidy(meaning.join('|')),
  };
}

/** Never leaves half of a character behind, which no database would store. */
const cut = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).replace(/[\ud800-\udbff]$/, '') : text;

const tidy = (field: string): string | null => field.trim().replace(/\s{2,}|[^\S ]/g, ' ') || null;

export function formatWordFile(entries: readonly Entry[]): string {
  return entries.map((entry) => `${formatEntry(entry)}\n`).join('');
}

function formatEntry({ word, spelling, difficulty, category, meaning }: Entry): string {
  const fields = [spelling ?? word, difficulty, category, meaning];
  return fields.slice(0, fields.findLastIndex(Boolean) + 1).join(' | ');
}

/** A clause with no full stop, such as `line 3` + ` is more than one word`. */
export const describeWordProblem = (t: Translate, subject: string, problem: LineProblem, language: string): string =>
  t(`words.problem.${problem}`, { subject, language, most: MAX_WORD_LENGTH, difficulties: DIFFICULTIES });
