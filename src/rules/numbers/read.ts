import { cellsOf } from './cells.js';
import { plainCharacters } from './characters.js';
import { opensArray, withoutCode } from './code.js';
import { looksLikeNames, refuseColumns } from './columns.js';
import { settleCommas } from './commas.js';
import { withoutComments } from './comments.js';
import { decimalMarkOf } from './decimal-mark.js';
import { linesOf, type Lines } from './lines.js';
import { faultAt, MAX_NUMBERS, Unreadable } from './list.js';
import type { AddRemark, DecimalMark, Excerpt, ListProblem, NumberList, Remark, RemarkKind } from './list.js';
import { startsWithZeroHeader, withoutRowMarks } from './row-marks.js';
import { withSpacedThousands } from './spaces.js';
import { hasThousands, valueOf } from './spelling.js';
import type { Steps } from '../steps.js';
import { each, replace, rewrite } from './walk.js';
import { splitTitles } from './titles.js';

const CURRENCY = /(-)?\p{Sc} ?/gu;

/**
 * Reads a list of numbers from text whose lines end in `\n`. Whatever it skips or assumes comes back as a remark, and
 * what could be read in two ways is a problem. Its time and memory are linear in the text's length.
 */
export function* readNumbers(text: string, option?: DecimalMark): Steps<NumberList | { problem: ListProblem }> {
  const remarks = new Map<RemarkKind, Remark>();
  const remark: AddRemark = (kind, example = '') => {
    const earlier = remarks.get(kind);
    remarks.set(kind, { kind, example: earlier?.example ?? example, count: (earlier?.count ?? 0) + 1 });
  };
  try {
    const numbers = yield* read(yield* plainCharacters(text), option, remark);
    return { numbers, remarks: [...remarks.values()] };
  } catch (error) {
    if (error instanceof Unreadable) return { problem: error.problem };
    throw error;
  }
}

function* read(source: string, option: DecimalMark | undefined, remark: AddRemark): Steps<number[]> {
  const { text, topComment } = yield* withoutComments(source, remark);
  const file = yield* linesOf(text, remark);
  const rows = yield* rowsOf(file, topComment, option, remark);
  const inArray = file.opensArray || opensArray(rows[0]?.text ?? '');
  const isCode = inArray && !rows.slice(0, 2).some((row) => /; ?[-+\d]/.test(row.text));

  const bare = yield* rewrite(rows, function* (row) {
    return yield* withoutCurrency(yield* withoutCode(row, inArray), remark);
  });
  const found = yield* cellsOf(yield* withSpacedThousands(bare, remark), inArray, remark);
  const cells = yield* settleCommas(found, { option, separator: file.separator, isCode }, remark);
  const mark = yield* decimalMarkOf(cells, option, remark);
  if (!file.isWhole || cells.length > MAX_NUMBERS) throw new Unreadable({ kind: 'too-many' });
  if (cells.length === 0) throw new Unreadable({ kind: 'empty' });
  if (isGrid(cells, rows.length)) remark('row-by-row');

  const numbers: number[] = [];
  yield* each(cells, (cell) => {
    const value = valueOf(cell.text, mark);
    if (!Number.isFinite(value)) throw faultAt('out-of-range', cell);
    if (hasThousands(cell.text, mark)) remark('thousands', cell.text);
    numbers.push(value);
  });
  return numbers;
}

/** The lines that hold the numbers, and nothing else. */
function* rowsOf(
  { lines, isSeries }: Lines,
  topComment: Excerpt | undefined,
  option: DecimalMark | undefined,
  remark: AddRemark,
): Steps<Excerpt[]> {
  const { titles, label, rows } = startsWithZeroHeader(lines)
    ? { titles: lines.slice(0, 1), label: undefined, rows: lines.slice(1) }
    : splitTitles(lines);

  if (rows.length === 0) {
    refuseColumns(titles.slice(0, 1), titles.slice(1), option);
    const nearest = titles.find((title) => /\d/.test(title.text));
    if (nearest) throw faultAt('not-a-number', nearest);
    throw titles[0] ? faultAt('only-words', titles[0]) : new Unreadable({ kind: 'empty' });
  }
  const commented = topComment && looksLikeNames(topComment) ? [topComment] : [];
  if (label === undefined) refuseColumns([...commented, ...titles], rows, option);

  // The title nearest to the numbers is the likeliest to be a mistake, so it is the example.
  for (const title of titles.toReversed()) remark('title', title.text.trim());
  if (label !== undefined) remark('label', label);
  return yield* withoutRowMarks(rows, { header: titles.at(-1)?.text, isSeries }, remark);
}

const withoutCurrency = (row: string, remark: AddRemark): Steps<string> =>
  replace(row, CURRENCY, ([, minus]) => {
    remark('currency');
    return minus ?? ' ';
  });

/** Several rows of equal length may be a table without a header. */
function isGrid(cells: Excerpt[], height: number): boolean {
  const width = cells.length / height;
  if (height < 2 || width < 2 || !Number.isInteger(width)) return false;
  return cells.every(({ line }, at) => (at % width === 0) === (line !== cells[at - 1]?.line));
}
