// Where the numbers start. A line of words above them is a title; a mistyped number is not.
import { withoutNames } from './code.js';
import { MAX_TITLE_LINES } from './lines.js';
import type { Excerpt } from './list.js';
import { NO_VALUE } from './spelling.js';

export interface Parts {
  readonly titles: Excerpt[];
  /** What stood before the numbers on their first line, such as `x =`. */
  readonly label: string | undefined;
  readonly rows: Excerpt[];
}

/** How a line starts is enough to tell what it is. */
export const SAMPLE_LENGTH = 300;

const NAMED = /^[^=:]*?\p{L}[^=:]*?(?::?=|:|<-)/u;
const FIRST_CELL = /^\s*(?:"[^"]*"|\p{L}[^,;\t]*)[,;\t]|^\s*\p{L}\S* /u;
const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{2,4}|\d\d?\.\d\d?\.\d{4})(?:[ T][\d:.Z+]+)?$/;
const RULER = /^[\s|+:]*[-=_*~][-=_*~\s|+:]+$/;
/** Under a header, `about 1.5` is the first value gone wrong, not a second title. */
const HEDGED_VALUE = /^\W{0,3}(?:\p{Ll}+\.? -?\d+[.,]\d+|(?:about|approx|around|ca?)\.? -?\d+)\W*$/u;
const R_COLUMNS = /^\s*\[,1\]/;

const wordsOf = (text: string): string[] =>
  withoutNames(text.slice(0, SAMPLE_LENGTH)).match(/[^\s,;|"'()[\]{}\p{Sc}]+/gu) ?? [];

/** A number, a number with a typo (3.o, l.5, O5), or a missing value. */
const looksNumeric = (word: string): boolean =>
  /^[-+.~<>=]{0,2}\d|^[-+]?[OolI]\.?\d[\d.]*$|^[-+]?\p{L}\.\d+$/u.test(word) || NO_VALUE.test(word);

const isWord = (word: string): boolean => /\p{L}/u.test(word) && !looksNumeric(word);

export function splitTitles(lines: Excerpt[]): Parts {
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
