// Clears a file's text of what surrounds the numbers: fancy characters, comments, printouts and program code.
import { digitValues } from '../../rules/digits.js';
import { faultAt, MAX_NUMBERS, type AddRemark, type Excerpt } from './list.js';
import { GROUP_SPACE } from './spelling.js';

const FULL_WIDTH = '\uff01-\uff5e';

// Not Unicode's own folding (NFKC) throughout, which would turn 10² into 102.
const LOOKALIKES: readonly (readonly [string, string])[] = [
  ['−–—‒‐‑﹣', '-'],
  ['“”„«»', '"'],
  ['‘’ʼ٬', "'"],
  ['٫', '.'],
  ['،、', ', '],
  ['؛', ';'],
];
const FANCY = new RegExp(`[${LOOKALIKES.map(([marks]) => marks).join('')}${FULL_WIDTH}]|[^\\P{Nd}0-9]`, 'gu');

const plainOf = (mark: string): string =>
  LOOKALIKES.find(([marks]) => marks.includes(mark))?.[1] ?? (digitValues(mark) || mark.normalize('NFKC'));

// A no-break or thin space divides thousands where it stands as such; elsewhere it is a space like any other.
const SPACES =
  /((?<![\d.,]|\d[\xa0\u2009\u202f])[1-9]\d{0,2}(?:[\xa0\u2009\u202f]\d{3}){1,6}(?![\xa0\u2009\u202f]?\d))|[^\S \t\n]/g;

/** Replaces typographic and other scripts' signs, digits and spaces with those of a plain keyboard. */
export function plainCharacters(text: string): string {
  if (!/[^\t\n -~]/.test(text)) return text;
  return text
    .replace(/\p{Cf}+/gu, '')
    .replace(FANCY, plainOf)
    .replace(SPACES, (_, number?: string) => number?.replace(/\D/g, GROUP_SPACE) ?? ' ');
}

// A mark starts a comment only where it cannot be part of a value, as it is in #N/A, #DIV/0!, 1.#INF, 1//2, 5 % and 5!.
const LINE_MARKS = [
  String.raw`(?<!\d\.)#(?![¡¿]?[\p{Lu}\d/]{2,12}[!?]|N/?[ABDV]\b)`,
  String.raw`(?<![\d:])//`,
  String.raw`^ {0,40}(?:[%!]|(?:--|;) (?=\p{L}))`,
  String.raw`(?<=[ \t;\]])(?:[%!]|--)(?= ?\p{L})`,
];
const COMMENT = new RegExp(String.raw`(?:${LINE_MARKS.join('|')})(.*)|(?<!\p{L})/\*[^]*?(?:\*/|(?![^]))`, 'gmu');

interface Uncommented {
  /** Every line is still at its place. */
  readonly text: string;
  /** The last comment above everything else, which may name columns. */
  readonly topComment: Excerpt | undefined;
}

export function withoutComments(source: string, remark: AddRemark): Uncommented {
  if (!/[#/%!;]|--/.test(source)) return { text: source, topComment: undefined };
  const lineAt = (index: number): number => lineEnds(source.slice(0, index)) + 1;
  const top = { start: 0, end: 0, text: '', isOver: false };
  const text = source.replace(COMMENT, (comment: string, words: string | undefined, index: number) => {
    if (words === undefined && !comment.endsWith('*/')) {
      throw faultAt('open-comment', { line: lineAt(index), text: '/*' });
    }
    remark('comment');
    top.isOver ||= source.slice(top.end, index).trim() !== '';
    if (!top.isOver) Object.assign(top, { start: index, end: index + comment.length, text: words?.trim() ?? '' });
    return ` ${'\n'.repeat(lineEnds(comment))}`;
  });
  return { text, topComment: top.text ? { line: lineAt(top.start), text: top.text } : undefined };
}

function lineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export interface Lines {
  lines: Excerpt[];
  /** What a spreadsheet's `sep=` line names. */
  separator: string | undefined;
  /** Whether the list ends in pandas' `dtype:` line, in which case each row starts with its index. */
  isSeries: boolean;
  /** Whether a bracket is left open at the end of a line, as in an array laid out one number a line. */
  opensArray: boolean;
  /** False if reading stopped because there are more lines than a list may have. */
  isWhole: boolean;
}

export const MAX_TITLE_LINES = 100;

const SERIES_FOOTER = /^(?:Name: .{0,100}, )?(?:Length: \d+, )?dtype: \w+$/;
const PRINTOUT = /^(?:Columns? \d+(?: (?:through|and) \d+)?:?|\(\d+ rows?\)|\[\d+ rows x \d+ columns\]|```\w*)$/;
const ONLY_PUNCTUATION = /^[\s,;|"'[\](){}]*$/;

export function linesOf(text: string, remark: AddRemark): Lines {
  const file: Lines = { lines: [], separator: undefined, isSeries: false, opensArray: false, isWhole: true };
  for (const line of numbered(text)) {
    const trimmed = line.text.trim();
    if (!trimmed) continue;
    file.opensArray ||= trimmed.endsWith('[') || trimmed.endsWith('{');
    const declared = file.lines.length === 0 ? /^"?sep=(.)/i.exec(line.text) : null;
    if (declared) file.separator = declared[1];
    else if (SERIES_FOOTER.test(trimmed)) file.isSeries = true;
    else if (PRINTOUT.test(trimmed)) remark('printout', trimmed);
    else if (!ONLY_PUNCTUATION.test(trimmed)) file.lines.push(line);
    if (file.lines.length > MAX_NUMBERS + MAX_TITLE_LINES) return { ...file, isWhole: false };
  }
  return file;
}

/** One line at a time, since a file may have two million blank ones. */
export function* numbered(text: string): Generator<Excerpt> {
  for (let line = 1, start = 0; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield { line, text: text.slice(start, end) };
    start = end + 1;
  }
}

const CONSTRUCTOR =
  /\b(?:(?:np|numpy|pd|torch)\.)?(?:array|asarray|tensor|series|list|listof|arrayof|c|vec!|decimal|any|(?:float|u?int)\d{0,3})[([]|\bnew \w{1,10} ?\[\]|\(\//gi;
const TRAILER = /\b(?:dtype|shape|device|requires_grad) ?= ?(?:\([\d, ]{0,40}\)|[\w.:'"]{1,40})|\/\)| [\\&]$/g;
/** The type in C's 1.5f, R's 2L and Julia's 1.5f0, where the f also starts an exponent. */
const TYPE_SUFFIX = /(?<=\d\.?)(?:[fFL](?![\w-])|(?<=\.\d{1,20})(f)(?=-?\d))/g;

export const opensArray = (text: string): boolean => /[[{]/.test(text) || text.search(CONSTRUCTOR) >= 0;

/** Leaves the numbers in plain brackets. Only known names go, so that sqrt(2) is never read as 2. */
export function withoutCode(text: string, inArray: boolean): string {
  if (!/[a-df-z/\\&]/i.test(text)) return text;
  const bare = text.replace(CONSTRUCTOR, '[').replace(TRAILER, ' ');
  return inArray ? bare.replace(TYPE_SUFFIX, (_, exponent?: string) => (exponent ? 'e' : '')) : bare;
}
