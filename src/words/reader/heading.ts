// Tells a table's entries from its titles, its header, the headings of its sections and the second lines of meanings.
import { MAX_MEANING_LENGTH } from '../word-file.js';
import type { Choices } from './choices.js';
import { difficultyOf, isOneOf, languageOf, roleIn, roleOf } from './names.js';
import { filledOf, hasLetter, hasSpace, isSentence, most, type Row, SAMPLE_ROWS, type Table, wordsIn } from './rows.js';

/** Kahoot's template has its header in the eighth row. */
const TOP_ROWS = 12;

export const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);
const isInCapitals = (text: string): boolean => /\p{Lu}{5}/u.test(text) && !/\p{Ll}/u.test(text);
const hasLowerCase = (row: Row): boolean => /\p{Ll}/u.test(firstOf(row));
const firstOf = (row: Row): string => filledOf(row)[0] ?? '';
const isWide = (row: Row): boolean => filledOf(row).length > 1;
/** Such as `Unit 3` or `Week 2 words`. */
const isNumbered = (text: string): boolean => /\p{L} \d/u.test(text) && isOneOf(roleIn(text), 'title', 'word');

/** What pandas calls columns that have no names. */
export function isNumbering(cells: readonly string[]): boolean {
  const named = cells.map((cell) => cell.trim()).filter((cell) => cell && !cell.startsWith('Unnamed: '));
  return cells.length > 0 && named.every((cell, n) => cell === String(n));
}

/** Two names are enough, unless they only translate each other (`word, mot`) or start every row of a phrasebook. */
function namesColumns(row: Row, next: Row | undefined): boolean {
  const cells = filledOf(row);
  const roles = cells.map(roleOf).filter(Boolean);
  const isPhrasebook = [row, next].every((one) => [0, 1].every((n) => roleOf(one?.cells[n]) === 'language'));
  if (roles.length < 2 || cells.some(difficultyOf) || (isPhrasebook && cells.length > 3)) return false;
  const differ = new Set(roles).size > 1 || new Set(cells.map(languageOf)).size > 1;
  return differ || cells.every(isNumbered) || (roles[0] === 'word' && cells.every(isCapitalised));
}

/** One name is enough if it is that of the words' column. A more common word needs a capital, or capitals below it. */
function isHeader(row: Row, next: Row, third = next): boolean {
  const cells = filledOf(row);
  const [role, ...others] = cells.map(roleOf);
  if (isNumbering(row.cells) || cells.some((cell) => cell.startsWith('Unnamed: '))) return true;
  if (cells.some((cell) => difficultyOf(cell) ?? cell.split(' ').length > 3)) return false;
  // Above numbers stands a name, or nothing if they are the index of pandas or R.
  const isAboveNumbers = (n: number): boolean => [next, third].every((one) => /^\d[\d.,]*$/.test(one.cells[n] ?? ''));
  if (row.cells.some((cell, n) => (n === 0 ? !cell : hasLetter(cell)) && isAboveNumbers(n))) return true;
  if (cells.every(roleIn) && new Set(cells.map(roleIn)).size > 1) return true;
  if (others.length > 0 && others.every((other) => other === role)) return false;
  const isCommon = isOneOf(role, 'front', 'answer', 'language') || others.includes('meaning');
  const cased = others.length === 0 && !isCapitalised(firstOf(row)) ? [next, third].map(firstOf) : cells;
  const isNamed = isCommon && cased.every(isCapitalised) && firstOf(row).length > 2 && !roleOf(firstOf(next));
  return isNamed || [role, ...others].includes('word');
}

function isTitle(row: Row, below: readonly Row[], { separator }: Table): boolean {
  const text = firstOf(row);
  if (isNumbered(text)) return !most(below.map(firstOf), isNumbered);
  if (isWide(row)) return separator === 'dash' && roleOf(text) === 'category' && isCapitalised(text);
  if (text.endsWith(':') || (isInCapitals(text) && most(below, hasLowerCase, 0.7))) return true;
  // Among film titles, `The Last Word` is one more.
  const isAlike = (other: string): boolean => hasSpace(other) && isCapitalised(other) === isCapitalised(text);
  const isNamed = roleIn(text) === 'word' || (roleIn(text) === 'title' && isCapitalised(text));
  if (isNamed && hasSpace(text) && !most(below.map(firstOf), isAlike, 0.1)) return true;
  const isApart = below.length > 2 && below.slice(0, 3).every(({ line }, n) => line === row.line + n + 2);
  // In our own four fields, a word may come without the others.
  return isCapitalised(text) && (isApart || (most(below, isWide, 0.7) && (separator !== 'bar' || hasSpace(text))));
}

