// Tables of named columns. Reading one row by row would mix its columns up, so one must be chosen by name.
import { DECIMAL_COMMA } from './cells.js';
import { faultAt, shortened, Unreadable, type AddRemark, type DecimalMark, type Excerpt } from './list.js';
import { GROUP_SPACE, looksNumeric } from './spelling.js';
import { MAX_TITLE_LINES, withoutComments } from './text.js';
import { RULER, SAMPLE_LENGTH, type Parts } from './titles.js';

const SAMPLE_ROWS = 5;
const MAX_ROW_LENGTH = 10_000;

const COMMA = /,/g;
const DIVIDERS = [/\t/g, /;/g, /\|/g, COMMA];
const SPACES = /[ \t]+/g;
const WIDE_SPACES = /[ \t]{2,}|\t/g;
/** A unit, as in `t (s)`, belongs to the name before it. */
const SPACES_BETWEEN_NAMES = /(?<![ \t])[ \t]+(?![ \t([])/g;
const UNIT = /\s?(?:\([^()]*\)|\[[^[\]]*\])$/;
const COMMENT_MARK = /^(?:#|\/\/|%) ?(?=[^\s,;|])/;
const TOTALS =
  /^(?:(?:grand |sub)?totals?(?: ge(?:ne)?ral| général)?|suma?|summe|soma|somme|gesamt|mean|average|promedio|média|moyenne|mittelwert|итого|всего|сумма|среднее):?$/iu;

interface Table {
  readonly line: number;
  /** One for each cell of a row. A column of row numbers has an empty name. */
  readonly names: string[];
  readonly divider: RegExp;
}

/** Splits at the divider, except within quotes. */
export function fieldsOf(text: string, divider: RegExp): string[] {
  if (!text.includes('"')) return text.split(divider);
  const fields: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.replace(/"[^"]*"/g, (cell) => '_'.repeat(cell.length)).matchAll(divider)) {
    fields.push(text.slice(start, index));
    start = index + found.length;
  }
  fields.push(text.slice(start));
  return fields;
}

export const unquoted = (field: string): string =>
  field
    .trim()
    .replace(/^=?"(.*)"$/s, '$1')
    .trim();

const isSpaced = (divider: RegExp): boolean => !DIVIDERS.includes(divider);
const cellsOf = (row: string, divider: RegExp): string[] =>
  fieldsOf(isSpaced(divider) ? row.trim() : row, divider).map(unquoted);
/** `#1,7.5` is a row, whose first cell only starts like a comment. */
const isComment = ({ text }: Excerpt): boolean => COMMENT_MARK.test(text) && !/^#\d/.test(text);
const isRuler = ({ text }: Excerpt): boolean => RULER.test(text.slice(0, SAMPLE_LENGTH).trim());

/** The table that a line heads, judged by the first rows below it. */
function tableOf({ line, text }: Excerpt, below: Excerpt[], mark: DecimalMark | undefined): Table | undefined {
  const header = text.slice(0, MAX_ROW_LENGTH);
  // pandas names its columns 0, 1 and so on when they have no names.
  if (!/[\p{L}\ufffd]|^[,;\t]?0[,;\t]1\b/u.test(header)) return undefined;
  const rows = below.filter((row) => !isRuler(row)).map((row) => row.text.slice(0, MAX_ROW_LENGTH));
  const hasDecimalCommas = mark === 'comma' && !rows.some((row) => row.includes('"'));
  const divider = DIVIDERS.find((each) => !(each === COMMA && hasDecimalCommas) && namesCells(header, rows, each));
  const layout = divider ? { names: cellsOf(header, divider), divider } : alignedColumns(header, rows);
  return layout && { ...layout, line };
}

function namesCells(header: string, rows: string[], divider: RegExp): boolean {
  const names = cellsOf(header, divider);
  if (names.filter(Boolean).length < 2) return false;
  const widths = rows.map((row) => fieldsOf(row, divider).length);
  // A comma and a space may be a title's own punctuation, so then every row must have just as many cells.
  const mayBeTitle = divider === COMMA && fieldsOf(header, COMMA).some((name) => name.startsWith(' '));
  if (mayBeTitle) return widths.length > 1 && widths.every((width) => width === names.length);
  return widths.some((width) => width > 1);
}

function alignedColumns(header: string, rows: string[]): Omit<Table, 'line'> | undefined {
  if (/[:=]\s*$|<-/.test(header) || rows.some((row) => /[[{|]|, /.test(row))) return undefined;
  const widthAt = (divider: RegExp): number => {
    const [width = 0, ...others] = new Set(rows.map((row) => cellsOf(row, divider).length));
    return others.length === 0 && width > 1 ? width : 0;
  };
  const spacedNames = cellsOf(header, WIDE_SPACES);
  const fitting = [SPACES, WIDE_SPACES].find((divider) => widthAt(divider) === spacedNames.length);
  if (fitting) return { names: spacedNames, divider: fitting };

  const [names, width] = [cellsOf(header, SPACES_BETWEEN_NAMES), widthAt(SPACES)];
  // One more cell than names is a table whose rows are numbered, as pandas and R print them.
  const indexed = [spacedNames, names].find(({ length }) => length > 1 && length === width - 1);
  if (indexed && /^[\s"]/.test(header)) return { names: ['', ...indexed], divider: SPACES };
  if (names.length !== width || names.some((name) => /^\d+$/.test(name))) return undefined;
  return rows.length > 1 || names.every((name) => name.length === 1) ? { names, divider: SPACES } : undefined;
}

/** numpy writes its header as a comment. Any comment that could be a sentence is left a comment. */
const looksLikeNames = ({ text }: Excerpt): boolean =>
  text.length <= SAMPLE_LENGTH && /^(?:[^ ]+|\p{L}(?: +\p{L})+)$/u.test(text.trim());

/** Refuses a file whose titles name several columns. */
export function refuseColumns(
  lines: Excerpt[],
  { titles, label, rows }: Parts,
  topComment: Excerpt | undefined,
  mark: DecimalMark | undefined,
): void {
  if (label !== undefined && /[:=-]$/.test(label)) return;
  // Rows that start with a word, as in `Ada,1`, look like titles or like a label themselves.
  const hasPlainRows = rows.length > 0 && label === undefined;
  const headers = topComment && looksLikeNames(topComment) && hasPlainRows ? [topComment, ...titles] : titles;
  const tables = headers.flatMap((header, at) => {
    const below = hasPlainRows ? rows.slice(0, SAMPLE_ROWS) : lines.slice(at + 1, at + 1 + SAMPLE_ROWS);
    const table = tableOf(header, below, mark);
    if (!table || (!hasPlainRows && at > 0 && table.names.some(looksNumeric))) return [];
    return [{ ...table, isExact: cellsOf(below[0]?.text ?? '', table.divider).length === table.names.length }];
  });
  const table = tables.find(({ isExact }) => isExact) ?? tables[0];
  if (!table) return;
  throw new Unreadable({ kind: 'columns', line: table.line, names: table.names.filter(Boolean).map(shortened) });
}

export interface Column {
  /** The line of its name. */
  readonly line: number;
  /** Its cell of each row, which may be empty. */
  readonly rows: Excerpt[];
  /** Whether any column of its table has a decimal comma. */
  readonly isBesideCommas: boolean;
}

/** The column with one of the names, if the lines hold such a table. They still have their comments. */
export function findColumn(
  lines: Excerpt[],
  wanted: readonly string[],
  mark: DecimalMark | undefined,
  remark: AddRemark,
): Column | undefined {
  const found = lines.slice(0, MAX_TITLE_LINES).flatMap(({ line, text }, at) => {
    const below = lines.slice(at + 1, at + 1 + SAMPLE_ROWS).filter((row) => !isComment(row));
    // The `decimal` option may be meant for the other file, so it only keeps `Weight, kg` a title.
    const table = tableOf(
      { line, text: text.replace(COMMENT_MARK, '') },
      below,
      text.includes(', ') ? mark : undefined,
    );
    const places = table ? placesOf(wanted, table.names) : [];
    const [place] = places;
    if (!table || place === undefined) return [];
    const isAboveNumber = /\d/.test(cellsOf(below[0]?.text ?? '', table.divider)[place] ?? '');
    return [{ table, place, at, isAboveNumber, hasTwin: places.length > 1 }];
  });
  // A title above the header may hold the name too.
  const best = found.find(({ isAboveNumber }) => isAboveNumber) ?? found[0];
  if (!best) return undefined;
  const { table, place, at, hasTwin } = best;
  const name = table.names[place] ?? '';
  if (hasTwin) throw faultAt('twin-columns', { line: table.line, text: name });
  remark('column', name);
  const rows = joinQuotedLines(lines.slice(at + 1));
  if (startsWithUnits(rows, table, place)) {
    remark('units');
    rows.shift();
  }
  const isBesideCommas = rows.some(
    ({ text }) => DECIMAL_COMMA.test(text) && fieldsOf(text, table.divider).some((cell) => DECIMAL_COMMA.test(cell)),
  );
  return { line: table.line, rows: cellsAt(place, table, rows, remark), isBesideCommas };
}

/** The columns with the name as typed, or else regardless of case, accents and a unit. */
function placesOf(wanted: readonly string[], names: string[]): number[] {
  const simple = (name: string): string => name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  // Of a name in a legacy code page, only the ASCII can be compared.
  const outline = (name: string): string =>
    name
      .replace(UNIT, '')
      .replace(/[^ -~]+/g, '?')
      .toLowerCase();
  const tests = wanted.flatMap((typed) => [
    (name: string) => name === typed,
    (name: string) => simple(name) === simple(typed),
    (name: string) => simple(name.replace(UNIT, '')) === simple(typed),
    (name: string) => name.includes('\ufffd') && outline(name) === outline(typed),
  ]);
  const matches = tests.map((test) => names.flatMap((name, at) => (name && test(shortened(name)) ? [at] : [])));
  return matches.find(({ length }) => length > 0) ?? [];
}

/** A row such as `s,kg`. With one column of numbers only brackets tell it from a faulty row, such as `Ada,sick`. */
function startsWithUnits(rows: Excerpt[], { divider }: Table, place: number): boolean {
  const [first = [], second = []] = rows.slice(0, 2).map(({ text }) => cellsOf(text, divider));
  const unit = first[place] ?? '';
  if (!/[\p{L}%°]/u.test(unit) || first.some(looksNumeric)) return false;
  return /^[([]/.test(unit) || second.filter(looksNumeric).length > 1;
}

/** A spreadsheet keeps the line breaks of a cell, within its quotes. */
function joinQuotedLines(lines: Excerpt[]): Excerpt[] {
  const rows: Excerpt[] = [];
  let open: Excerpt | undefined;
  for (const next of lines) {
    const row = open ? { line: open.line, text: `${open.text} ${next.text}` } : next;
    const hasOddQuotes = next.text.split('"').length % 2 === 0;
    // Only a quote at the start of a cell opens one: 12" is a size.
    const isOpen = open ? !hasOddQuotes : hasOddQuotes && /(?:^|[,;\t])"/.test(next.text);
    open = isOpen ? row : undefined;
    if (!isOpen) rows.push(row);
  }
  if (open) throw faultAt('uneven-row', open);
  return rows;
}

function cellsAt(place: number, { names, divider }: Table, rows: Excerpt[], remark: AddRemark): Excerpt[] {
  return rows.flatMap((row, at) => {
    if (isComment(row)) remark('comment');
    if (isComment(row) || isRuler(row)) return [];
    const cells = cellsOf(isSpaced(divider) ? withoutComments(row.text, remark).text : row.text, divider);
    const totals = at >= rows.length - SAMPLE_ROWS && cells.find(Boolean)?.match(TOTALS)?.[0];
    if (totals) {
      remark('totals', totals);
      return [];
    }
    // Between spaces, nothing shows which cell is missing.
    const isUneven = isSpaced(divider) ? cells.length !== names.length : cells.slice(names.length).some(Boolean);
    if (isUneven) throw faultAt('uneven-row', row);
    const cell = cells[place] ?? '';
    const value = /\d\s+#/.test(cell.slice(0, SAMPLE_LENGTH)) ? withoutComments(cell, remark).text.trim() : cell;
    // A cell holds one number, so a space between its digits can only divide thousands.
    return [{ line: row.line, text: value.replace(/(?<=\d) (?=\d{3})/g, GROUP_SPACE) }];
  });
}
