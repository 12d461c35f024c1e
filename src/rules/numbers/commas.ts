// Whether the commas between digits belong to the numbers or separate them. One answer holds for the whole file.
import type { Cell, Cells } from './cells.js';
import { faultAt, MAX_NUMBERS, Unreadable, type AddRemark, type DecimalMark } from './list.js';
import { fits, isNumber } from './spelling.js';
import type { Steps } from '../steps.js';
import { each, every, find } from './walk.js';

export interface CommaClues {
  readonly option: DecimalMark | undefined;
  /** What a `sep=` line names. */
  readonly separator: string | undefined;
  /** An array without semicolons: no language writes a comma inside its numbers. */
  readonly isCode: boolean;
}

const hasOpenComma = ({ text, wrap }: Cell): boolean => !wrap && text.includes(',');
const hasInnerComma = ({ text }: Cell): boolean => /\d,\d/.test(text);
/** As in 1,000, which nobody writes for a one and a zero. */
const isPadded = ({ text }: Cell): boolean => /,0\d\d/.test(text);

const allFit = (cells: Cell[], mark: DecimalMark): Steps<boolean> => every(cells, ({ text }) => fits(text, mark));

export function* settleCommas(found: Cells, clues: CommaClues, remark: AddRemark): Steps<Cell[]> {
  const { cells, hasCsvCommas } = found;
  if (!(yield* find(cells, hasOpenComma))) return cells;
  if (hasCsvCommas || clues.separator === ',') return yield* split(cells);
  if (yield* belongToNumbers(found, clues)) return cells;
  const doubtful = yield* find(cells, (cell) => hasOpenComma(cell) && (isNumber(cell.text) || isPadded(cell)));
  if (doubtful && !clues.isCode) remark('commas-separate', doubtful.text);
  return yield* split(cells);
}

function* belongToNumbers({ cells, hasLooseCommas }: Cells, { option, separator, isCode }: CommaClues): Steps<boolean> {
  if (option === 'comma' || separator !== undefined) return true;
  if (!(yield* every(cells, ({ text }) => (option ? fits(text, option) : isNumber(text))))) return false;
  const example = yield* find(cells, hasInnerComma);
  if (!example) return false;
  if (yield* find(cells, isPadded)) return true;
  // In 1.5 2,3 the comma is one separator among others. In a column, it is a clash of marks to be refused.
  const isColumn = cells.every(({ line }, at) => line !== cells[at - 1]?.line);
  if (!isColumn && !(yield* allFit(cells, 'point')) && !(yield* allFit(cells, 'comma'))) return false;
  if (isCode) return false;
  if (cells.length === 1) return option === 'point' && example.text.split(',').length === 2;
  // Rows such as 10,50,100 are far commoner than a list made of lakhs alone.
  if (yield* every(cells, ({ text }) => /^-?\d+,\d\d,[\d,]+$/.test(text))) return false;
  if (!hasLooseCommas) return true;

  // Some commas separate here, so the others do too, unless the list looks like 1,5, 2,25 throughout.
  if (!(yield* every(cells, ({ text }) => /^[^,]+,[^,]+$/.test(text)))) return false;
  if (option === undefined && (yield* allFit(cells, 'comma'))) {
    throw faultAt('separator-or-decimal', example);
  }
  return true;
}

function* split(cells: Cell[]): Steps<Cell[]> {
  const pieces: Cell[] = [];
  for (const cell of cells) {
    if (!hasOpenComma(cell)) pieces.push(cell);
    else {
      yield* each(cell.text.matchAll(/[^,]+/g), ([piece]) => {
        const text = piece.replace(/^'|'$/g, '');
        // Whoever typed 3,o is helped more by seeing that than the o alone.
        if (!isNumber(text)) throw faultAt('not-a-number', /^[^,]*,[^,]*$/.test(cell.text) ? cell : { ...cell, text });
        if (pieces.push({ ...cell, text }) > MAX_NUMBERS) throw new Unreadable({ kind: 'too-many' });
      });
    }
    yield;
  }
  return pieces;
}
