// Tells a word file's title, its header and the headings of its sections from its entries.
import type { Names } from './names.js';
import type { Row, Table } from './table.js';

/** A header is looked for in this many rows, and columns are judged by this many more. */
const TOP_ROWS = 8;
export const SAMPLE_ROWS = 500;

export const filledOf = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
export const hasLetter = (text: string): boolean => /\p{L}/u.test(text);
const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
const hasSpace = (text: string): boolean => /\s/.test(text);

export const most = <T>(items: readonly T[], test: (item: T) => boolean, share = 0.5): boolean =>
  items.length > 0 && items.filter(test).length >= items.length * share;

const isNumber = (cell = ''): boolean => /\d/.test(cell) && !hasLetter(cell);

const firstOf = (row: Row): string => filledOf(row)[0] ?? '';
const isInCapitals = (text: string): boolean => /\p{Lu}{5}/u.test(text) && !/\p{Ll}/u.test(text);

/** `English, Spanish, dog, perro`, as Google Translate saves each entry. */
const isPhrasebookEntry = ({ cells }: Row, names: Names): boolean =>
  cells.length >= 4 && cells.slice(0, 2).every((cell) => names.roleOf(cell) === 'language');

/** Two names of columns are enough anywhere, unless they only translate each other: `word, mot`. */
function namesColumns(row: Row, names: Names): boolean {
  const cells = filledOf(row);
  const roles = cells.map((cell) => names.roleOf(cell)).filter((role) => role !== null);
  if (roles.length < 2 || cells.some((cell) => names.difficultyOf(cell))) return false;
  const languages = new Set(cells.map((cell) => names.languageOf(cell)));
  return new Set(roles).size > 1 || languages.size > 1 || (roles[0] !== 'language' && cells.every(isCapitalised));
}

function isHeader(row: Row, below: readonly Row[], names: Names): boolean {
  const cells = filledOf(row);
  const roles = cells.map((cell) => names.roleOf(cell));
  const [first = ''] = cells;
  if (cells.length === 1) {
    const isListOfLanguages = below.slice(0, 2).some((next) => names.roleOf(firstOf(next)) === 'language');
    return (
      roles[0] === 'word' || (roles[0] === 'language' && first.length > 2 && isCapitalised(first) && !isListOfLanguages)
    );
  }
  if (namesColumns(row, names)) return true;
  if (cells.some((cell) => names.difficultyOf(cell) || cell.split(' ').length > 3)) return false;
  if (cells.every(isCapitalised) && roles.some((role) => role === 'word' || role === 'meaning')) return true;
  const allBelow = (n: number, test: (cell: string) => boolean): boolean =>
    below.every((next) => test(next.cells[n] ?? ''));
  const headsNumbers = row.cells.some((cell, n) => hasLetter(cell) && allBelow(n, isNumber));
  const standsOut = row.cells.every(
    (cell, n) => !cell.trim() || (isCapitalised(cell) && allBelow(n, (other) => !isCapitalised(other))),
  );
  return below.length > 1 && (headsNumbers || standsOut);
}

/** What stands before the subject of a list. */
const isLabel = (text: string, names: Names): boolean =>
  ['category', 'difficulty', 'title', 'word'].includes(names.roleOf(text) ?? '');

/** `isApart` says that a blank line follows it, and no other row. */
function isTitle(row: Row, below: readonly Row[], isApart: boolean, { separator }: Table, names: Names): boolean {
  const [text = '', ...more] = filledOf(row);
  const firsts = below.map(firstOf);
  const isNamed = hasSpace(text) && names.isInTitle(text);
  if (row.isUnmarked) return true;
  // `Unit 3 - Animals` and `Topic: Animals` have been divided like the entries.
  if (more.length > 0) {
    const [subject = ''] = more;
    if (/\d/.test(text) && !most(firsts, (first) => /\d/.test(first)) && (isNamed || isLabel(text, names))) return true;
    const standsOut = isCapitalised(text) && (isCapitalised(subject) || !most(firsts, isCapitalised));
    return separator === 'dash' && standsOut && isLabel(text, names) && subject.split(' ').length <= 4;
  }
  if (!hasLetter(text)) return false;
  if (text.endsWith(':') || /^[-=]{3,}$/.test(firsts[0] ?? '')) return true;
  // Among film titles, `The Last Word` is one more.
  const looksAlike = most(firsts, (first) => hasSpace(first) && isCapitalised(first) === isCapitalised(text));
  if (isNamed && (/\d/.test(text) || !looksAlike)) return true;
  if (!isCapitalised(text)) return false;
  if (isInCapitals(text) && most(firsts, (first) => /\p{Ll}/u.test(first), 0.9)) return true;
  // In our own four fields, a word may come without the others.
  if (most(below, (next) => filledOf(next).length > 1, 0.8)) return separator !== 'bar' || hasSpace(text);
  if (isApart) return below.length > (hasSpace(text) ? 1 : 2);
  return hasSpace(text) && !most(firsts, hasSpace, 0.1) && !most(firsts, isCapitalised);
}