/** How many rows stand above the entries, and the last of them if it names the columns. */
export function findHeading(table: Table, wanted: Choices['header']): { start: number; header?: Row | undefined } {
  const { rows } = table;
  if (table.header) return { start: 0 };
  if (typeof wanted === 'number') return { start: wanted, header: rows[wanted - 1] };
  const top = rows.slice(0, TOP_ROWS);
  // Further down, `question, answer` is an entry, unless only lone cells and labels precede it.
  const named = top.findIndex((row, n) => namesColumns(row, rows[n + 1]));
  const above = top.slice(0, named).filter((row) => isWide(row) && !firstOf(row).endsWith(':'));
  const isOnTop = above.length === 0 || (above.length < 3 && top[named]?.cells.filter(Boolean).every(isCapitalised));
  if (named >= 0 && isOnTop) return { start: named + 1, header: rows[named] };
  const start = top.findIndex((row, n) => !rows[n + 1] || !isTitle(row, rows.slice(n + 1, SAMPLE_ROWS), table));
  const [row, next, third] = [rows[start], rows[start + 1], rows[start + 2]];
  const hasHeader = (wanted === true && start === 0) || (row && next && isHeader(row, next, third));
  return hasHeader ? { start: start + 1, header: row } : { start: Math.max(0, start) };
}

/** Takes out the headings of sections, and joins a meaning's further lines to it. */
export function sortRows({ rows: body, header, separator }: Table, joins: Choices['joins']) {
  const sample = body.slice(0, SAMPLE_ROWS);
  const wide = sample.filter(isWide);
  const haveMeanings = separator !== 'bar' && most(sample, isWide, separator === 'tab' ? 0.25 : 0.5);
  const areDefinitions = most(wide, (row) => isSentence(filledOf(row).at(-1) ?? ''));
  const areWords = !header && !wide.map(firstOf).some(hasSpace);
  const haveTitles = !most(sample.map(firstOf), isNumbered);
  const longest = Math.max(...wide.map((row) => wordsIn(firstOf(row))));
  const mayGoOn = separator !== 'bar' && most(sample, isWide, 0.15);
  const areLowerCase = most(sample, hasLowerCase, 0.7);
  const lacksTab = ({ cells }: Row): boolean => separator === 'tab' && haveMeanings && cells.length === 1;
  const isUnlikeWords = (text: string): boolean =>
    (areWords && /^(?:[-•]|\d[.)]|\p{L}+:) /u.test(text)) ||
    (areDefinitions && ((haveMeanings && areWords) || wordsIn(text) > longest + 1));
  const isProse = (row: Row): boolean =>
    /[\s.,;)]/.test(firstOf(row)) && (lacksTab(row) || isUnlikeWords(firstOf(row)));
  // A bare word may be an entry, so it goes on only in an export whose other cards run over several lines.
  const runOver = sample.filter((row) => lacksTab(row) && isProse(row)).length > 1;
  const goesOn = (row: Row): boolean => isProse(row) || (runOver && lacksTab(row));

  const [rows, headings, joined]: [Row[], Row[], Row[]] = [[], [], []];
  for (const [n, row] of body.entries()) {
    const [last, text] = [rows.at(-1), firstOf(row)];
    const isLone = !isWide(row) && Boolean(row.cells[0]);
    const standsOut = haveMeanings ? isCapitalised(text) && !isSentence(text) : areLowerCase && isInCapitals(text);
    const isApart = isLone && standsOut && row.line > (body[n - 1]?.line ?? 0) + 1;
    const isHeaderAgain = isWide(row) && row.cells.join() === header?.join();
    if (isApart || isHeaderAgain || (haveTitles && isNumbered(text))) headings.push(row);
    else if (isLone && mayGoOn && last && isWide(last) && (joins ?? goesOn(row))) {
      const end = last.cells.findLastIndex((cell) => cell.trim());
      const meaning = `${last.cells[end]} ${text}`.slice(0, 2 * MAX_MEANING_LENGTH);
      rows[rows.length - 1] = { ...last, cells: last.cells.with(end, meaning) };
      joined.push(row);
    } else rows.push(row);
  }
  return { rows, headings, joined };
}
