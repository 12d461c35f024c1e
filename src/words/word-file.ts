// One entry a line: `word`, or `word | difficulty | category | meaning` with any later field empty or left out.
import { MAX_WORD_LENGTH, readWord, type WordProblem } from '../rules/letters.js';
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
}

const CELL_PADDING = /[\s,;]/;
const QUOTES: Record<string, string> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

/** Takes text from `decodeText`. Of two entries for one word, the first counts. */
export function parseWordFile(text: string): WordFile {
  const entries = new Map<string, Entry>();
  const skipped: SkippedLine[] = [];
  text.split('\n').forEach((line, index) => {
    const entry = readLine(line);
    if (!entry) return;
    if ('problem' in entry) skipped.push({ line: index + 1, text: line.trim(), problem: entry.problem });
    else if (!entries.has(entry.word)) entries.set(entry.word, entry);
  });
  return { entries: [...entries.values()], skipped };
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

function readLine(line: string): Entry | { problem: LineProblem } | undefined {
  const content = contentOf(line);
  if (!content) return undefined;
  const [first = '', second = '', category = '', ...meaning] = content.split('|');
  const read = readWord(first);
  if ('problem' in read) return read;
  const level = second.trim().toLowerCase();
  const difficulty = asDifficulty(level);
  if (level && !difficulty) return { problem: 'bad-difficulty' };
  return {
    word: read.word,
    difficulty,
    category: tidy(category.toLowerCase()),
    meaning: tidy(meaning.join('|')),
  };
}

const tidy = (field: string): string | null => field.trim().replace(/\s{2,}|[^\S ]/g, ' ') || null;

export function formatWordFile(entries: readonly Entry[]): string {
  return entries.map((entry) => `${formatEntry(entry)}\n`).join('');
}

function formatEntry({ word, difficulty, category, meaning }: Entry): string {
  const fields = [word, difficulty, category, meaning];
  return fields.slice(0, fields.findLastIndex(Boolean) + 1).join(' | ');
}

const DESCRIPTIONS: Record<LineProblem, string> = {
  empty: 'has no word',
  'several-words': 'is more than one word',
  'not-letters': 'has something other than letters',
  'other-script': 'has letters that the keypad of A to Z cannot play',
  'too-long': `is longer than ${MAX_WORD_LENGTH} letters`,
  'bad-difficulty': `has a difficulty that is none of ${DIFFICULTIES.join(', ')}`,
};

/** Worded to follow the line or word that it is about, with no full stop: `two words` + ` is more than one word`. */
export const describeWordProblem = (problem: LineProblem): string => DESCRIPTIONS[problem];
