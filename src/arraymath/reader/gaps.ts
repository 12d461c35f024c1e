// Finds empty cells. They hold no place in a list, so the numbers after one may meet the wrong partners.
import type { Cell } from './cells.js';
import { fieldsOf, unquoted } from './columns.js';
import type { Excerpt, Gap } from './list.js';
import { numbered } from './text.js';

const BLANK = /^[\s,;|"]*$/;
/** A heading such as `x =` is often set off by a blank line. */
const HEADING = /[:=]$/;

export interface Layout {
  readonly rows: Excerpt[];
  readonly cells: Cell[];
  /** The line that the rows stand under, if any. */
  readonly header: Excerpt | undefined;
  readonly inArray: boolean;
}

/** The gaps before the last number. `source` still has its comments, so that their lines do not look blank. */
export function findGaps(source: string, { rows, cells, header, inArray }: Layout): Gap[] {
  const gaps = new Map<number, Gap>();
  let position = 0;
  const addGap = (line: number): void => {
    const earlier = gaps.get(position);
    gaps.set(position, { line: earlier?.line ?? line, position, size: (earlier?.size ?? 0) + 1 });
  };

  // A spreadsheet writes the empty cell of a single column as a blank line.
  const isColumn = !inArray && rows.length > 1 && cells.every(({ line }, at) => line !== cells[at - 1]?.line);
  if (isColumn) {
    const start = header && HEADING.test(header.text.trim()) ? (rows[0]?.line ?? 0) - 1 : (header?.line ?? 0);
    if (cells.at(-1)?.line === start + cells.length) return [];
    const rowLines = new Set(rows.map(({ line }) => line));
    for (const { line, text } of numbered(source)) {
      if (line === cells[position]?.line) position++;
      else if (line > start && (rowLines.has(line) || BLANK.test(text))) addGap(line);
    }
  } else {
    for (const { line, isEmpty } of placesOf(rows, cells)) {
      if (isEmpty) addGap(line);
      else position++;
    }
  }
  return [...gaps.values()].filter((gap) => gap.position < position);
}

/** Each place for a number in rows of several cells. */
function* placesOf(rows: Excerpt[], cells: Cell[]): Generator<{ line: number; isEmpty: boolean }> {
  const commasSeparate = !cells.some(({ text, wrap }) => !wrap && text.includes(','));
  const dividers = [/;/g, /\t/g, /(?<!^)\|/g, ...(commasSeparate ? [/,/g] : [])];
  const divider = dividers.find((each) => rows.some(({ text }) => text.replace(/;\s?$/, '').search(each) >= 0));
  if (!divider) return;
  const grid = rows.map(({ text }) => fieldsOf(text, divider).map((field) => unquoted(field) !== ''));
  const isRectangle = grid.every(({ length }) => length === grid[0]?.length);
  const usedColumns = new Set(grid.flatMap((filled) => filled.flatMap((isFilled, at) => (isFilled ? [at] : []))));

  for (const [at, { line }] of rows.entries()) {
    const filled = grid[at] ?? [];
    const [first, last] = [filled.indexOf(true), filled.lastIndexOf(true)];
    for (const [column, isFilled] of filled.entries()) {
      // At the edge of a row, an empty field is mostly an indent or a closing comma.
      const isPlace =
        (column >= first && column <= last) || (isRectangle && (rows.length === 1 || usedColumns.has(column)));
      if (isPlace) yield { line, isEmpty: !isFilled };
    }
  }
}
