// Tells the title and the header at the top of a word file from its entries.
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

/** Two names of columns are enough anywhere, unless they only translate each other: `word, mot`. */
function namesColumns(row: Row, names: Names): boolean {
  const cells = filledOf(row);
  const roles = cells.map((cell) => names.roleOf(cell)).filter((role) => role !== null);
  if (roles.length < 2 || cells.some((cell) => names.difficultyOf(cell))) return false;
  // `English, Spanish, dog, perro` is an entry of a phrasebook.
  if (
    cells.length === 4 &&
    roles.length === 2 &&
    !cells.slice(2).some(isCapitalised) &&
    cells.slice(0, 2).every((cell) => names.roleOf(cell) === 'language' && isCapitalised(cell))
  )
    return false;
  const languages = new Set(cells.map((cell) => names.languageOf(cell)));
  return new Set(roles).size > 1 || languages.size > 1 || (roles[0] !== 'language' && cells.every(isCapitalised));
}

function isHeader(row: Row, below: readonly Row[], names: Names): boolean {
  const cells = filledOf(row);
  const roles = cells.map((cell) => names.roleOf(cell));
  const [first = ''] = cells;
  if (cells.length === 1) {
    const isListOfLanguages = below.slice(0, 2).some((next) => names.roleOf(filledOf(next)[0] ?? '') === 'language');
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

/** `isApart` says that a blank line follows it, and no other row. */
function isTitle(row: Row, below: readonly Row[], isApart: boolean, { separator }: Table, names: Names): boolean {
  const [text = '', ...more] = filledOf(row);
  const firsts = below.map((next) => filledOf(next)[0] ?? '');
  const isNamed = hasSpace(text) && names.isInTitle(text);
  // `Unit 3 - Animals` has been divided like the entries.
  if (more.length > 0) return isNamed && /\d/.test(text) && !most(firsts, (first) => /\d/.test(first));
  if (!hasLetter(text)) return false;
  if (text.endsWith(':') || /^[-=]{3,}$/.test(firsts[0] ?? '')) return true;
  // Among film titles, `The Last Word` is one more.
  const looksAlike = most(firsts, (first) => hasSpace(first) && isCapitalised(first) === isCapitalised(text));
  if (isNamed && (/\d/.test(text) || !looksAlike)) return true;
  if (!isCapitalised(text)) return false;
  // In our own four fields, a word may come without the others.
  if (most(below, (next) => filledOf(next).length > 1, 0.8)) return separator !== 'bar' || hasSpace(text);
  if (isApart) return below.length > (hasSpace(text) ? 1 : 2);
  return hasSpace(text) && !most(firsts, hasSpace, 0.1) && !most(firsts, isCapitalised);
}

export interface Heading {
  readonly titles: readonly Row[];
  readonly header: Row | undefined;
  /** The rows below them, without the blank ones. */
  readonly rows: readonly Row[];
}

/** `wanted` is the sender's word on whether there is a header. The last row is one only if it plainly names columns. */
export function splitHeading(table: Table, wanted: boolean | null, names: Names): Heading {
  const rows = table.rows.filter(({ cells }) => cells.length > 0);
  if (wanted === false || table.header) return { titles: [], header: undefined, rows };
  const top = rows.filter((row, n) => n < TOP_ROWS && (n < rows.length - 1 || namesColumns(row, names)));
  const below = (n: number): Row[] => rows.slice(n + 1, n + SAMPLE_ROWS);
  const blanks = table.rows.filter(({ line, cells }) => cells.length === 0 && line < (rows.at(-1)?.line ?? 0));
  const isApart = (n: number): boolean =>
    blanks.some(({ line }) => line > (rows[n]?.line ?? 0)) &&
    blanks.every(({ line }) => line < (rows[n + 1]?.line ?? 0));

  // A row of names is a header below labels and lone cells, or with its capitals below any one line.
  const isLoose = (row: Row): boolean => filledOf(row).length === 1 || (filledOf(row)[0] ?? '').endsWith(':');
  const named = top.findIndex(
    (row, n) => namesColumns(row, names) && top.slice(filledOf(row).every(isCapitalised) ? 1 : 0, n).every(isLoose),
  );
  const afterTitles = top.findIndex((row, n) => !isTitle(row, below(n), isApart(n), table, names));
  const start = named >= 0 ? named : afterTitles >= 0 ? afterTitles : top.length;
  const first = top[start];
  const header = first && ((wanted && start === 0) || isHeader(first, below(start), names)) ? first : undefined;
  return { titles: rows.slice(0, start), header, rows: rows.slice(start + (header ? 1 : 0)) };
}
