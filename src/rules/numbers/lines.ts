// From text to the lines that hold something, without what programs print around a list.
import { MAX_NUMBERS, type AddRemark, type Excerpt } from './list.js';
import type { Steps } from '../steps.js';
import { every } from './walk.js';

export interface Lines {
  lines: Excerpt[];
  /** What a spreadsheet's `sep=` line names. */
  separator: string | undefined;
  /** Whether pandas signed the list, which means that each row starts with its index. */
  isSeries: boolean;
  /** Whether a bracket is left open at the end of a line, as in an array laid out one number a line. */
  opensArray: boolean;
  /** False if reading stopped because there are more lines than a list may have. */
  isWhole: boolean;
}

export const MAX_TITLE_LINES = 100;

const SERIES_FOOTER = /^(?:Name: .{0,100}, )?(?:Length: \d+, )?dtype: \w+$/;
const PRINTOUT = /^(?:Columns? \d+(?: (?:through|and) \d+)?:?|\(\d+ rows?\)|\[\d+ rows x 1 columns\]|```\w*)$/;
const ONLY_PUNCTUATION = /^[\s,;|"'[\](){}]*$/;

export function* linesOf(text: string, remark: AddRemark): Steps<Lines> {
  const file: Lines = { lines: [], separator: undefined, isSeries: false, opensArray: false, isWhole: true };
  file.isWhole = yield* every(numbered(text), (line) => {
    const trimmed = line.text.trim();
    if (!trimmed) return true;
    file.opensArray ||= trimmed.endsWith('[') || trimmed.endsWith('{');
    const declared = file.lines.length === 0 ? /^"?sep=(.)/i.exec(line.text) : null;
    if (declared) file.separator = declared[1];
    else if (SERIES_FOOTER.test(trimmed)) file.isSeries = true;
    else if (PRINTOUT.test(trimmed)) remark('printout', trimmed);
    else if (trimmed === '""') remark('empty-cells');
    else if (!ONLY_PUNCTUATION.test(trimmed)) file.lines.push(line);
    return file.lines.length <= MAX_NUMBERS + MAX_TITLE_LINES;
  });
  return file;
}

function* numbered(text: string): Generator<Excerpt> {
  for (let line = 1, start = 0; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}
