// Row numbers and bullets. They go only where every row has one and the file shows that they are not values.
import type { AddRemark, Excerpt, RemarkKind } from './list.js';
import type { Steps } from '../steps.js';
import { each, every } from './walk.js';

interface RowMark {
  readonly pattern: RegExp;
  readonly remark: RemarkKind;
  /** Whether the pattern's first group must count the rows, from 0 or from 1. */
  readonly counts?: boolean;
}

const R_INDEX: RowMark = { pattern: /^ *\[\d+,?\] +(?=[^ ,[])/, remark: 'row-numbers' };
const NUMBERED: RowMark = { pattern: /^ *(\d+)[.):][ \t]+(?=[^ \t]+\s*$)/, remark: 'row-numbers', counts: true };
const BULLET: RowMark = { pattern: /^ *[-*•][ \t]+(?=[^ \t])/, remark: 'bullets' };
const CSV_INDEX: RowMark = { pattern: /^[^,;\t]+[,;\t](?=.*\d)/, remark: 'row-numbers' };
const SERIES_INDEX: RowMark = { pattern: /^\S+ +(?=\S+\s*$)/, remark: 'row-numbers' };
const PRINTED_INDEX: RowMark = { pattern: /^"?(\d+)"?[ \t]+(?=\S+\s*$)/, remark: 'row-numbers', counts: true };

/** pandas names a column 0 when it has no name, which looks like a first row. */
export function startsWithZeroHeader([first, second]: Excerpt[]): boolean {
  return /^(?:[,;\t]| +)0$/.test(first?.text ?? '') && /^0(?:[,;\t]| {2,})\S+$/.test(second?.text ?? '');
}

function marksToTry(rows: Excerpt[], header: string | undefined, isSeries: boolean): RowMark[] {
  const marks = rows.length > 1 ? [NUMBERED, BULLET] : [];
  if (/^ *\[1,?\] /.test(rows[0]?.text ?? '')) marks.push(R_INDEX);
  if (isSeries) marks.push(SERIES_INDEX);
  // One name that stands over the second column, or in quotes as R writes it.
  if (/^(?:"")?[,;\t][^,;\t]+$/.test(header ?? '')) marks.push(CSV_INDEX);
  const isAligned = /^ +\S+$/.test(header ?? '') && header?.length === rows[0]?.text.length;
  if ((isAligned || /^"[^"]*"$/.test(header ?? '')) && rows.length > 1) marks.push(PRINTED_INDEX);
  return marks;
}

export function* withoutRowMarks(
  rows: Excerpt[],
  { header, isSeries }: { header: string | undefined; isSeries: boolean },
  remark: AddRemark,
): Steps<Excerpt[]> {
  for (const mark of marksToTry(rows, header, isSeries)) {
    if (!(yield* marksEveryRow(mark, rows))) continue;
    remark(mark.remark);
    const bare: Excerpt[] = [];
    yield* each(rows, ({ line, text }) => bare.push({ line, text: text.replace(mark.pattern, '') }));
    return bare;
  }
  return rows;
}

function* marksEveryRow({ pattern, counts }: RowMark, rows: Excerpt[]): Steps<boolean> {
  let expected = pattern.exec(rows[0]?.text ?? '')?.[1] === '0' ? 0 : 1;
  return yield* every(rows, ({ text }) => {
    const found = pattern.exec(text);
    return found !== null && (!counts || Number(found[1]) === expected++);
  });
}
