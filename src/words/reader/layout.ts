// Decides which of a table's columns holds the words, and which the rest of an entry.
import { loosely } from '../categories.js';
import { type Choices, EVERY_COLUMN, type Reading } from './choices.js';
import { filledOf, hasLetter, most, SAMPLE_ROWS, splitHeading } from './heading.js';
import type { Names, Role } from './names.js';
import { markOf, type Row, type Table } from './table.js';

/** No list needs a column further right. */
const MOST_COLUMNS = 100;

/** An entry's cells, as they stand in the file. */
export interface Fields {
  readonly line: number;
  readonly word: string;
  readonly difficulty?: string | undefined;
  readonly category?: string | undefined;
  readonly meaning?: string | undefined;
}

export interface Layout {
  readonly fields: Iterable<Fields>;
  readonly readings: readonly Reading[];
  /** The headings between the entries. */
  readonly sections: readonly { line: number; text: string }[];
  /** Only in our own four fields is a difficulty that we do not know a mistake. */
  readonly isStrict: boolean;
}

export interface NoSuchColumn {
  readonly problem: 'no-such-column';
  /** Each one's name, or else its first cell. */
  readonly columns: readonly string[];
}

type Columns = Partial<Record<Exclude<keyof Fields, 'line'>, number | undefined>>;

const isSingle = (cell: string): boolean => /^\S+$/.test(cell);

function* everyCell(rows: readonly Row[], atSpaces: boolean): Iterable<Fields> {
  for (const row of rows)
    for (const cell of filledOf(row))
      for (const word of atSpaces ? cell.split(/\s+/) : [cell]) yield { line: row.line, word };
}

/** `word | difficulty | category | meaning`, known by its second field. */
function isOurOwn(sample: readonly Row[], first: number, { separator }: Table, names: Names): boolean {
  const seconds = sample.filter((row) => filledOf(row).length > 1).map(({ cells }) => cells[first + 1]?.trim() ?? '');
  const hasFourth = sample.some(({ cells }) => cells[first + 3]?.trim());
  const isMarked = separator === 'bar' || hasFourth || seconds.some((cell) => names.difficultyOf(cell));
  return isMarked && most(seconds, (cell) => !cell || names.difficultyOf(cell) !== null);
}

/** By a header's name, a number from 1, or a spreadsheet's letter. */
function columnCalled(asked: string, header: readonly string[], names: Names): number {
  const wanted = loosely(asked.trim());
  const byName = header.findIndex((name) => loosely(name.trim()) === wanted);
  if (byName >= 0) return byName;
  if (/^\d+$/.test(wanted)) return Number(wanted) - 1;
  if (/^[a-z]$/.test(wanted)) return wanted.charCodeAt(0) - 'a'.charCodeAt(0);
  const language = names.languageOf(wanted);
  return language ? header.findIndex((name) => names.languageOf(name) === language) : -1;
}

function namedColumns(
  header: readonly string[],
  texts: readonly number[],
  language: string | null,
  names: Names,
): Columns {
  const roles = header.map((name) => names.roleIn(name));
  const withRole = (...wanted: (Role | null)[]): number[] => texts.filter((n) => wanted.includes(roles[n] ?? null));
  const free = withRole(null, 'language', 'title', 'word', 'front');
  const inLanguage = free.find((n) => language && names.languageOf(header[n] ?? '') === language);
  const word = inLanguage ?? withRole('word')[0] ?? withRole('front')[0] ?? free[0] ?? texts[0];
  const meaning = [...withRole('meaning'), ...withRole('language'), ...free].find((n) => n !== word);
  return { word, meaning, difficulty: withRole('difficulty')[0], category: withRole('category')[0] };
}

/** Blocks that stand side by side under the same names, put one below another. */
function stacked(rows: readonly Row[], header: readonly string[]): readonly Row[] {
  const [name, next] = header;
  const starts = header
    .slice(0, MOST_COLUMNS)
    .flatMap((cell, n) => (name && next && name !== next && cell === name && header[n + 1] === next ? n : []));
  if (starts.length < 2) return rows;
  return starts.flatMap((start, n) =>
    rows
      .filter(({ cells }) => cells[start]?.trim())
      .map(({ line, cells }) => ({ line, cells: cells.slice(start, starts[n + 1]) })),
  );
}

/** A meaning typed without quotes runs on over its own commas, or bars, into cells that other rows lack. */
function* entriesIn(rows: readonly Row[], columns: Columns, mark: string, width: number): Iterable<Fields> {
  const { word = 0, difficulty = -1, category = -1, meaning = -1 } = columns;
  for (const { line, cells } of rows) {
    const [own = '', next = ''] = cells.slice(meaning, meaning + 2);
    const runsOn =
      ',;|'.includes(mark || 'none') &&
      meaning > word &&
      (meaning === width - 1 || (next.startsWith(' ') && !own.startsWith(' ')));
    // Columns that were lined up with tabs.
    const isPadded = mark === '\t' && !own && meaning === width - 1;
    const text = runsOn || isPadded ? cells.slice(meaning).join(mark) : cells[meaning];
    yield { line, word: cells[word] ?? '', difficulty: cells[difficulty], category: cells[category], meaning: text };
  }
}

