// A quiz sheet has several answers to each question, and may have a key that names the right one.
import { bareName, isOneOf, roleIn } from './names.js';
import { isSentence, most, type Row, type Table } from './rows.js';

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
  const keys = rows.map(({ cells }) => (cells[key] ?? '').trim().replace(/^(\d)(?:[.,]0+)?(?:E\+0+)?$/i, '$1'));
  const marks = new Set(keys);
  const isUnclear = !marks.has('0') && !marks.has(String(options.length)) && [...marks].some(Number);
  if (key < 0 || (isUnclear && (isTree || /index/i.test(header[key] ?? '')))) return { rows };

  const places = keys.map((cell) => (/^\p{L}{2}/u.test(cell) && roleIn(cell) !== 'answer' ? undefined : placeIn(cell)));
  const areMarks = most(places, (place) => place !== undefined);
  function answerIn({ cells }: Row, n: number): string {
    const [given, place, cell = ''] = [options.map((at) => cells[at]?.trim() ?? ''), places[n], keys[n]];
    if (place !== undefined) return given[marks.has('0') ? place : place - 1] ?? '';
    // A question that is answered by typing needs no key, and a template may explain its columns in a row of their own.
    if (!cell) return cells.includes('typing') || !given.slice(1).some(Boolean) ? (given[0] ?? '') : '';
    return areMarks && isSentence(cell) && !given.includes(cell) ? '' : cell;
  }
  const solved = rows.map((row, n) => ({
    ...row,
    cells: header.map((_, at) => (at === key ? answerIn(row, n) : (row.cells[at] ?? ''))),
  }));
  return solved.some(({ cells }) => cells[key]) ? { key, rows: solved } : { rows };
}
