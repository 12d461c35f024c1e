// A quiz sheet has several answers to each question, and may have a key that names the right one.
import { bareName, isOneOf, roleIn } from './names.js';
import type { Row } from './rows.js';

const MARK = /^\s*(?:\p{L}+[ _]?(?=\d)|\p{L}+[ _])?([\da-h])(?:\s*$|[.),;]| \d)/u;

/** The place that `Answer 2`, `b)` or `2,3` names. */
function placeIn(text: string): number | undefined {
  const [, mark] = MARK.exec(text.slice(0, 30).toLowerCase()) ?? [];
  return mark === undefined ? undefined : /\d/.test(mark) ? Number(mark) : 'abcdefgh'.indexOf(mark) + 1;
}

/** Null for any other table. With a key, that column holds the right answers in the rows that this gives. */
export function readQuiz(
  rows: readonly Row[],
  header: readonly string[],
  isJson: boolean,
): { rows: readonly Row[]; key?: number } | null {
  const roles = header.map((name) => roleIn(name));
  const isOption = (name: string, n: number): boolean =>
    placeIn(bareName(name))
      ? isOneOf(roles[n], 'answer', undefined)
      : roles[n] === 'answer' && header.filter((other) => other === name).length > 1;
  const options = header.flatMap((name, n) => (isOption(name, n) ? n : []));
  if (options.length < 2 || !roles.some((role) => isOneOf(role, 'answer', 'correct'))) return null;
  const key = roles.includes('correct')
    ? roles.indexOf('correct')
    : roles.findIndex((role, n) => role === 'answer' && !options.includes(n));
  // A program may count its answers from 0, and only the ends of the range tell.
  const marks = new Set(rows.map(({ cells }) => cells[key]?.trim()));
  const isUnclear = !marks.has('0') && !marks.has(String(options.length)) && [...marks].some(Number);
  if (key < 0 || (isUnclear && (isJson || /index/i.test(header[key] ?? '')))) return { rows };

  function rightAnswer(cell: string, cells: readonly string[]): string {
    const place = placeIn(cell);
    if (place === undefined || (/\D/.test(cell) && options.some((n) => cells[n] === cell))) return cell;
    return cells[options[marks.has('0') ? place : place - 1] ?? -1] ?? '';
  }
  const solved = ({ line, cells }: Row): Row => ({
    line,
    cells: cells.map((cell, n) => (n === key ? rightAnswer(cell, cells) : cell)),
  });
  return { key, rows: rows.map(solved) };
}
