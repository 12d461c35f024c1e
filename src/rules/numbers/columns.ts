// A table with several named columns is no list, and reading it row by row would mix them up.
import { faultAt, type DecimalMark, type Excerpt } from './list.js';
import { SAMPLE_LENGTH } from './titles.js';

const SAMPLE_ROWS = 5;

const sampleOf = ({ text }: Excerpt): string => text.slice(0, SAMPLE_LENGTH);

/** A quoted cell is one field, whatever it holds. */
const fieldsOf = (text: string, divider: string | RegExp): string[] =>
  text.replace(/"[^"]*"/g, (cell) => cell.replaceAll('"', '').replace(/[\s,;|]/g, '_')).split(divider);

const filled = (fields: string[]): string[] => fields.filter((field) => field.trim());

export function refuseColumns(headers: Excerpt[], rows: Excerpt[], mark: DecimalMark | undefined): void {
  const samples = rows.slice(0, SAMPLE_ROWS).map(sampleOf);
  const dividers = mark === 'comma' ? ['\t', ';', '|'] : ['\t', ';', '|', ','];
  const header = headers.find((line) => {
    const text = sampleOf(line);
    return dividers.some((divider) => namesCells(text, samples, divider)) || namesAlignedColumns(text, samples);
  });
  if (header) throw faultAt('columns', { line: header.line, text: header.text.trim() });
}

function namesCells(header: string, rows: string[], divider: string): boolean {
  const names = fieldsOf(header, divider);
  if (filled(names).length < 2 || !/\p{L}/u.test(header)) return false;
  const widths = rows.map((row) => fieldsOf(row, divider).length);
  // A comma and a space may be a title's own punctuation, so then every row must have just as many cells.
  if (divider === ',' && header.includes(', '))
    return widths.length > 1 && widths.every((width) => width === names.length);
  return widths.some((width) => width > 1);
}

function namesAlignedColumns(header: string, rows: string[]): boolean {
  const widths = new Set(rows.map((row) => filled(fieldsOf(row, /[ \t|]+/)).length));
  const [width = 0] = widths;
  if (widths.size !== 1 || width < 2 || /[:=]\s*$|<-|^\W*$/.test(header)) return false;
  if (rows.some((row) => /[[{]|, /.test(row))) return false;
  const withoutUnits = header.replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
  const names = filled(fieldsOf(withoutUnits, /[ \t]+/));
  const spacedNames = filled(fieldsOf(header, /\t| {2,}/));
  // One more cell than names is a table whose rows are numbered, as pandas and R print them.
  const isIndexed = /^\s|^"/.test(header) && names.length === width - 1 && width > 2;
  if (spacedNames.length === width || isIndexed) return true;
  if (names.length !== width || names.some((name) => /^\d+$/.test(name))) return false;
  return rows.length > 1 || names.every((name) => name.length === 1);
}

/** numpy writes its header as a comment. Any comment that could be a sentence is left a comment. */
export const looksLikeNames = ({ text }: Excerpt): boolean =>
  text.length <= SAMPLE_LENGTH && /^(?:[^ ]+|\p{L}(?: +\p{L})+)$/u.test(text.trim());
