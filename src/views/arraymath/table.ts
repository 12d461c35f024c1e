import type { Row } from '../../rules/array-math.js';
import { each } from '../../rules/numbers/walk.js';
import type { Steps } from '../../rules/steps.js';
import { codeBlock } from '../text.js';

const COLUMN_WIDTH = 12;
const DECIMALS = 3;

/**
 * JavaScript rounds the exact binary value, as printf does, but takes a tie away from zero where printf takes the even
 * digit. A tie shows in the digits written out in full, and is then cut off after an even digit.
 */
function tiesToEven(write: (decimals: number) => string): string {
  const tie = /^(-?\d+\.\d\d[02468])50*(e.+)?$/.exec(write(100));
  return tie ? tie.slice(1).join('') : write(DECIMALS);
}

export const exponentForm = (value: number): string => tiesToEven((decimals) => value.toExponential(decimals));

/** Three decimals, in at most 11 characters, so that columns never touch. */
export function formatNumber(value: number): string {
  const fixed = tiesToEven((decimals) => value.toFixed(decimals));
  return fixed.length < COLUMN_WIDTH && !fixed.includes('e') ? fixed : exponentForm(value);
}

const aligned = (cells: readonly string[]): string => cells.map((cell) => cell.padStart(COLUMN_WIDTH)).join('');

export const table = (rows: readonly Row[]): string =>
  codeBlock([aligned(['x', 'y', 'z']), ...rows.map(({ x, y, z }) => aligned([x, y, z].map(formatNumber)))]);

/** Every row at full precision. It holds numbers only, so no cell can be a formula. */
export function* csv(rows: readonly Row[]): Steps<Buffer> {
  const lines = ['x,y,z'];
  yield* each(rows, ({ x, y, z }) => lines.push([x, y, z].join(',')));
  return Buffer.from(`${lines.join('\r\n')}\r\n`);
}
