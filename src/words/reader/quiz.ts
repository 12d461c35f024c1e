// A quiz sheet has several answers to each question, and may have a key that names the right one.
import { bareName, isOneOf, roleIn } from './names.js';
import type { Row, Table } from './rows.js';

const MARK = /^\s*(?:\p{L}+[ _]?(?=\d)|\p{L}+[ _])?([\da-h])(?:\s*$|[.),;]| \d)/u;

/** The place that `Answer 2`, `b)` or `2,3` names. */
function placeIn(text: string): number | undefined {
  const [, mark] = MARK.exec(text.slice(0, 30).toLowerCase()) ?? [];
  return mark === undefined ? undefined : /\d/.test(mark) ? Number(mark) : 'abcdefgh'.indexOf(mark) + 1;
}

/** The columns of answers to choose from, in their order: `Answer 2`, `B`, or one name several times. */
function optionsIn(header: readonly string[]): number[] {
  const places = header.map((name) => placeIn(bareName(name)) ?? 0);
  const isRepeated = (name: string): boolean => header.indexOf(name) < header.lastIndexOf(name);
  const isOption = (name: string, n: number): boolean =>
    places[n] ? isOneOf(roleIn(name), 'answer', undefined) : roleIn(name) === 'answer' && isRepeated(name);
  return header.flatMap((name, n) => (isOption(name, n) ? n : [])).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
}

/** Null for any other table. With a key, that column holds the right answers in the rows that this gives. */
export function readQuiz({ rows, header = [], isTree }: Table): { rows: readonly Row[]; key?: number } | null {
  const [options, roles] = [optionsIn(header), header.map((name) => roleIn(name))];
  if (options.length < 2 || !roles.some((role) => isOneOf(role, 'answer', 'correct'))) return null;
  const answer = roles.findIndex((role, n) => role === 'answer' && !options.includes(n));
  const key = roles.includes('correct') ? roles.indexOf('correct') : answer;
  // A program may count its answers from 0, and only the ends of the range tell.
  const marks = new Set(rows.map(({ cells }) => cells[key]?.trim()));
  const isUnclear = !marks.has('0') && !marks.has(String(options.length)) && [...marks].some(Number);
  if (key < 0 || (isUnclear && (isTree || /index/i.test(header[key] ?? '')))) return { rows };

  function solved({ line, cells }: Row): Row {
    const cell = cells[key] ?? '';
    const place = /^\s*\p{L}{2}/u.test(cell) && roleIn(cell) !== 'answer' ? undefined : placeIn(cell);
    if (place === undefined) return { line, cells };
    return { line, cells: cells.with(key, cells[options[marks.has('0') ? place : place - 1] ?? -1] ?? '') };
  }
  return { key, rows: rows.map(solved) };
}