/** The headings below the top: the header again, `Week 2`, or a lone capital after a gap among words with meanings. */
function sectionsIn(rows: readonly Row[], header: Row | undefined, table: Table, names: Names): Set<Row> {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const haveMeanings = table.separator !== 'bar' && most(sample, (row) => filledOf(row).length > 1, 0.6);
  const haveNumbers = most(sample, (row) => /\d/.test(firstOf(row)));
  const gaps = new Set(table.rows.filter(({ cells }) => cells.length === 0).map(({ line }) => line));
  if (header && !most(sample, (row) => isCapitalised(firstOf(row)), 0.8)) gaps.add(header.line);
  const named = header && filledOf(header).length > 1 && filledOf(header).join();
  return new Set(
    rows.filter((row) => {
      const cells = filledOf(row);
      const [text = ''] = cells;
      if (cells.join() === named || (!haveNumbers && /\d/.test(text) && isLabel(text, names))) return true;
      return cells.length === 1 && (row.isUnmarked || (haveMeanings && gaps.has(row.line - 1) && isCapitalised(text)));
    }),
  );
}

/** Whether a first entry is so unlike the others that it may be a title. */
function mayBeTitle([first, ...below]: readonly Row[]): boolean {
  const firsts = below.slice(0, SAMPLE_ROWS).map(firstOf);
  if (!first || firsts.length < 2 || filledOf(first).length > 1 || !isCapitalised(firstOf(first))) return false;
  return !most(firsts, isCapitalised, 0.1) || (hasSpace(firstOf(first)) && !most(firsts, hasSpace, 0.1));
}

export interface Heading {
  readonly titles: readonly Row[];
  readonly header?: Row | undefined;
  /** The rows below them, without the blank ones and the sections' headings. */
  readonly rows: readonly Row[];
  readonly sections: readonly Row[];
  /** The first of the rows, if it may be a title. */
  readonly doubtful?: Row | undefined;
}

/** `wanted` is the sender's word on whether there is a header. The last row is one only if it plainly names columns. */
export function splitHeading(table: Table, wanted: boolean | null, names: Names): Heading {
  const rows = table.rows.filter(({ cells }) => cells.length > 0);
  const isPhrasebook = rows.length > 1 && rows.slice(0, 2).every((row) => isPhrasebookEntry(row, names));
  if (wanted === false || table.header || isPhrasebook) return { titles: [], rows, sections: [] };
  const top = rows.filter((row, n) => n < TOP_ROWS && (n < rows.length - 1 || namesColumns(row, names)));
  const below = (n: number): Row[] => rows.slice(n + 1, n + SAMPLE_ROWS);
  const blanks = table.rows.filter(({ line, cells }) => cells.length === 0 && line < (rows.at(-1)?.line ?? 0));
  const isApart = (n: number): boolean =>
    blanks.some(({ line }) => line > (rows[n]?.line ?? 0)) &&
    blanks.every(({ line }) => line < (rows[n + 1]?.line ?? 0));

  // A row of names is a header below labels and lone cells, or with its capitals below any one line or the only gap.
  const isLoose = (row: Row): boolean => filledOf(row).length === 1 || firstOf(row).endsWith(':');
  const named = top.findIndex((row, n) => {
    const hasCapitals = filledOf(row).every(isCapitalised);
    return (
      namesColumns(row, names) && (top.slice(hasCapitals ? 1 : 0, n).every(isLoose) || (hasCapitals && isApart(n - 1)))
    );
  });
  const afterTitles = top.findIndex((row, n) => !isTitle(row, below(n), isApart(n), table, names));
  const start = named >= 0 ? named : afterTitles >= 0 ? afterTitles : top.length;
  const first = top[start];
  const isWanted = (row: Row): boolean =>
    wanted === true && (start === 0 || (filledOf(row).length > 1 && filledOf(row).every(isCapitalised)));
  const header = first && (isWanted(first) || isHeader(first, below(start), names)) ? first : undefined;
  const body = rows.slice(start + (header ? 1 : 0));
  const sections = sectionsIn(body, header, table, names);
  const entries = body.filter((row) => !sections.has(row));
  const doubtful = start === 0 && !header && mayBeTitle(entries) ? first : undefined;
  return { titles: rows.slice(0, start), header, rows: entries, sections: [...sections], doubtful };
}
