// Tells the numbers from what names them: titles above, a label in front, and row numbers or bullets.
import type { AddRemark, Excerpt, RemarkKind } from './list.js';
import { looksNumeric } from './spelling.js';
import { MAX_TITLE_LINES, withoutCode } from './text.js';

export interface Parts {
  readonly titles: Excerpt[];
  /** What stood before the numbers on their first line, such as `x =`. */
  readonly label: string | undefined;
  readonly rows: Excerpt[];
}

/** Only this much of a line is looked at to tell what kind of line it is. */
export const SAMPLE_LENGTH = 300;

const NAMED = /^[^=:]*?\p{L}[^=:]*?(?::?=|:|<-)/u;
const FIRST_CELL = /^\s*(?:"[^"]*"|\p{L}[^,;\t]*)[,;\t]|^\s*\p{L}\S* /u;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d?\.\d\d?\.\d{4})(?:[ T][\d:.Z+]+)?$/;
export const RULER = /^[\s|+:]*[-=_*~][-=_*~\s|+:]+$/;
/** Under a header, `about 1.5` is a faulty first value, to be refused, and not a second title. */
const HEDGED_VALUE = /^\W{0,3}(?:\p{Ll}+\.? -?\d+[.,]\d+|(?:about|approx|around|ca?)\.? -?\d+)\W*$/u;
const R_COLUMNS = /^\s*\[,1\]/;

const wordsOf = (text: string): string[] =>
  withoutCode(text.slice(0, SAMPLE_LENGTH), false).match(/[^\s,;|"'()[\]{}\p{Sc}]+/gu) ?? [];

/** A name in a legacy code page can be nothing but undecoded bytes. One alone may be a minus or a currency's sign. */
const isWord = (word: string): boolean => /\p{L}|^\ufffd{2}\D*$/u.test(word) && !looksNumeric(word);

/** A line of words above the numbers is a title; a mistyped number is not. */
export function splitTitles(lines: Excerpt[]): Parts {
  if (startsWithZeroHeader(lines)) return { titles: lines.slice(0, 1), label: undefined, rows: lines.slice(1) };
  const top = lines.slice(0, MAX_TITLE_LINES);
  const firstRow = top.findIndex(({ text }, at) => !isTitle(text, top[at - 1]?.text.trim()));
  const titles = firstRow < 0 ? top : top.slice(0, firstRow);
  const next = lines[titles.length];
  for (const [at, { line, text }] of titles.entries()) {
    const label = labelOf(text);
    if (label === undefined) continue;
    const rest = { line, text: text.slice(label.length) };
    if (!startsTheList(rest.text, next, titles)) continue;
    // A bare word is a label only as the first cell of a spreadsheet's one row. Elsewhere it stays, to be refused.
    const isLabel = NAMED.test(label) || (!next && !label.endsWith(' '));
    if (!isLabel) return { titles: titles.slice(0, at), label: undefined, rows: lines.slice(at) };
    return { titles: titles.slice(0, at), label: label.trim(), rows: [rest, ...lines.slice(at + 1)] };
  }
  return { titles, label: undefined, rows: lines.slice(titles.length) };
}

function isTitle(text: string, above: string | undefined): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // PowerShell underlines a name with as many dashes as it has letters. Elsewhere one dash is a missing value.
  if (sample.trim() === '-') return above?.length === 1;
  if (above !== undefined && HEDGED_VALUE.test(sample)) return false;
  if (/^\D*$/.test(sample) && sample.includes('\ufffd')) return true;
  const words = wordsOf(sample);
  if (RULER.test(sample.trim()) || R_COLUMNS.test(sample) || DATE_OR_TIME.test(words.join(' '))) return true;
  const [first = ''] = words;
  if (!looksNumeric(first)) return words.some(isWord);
  // "2024 results" and "3-element Vector" are titles; "1.5 metres", "5 kg" and "1 2 three" are not.
  const isProse = words.some((word) => isWord(word) && /\p{L}{4}/u.test(word));
  const isMostlyWords = words.filter(isWord).length >= words.filter(looksNumeric).length;
  return isProse && isMostlyWords && !/^\s*\d+[,;\t]|^[^\p{L}\d]*\d+\.\d+\s/u.test(sample) && !/^[-+.]/.test(first);
}

/** The start of a line whose rest is numbers. */
function labelOf(text: string): string | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const label = (NAMED.exec(sample) ?? FIRST_CELL.exec(sample))?.[0];
  if (label === undefined) return undefined;
  const [first] = wordsOf(text.slice(label.length));
  return first !== undefined && looksNumeric(first) && !/\d[-/:]\d/.test(first) ? label : undefined;
}

/** Tells `x = 1 2 3` from a line about the list, such as `n = 3` or `Range: [0, 10]`. */
function startsTheList(rest: string, next: Excerpt | undefined, titles: Excerpt[]): boolean {
  const count = (marks: RegExp): number => rest.slice(0, SAMPLE_LENGTH).match(marks)?.length ?? 0;
  const words = wordsOf(rest);
  const numbers = words.filter(looksNumeric).length;
  if (count(/[[({]/g) > count(/[\])}]/g)) return true;
  if (!next) return numbers > 1 || titles.filter(({ text }) => /\d/.test(text)).length === 1;
  const goesOn = rest.trimEnd().endsWith(',') || wordsOf(next.text).length > 1;
  return numbers > 1 && !words.some(isWord) && goesOn;
}

interface RowMark {
  readonly pattern: RegExp;
  readonly remark: RemarkKind;
  /** Whether the pattern's first group must count the rows, from 0 or from 1. */
  readonly counts?: boolean;
}

const R_INDEX: RowMark = { pattern: /^ *\[\d+,?\] +(?=[^ ,[])/, remark: 'row-numbers' };
const NUMBERED: RowMark = { pattern: /^ *(\d+)[.):][ \t]+(?=[^ \t]+\s*$)/, remark: 'row-numbers', counts: true };
const BULLET: RowMark = { pattern: /^ *[-*•][ \t]+(?=[^ \t])/, remark: 'bullets' };
const CSV_INDEX: RowMark = { pattern: /^[^,;\t]+[,;\t]/, remark: 'row-numbers' };
const SERIES_INDEX: RowMark = { pattern: /^\S+ +(?=\S+\s*$)/, remark: 'row-numbers' };
const PRINTED_INDEX: RowMark = { pattern: /^"?(\d+)"?[ \t]+(?=\S+\s*$)/, remark: 'row-numbers', counts: true };

/** pandas names a column 0 when it has no name, which looks like a first row. */
function startsWithZeroHeader([first, second]: Excerpt[]): boolean {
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

/** Row numbers and bullets go only where every row has one and the file shows that they are not values. */
export function withoutRowMarks(
  rows: Excerpt[],
  { header, isSeries }: { header: string | undefined; isSeries: boolean },
  remark: AddRemark,
): Excerpt[] {
  const mark = marksToTry(rows, header, isSeries).find((candidate) => marksEveryRow(candidate, rows));
  if (!mark) return rows;
  remark(mark.remark);
  return rows.map(({ line, text }) => ({ line, text: text.replace(mark.pattern, '') }));
}

function marksEveryRow({ pattern, counts }: RowMark, rows: Excerpt[]): boolean {
  const first = pattern.exec(rows[0]?.text ?? '')?.[1] === '0' ? 0 : 1;
  return rows.every(({ text }, at) => {
    const found = pattern.exec(text);
    return found !== null && (!counts || Number(found[1]) === first + at);
  });
}