/** `language` is the list's, if its sender gave one: a column headed by it then holds the words. */
export function layoutOf(table: Table, choices: Choices, language: string | null, names: Names): Layout | NoSuchColumn {
  const { titles, header: headerRow, rows, sections: headings, doubtful } = splitHeading(table, choices.header, names);
  const textOf = (row: Row) => ({ line: row.line, text: filledOf(row).join(', ').slice(0, 100) });
  const readings: Reading[] = titles.map((row) => ({ kind: 'title', ...textOf(row) }));
  if (headerRow) readings.push({ kind: 'header', ...textOf(headerRow) });
  if (doubtful) readings.push({ kind: 'entry', ...textOf(doubtful) });
  const sections = headings.map(textOf);
  if (table.patchy) readings.push({ kind: table.separator ? 'divided' : 'undivided', separator: table.patchy });
  const header = table.header ?? headerRow?.cells ?? [];

  const sample = rows.slice(0, SAMPLE_ROWS);
  const filledIn = (n: number): string[] => sample.map(({ cells }) => cells[n]?.trim() ?? '').filter(Boolean);
  const width = Math.min(MOST_COLUMNS, Math.max(header.length, ...sample.map(({ cells }) => cells.length)));
  const all = Array.from({ length: width }, (_, n) => n);
  // A column that a header gives a part counts even if it starts empty, or holds numbers: `sieben` means 7.
  const hasPart = (n: number): boolean =>
    ['word', 'meaning', 'difficulty', 'category', 'language'].includes(names.roleOf(header[n] ?? '') ?? '');
  // Google Translate's phrasebook starts every row with its two languages.
  const isLabel = ([first = '', ...rest]: string[]): boolean =>
    rest.length > 0 && names.roleOf(first) === 'language' && rest.every((cell) => names.roleOf(cell) === 'language');
  const lettered = all.filter((n) => hasPart(n) || most(filledIn(n), hasLetter));
  const texts = lettered.length > 3 ? lettered.filter((n) => !isLabel(filledIn(n))) : lettered;
  const [first = 0] = texts;
  const isOwn = header.length === 0 && isOurOwn(table.separator === 'bar' ? rows : sample, first, table, names);

  const asWords = (atSpaces: boolean, ...doubts: Reading[]): Layout => ({
    fields: everyCell(rows, atSpaces),
    readings: [...readings, ...doubts],
    sections,
    isStrict: false,
  });
  if (choices.column?.trim().toLowerCase() === EVERY_COLUMN || (choices.separator === 'space' && !choices.column))
    return asWords(false);
  // Lists side by side, under `Week 1` and `Week 2`.
  if (!choices.column && texts.length > 1 && texts.every((n) => names.roleOf(header[n] ?? '') === 'title'))
    return asWords(false);
  const [only, second] = rows;
  if (only && !second && !isOwn && !table.isDeclared && !choices.column && header.length < 2) {
    const cells = filledOf(only);
    const words = cells.join(' ').split(/\s+/).length;
    if (cells.length === 1 && words > 2) return asWords(true, { kind: 'one-line' });
    if (cells.length > 2 && (table.separator === 'comma' || table.separator === 'semicolon' || cells.every(isSingle)))
      return asWords(false, { kind: 'one-row' });
  }

  let columns: Columns = isOwn
    ? { word: first, difficulty: first + 1, category: first + 2, meaning: first + 3 }
    : namedColumns(header, texts, language, names);
  if (choices.column) {
    const word = columnCalled(choices.column, header, names);
    if (!all.includes(word))
      return { problem: 'no-such-column', columns: all.map((n) => (header[n] ?? filledIn(n)[0] ?? '').slice(0, 100)) };
    const isNamed = header.length > 0 || isOwn;
    const meaning = word === columns.meaning || (!isNamed && word !== columns.word) ? columns.word : columns.meaning;
    columns = { ...columns, word, meaning };
  }

  const { word = 0, meaning } = columns;
  const isGrid =
    header.length === 0 && !isOwn && texts.length > 2 && sample.every((row) => filledOf(row).every(isSingle));
  if (isGrid && !choices.column) readings.push({ kind: 'grid' });
  else if (meaning !== undefined && !isOwn && filledIn(meaning).length > 0)
    readings.push({ kind: 'columns', word: word + 1, meaning: meaning + 1 });

  const widths = sample.map(({ cells }) => cells.length).filter((length) => length > (meaning ?? 0));
  const usual = header.length || (isOwn ? first + 4 : isGrid ? 0 : Math.min(...widths));
  const fields = entriesIn(stacked(rows, header), columns, markOf(table.separator), usual);
  return { fields, readings, sections, isStrict: isOwn };
}
