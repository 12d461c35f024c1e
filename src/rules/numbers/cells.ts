// From rows to cells. A comma between digits stays in its cell, for commas.ts to decide on.
import { faultAt, MAX_NUMBERS, Unreadable, type AddRemark, type Excerpt } from './list.js';
import { isNumber } from './spelling.js';
import type { Steps } from '../steps.js';
import { each } from './walk.js';

export interface Cell extends Excerpt {
  /** What holds the cell together, so that its commas cannot separate. Parentheses are an accountant's minus. */
  readonly wrap?: 'quotes' | 'parentheses';
}

export interface Cells {
  readonly cells: Cell[];
  /** Whether a comma stands where it can only separate, as in `1, 2`. */
  hasLooseCommas: boolean;
  /** Whether a comma stands next to a quoted cell, as in CSV. */
  hasCsvCommas: boolean;
}

const QUOTED = String.raw`=?"([-+\d.,' \u202f_eE]{1,60})"|'([-+\d.,eE]{1,60})'`;
const OWED = String.raw`(?<!\p{L})\(([\d.,' \u202f]{1,60})\)`;
// A cell starts with a comma only at the start of a field, where ,5 may be a half.
const BARE = String.raw`(?:(?<=^|[;\t]),(?=\d)|[^ \t,;|"'()[\]{}])[^ \t;|"()[\]{}]*|,`;
const TOKEN = new RegExp(`${QUOTED}|${OWED}|${BARE}`, 'gu');
const EMPTY_CELL = /[\d"] ?(?:, ?,[ ,]{0,40}|; ?;[ ;]{0,40}|\t{2,40}|[,;]""[,;])[-+."]?\d/;

export function* cellsOf(rows: Excerpt[], inArray: boolean, remark: AddRemark): Steps<Cells> {
  const found: Cells = { cells: [], hasLooseCommas: false, hasCsvCommas: false };
  const isTuple = rows.length === 1 && /^\s*\([^()]*\)\s*$/.test(rows[0]?.text ?? '');

  for (const { line, text: row } of rows) {
    if (EMPTY_CELL.test(row)) remark('empty-cells');
    yield* each(row.matchAll(TOKEN), ({ 0: token, 1: double, 2: single, 3: owed, index }) => {
      const inside = (double ?? single ?? owed)?.trim();
      if (inside === undefined) {
        addBare(found, { line, text: token });
      } else if (!isNumber(inside) || inside.endsWith(',') || (owed && (inArray || isTuple))) {
        for (const text of inside.split(' ')) addBare(found, { line, text });
      } else if (owed) {
        const isAside = /\d ?$/.test(row.slice(Math.max(0, index - 2), index));
        if (isAside) throw faultAt('parentheses', { line, text: token });
        remark('parentheses', token);
        add(found, { line, text: `-${inside}`, wrap: 'parentheses' });
      } else {
        found.hasCsvCommas ||= row[index - 1] === ',' || row[index + token.length] === ',';
        add(found, { line, text: inside, wrap: 'quotes' });
      }
    });
    yield;
  }

  const [first] = found.cells;
  if (first && found.cells.every(({ wrap }) => wrap === 'parentheses')) {
    throw faultAt('parentheses', { line: first.line, text: `(${first.text.slice(1)})` });
  }
  return found;
}

/** Drops the commas and the single quote that may close a cell. */
function addBare(found: Cells, { line, text }: Excerpt): void {
  found.hasLooseCommas ||= text.endsWith(',');
  let end = text.length;
  while (end > 0 && ",'".includes(text.charAt(end - 1))) end--;
  if (end > 0) add(found, { line, text: text.slice(0, end) });
}

function add({ cells }: Cells, cell: Cell): void {
  if (cells.push(cell) <= MAX_NUMBERS) return;
  const word = cells.find(({ text }) => !/\d/.test(text));
  throw word ? faultAt('not-a-number', word) : new Unreadable({ kind: 'too-many' });
}
