// From a word file's text to rows of cells. What the cells mean is for layout.ts.
import { decodeHTML } from 'entities/decode';
import Papa from 'papaparse';
import { type Separator, SEPARATORS } from './choices.js';
import { readJson } from './json.js';
import { divideAtDash, type Guess, guessSeparator } from './separator.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  /** It has no bullet or number, in a list whose entries have them. */
  readonly isUnmarked?: boolean;
}

/** A workbook and JSON have no separator. */
export interface Table extends Guess {
  /** A blank line is a row without cells, and a comment is no row. */
  readonly rows: readonly Row[];
  /** Whether the file or its sender said how it is divided, so that nothing needs guessing. */
  readonly isDeclared?: boolean;
  /** The columns' names, where the file gives them apart from its rows. */
  readonly header?: readonly string[] | undefined;
}

const MARKS = { tab: '\t', bar: '|', semicolon: ';', comma: ',', space: ' ' } as const;

/** `#,Word` is a header whose first column counts the rows. */
const COMMENT = /^\s*"?#(?![,;\t])|^"?sep=.?"?[,;\t]*$|^\s*[[\]]\s*$/i;
/** What comes along when a list is copied from a chat or a program, and a flash card's sound. */
const PASTED = /^(?:```|\/\/).*|\[sound:[^[\]\n]*\]/gm;
const BULLET =
  /^ *(?:[-–—•●○▪][ \t]*|(?:\*|[a-z][.)])[ \t]+|\(?\d{1,5}(?:(?:\.-|[.)]| ?[-–])[ \t]*| +))(?=[¿¡"«(]?\p{L})/u;
const PADDING = /[\s,;]/;
const QUOTES: Partial<Record<string, string>> = { '"': '"', "'": "'", '“': '”', '‘': '’' };
const TAG = /<\/?(?:a|b|i|u|p|br|em|div|img|li|ol|ul|span|font|strong|sub|sup)\b[^<>]*>/gi;

export const markOf = (separator: Separator | null): string =>
  Object.entries(MARKS).find(([name]) => name === separator)?.[1] ?? '';

/** A cell without the quotes and the stray separators that a spreadsheet or a program puts around it. */
export function unwrapped(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && PADDING.test(text.charAt(start))) start++;
  while (start < end && PADDING.test(text.charAt(end - 1))) end--;
  const cell = text.slice(start, end);
  const inner = cell.slice(1, -1);
  const isQuoted =
    cell.length > 1 && QUOTES[cell.charAt(0)] === cell.at(-1) && !inner.replaceAll('""', '').includes('"');
  return isQuoted ? inner.replaceAll('""', '"').trim() : cell;
}

/** For lines of one word or with bars. A meaning may hold a #, so only a bare word can have a comment after it. */
function contentOf(line: string): string {
  const cell = unwrapped(line);
  const comment = cell.search(/\s#/);
  return comment < 0 || cell.lastIndexOf('|', comment) >= 0 ? cell : unwrapped(cell.slice(0, comment));
}

/** The `#name:value` lines that Anki writes above its notes, as /settings lists does, and Excel's `sep=`. */
export function directivesOf(text: string): Map<string, string> {
  const top = /^(?:#.*\n)*/.exec(text.slice(0, 5000))?.[0] ?? '';
  const directives = new Map(
    Array.from(top.matchAll(/^#([a-z ]+):(.*)/gim), ([, name = '', value = '']) => [name.toLowerCase(), value]),
  );
  const [, mark] = /^"?sep=(.)/i.exec(text) ?? [];
  // Excel itself writes this line above files of one column, too.
  return mark && text.indexOf(mark, 6) >= 0 && !text.includes('|') ? directives.set('separator', mark) : directives;
}

function declaredSeparator(value = ''): Separator | undefined {
  const name = value.trim().toLowerCase().replace('pipe', 'bar');
  return SEPARATORS.find((separator) => separator === name || (value && markOf(separator) === value));
}

/** Exports such as Quizlet's quote nothing, so a quote may be only text. Then each line is read by itself. */
function parse(lines: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  const swallowsRows =
    delimiter === '\t' && data.some((cells) => cells.some((cell) => cell.includes('\t') && cell.includes('\n')));
  if (errors.length === 0 && !swallowsRows) return data;
  return lines.length === 1
    ? lines.map((line) => line.split(delimiter))
    : lines.map((line) => parse([line], delimiter)[0] ?? []);
}

function cellsOf(lines: readonly string[], separator: Separator | null, isExport: boolean): string[][] {
  if (separator === null || separator === 'none') return lines.map((line) => [contentOf(line)]);
  if (separator === 'dash') return divideAtDash(lines.map(contentOf));
  return parse(separator === 'bar' && !isExport ? lines.map(contentOf) : lines, MARKS[separator]);
}

/** A flash card's text, without its formatting and cloze marks. */
const withoutHtml = (cell: string): string =>
  decodeHTML(
    cell
      .replace(/<(?:br|\/?div|\/?p|\/?li)\b[^<>]*>/gi, ' ')
      .replace(/<[^<>]*>/g, '')
      .replace(/\{\{c\d+::([^:{}]*)[^{}]*\}\}/g, '$1'),
  );

/** Quizlet can put semicolons between its cards, and so all of them on one line. */
function asCards(text: string): string {
  // A definition may hold a semicolon, where no tab follows.
  const cards = text
    .trim()
    .split(text.includes('\t') ? /;(?=[^;\t]*\t)/ : ';')
    .filter((card) => card.trim());
  const isCards = !text.trim().includes('\n') && cards.length > 1 && cards.every((card) => /\t|,\S/.test(card));
  return isCards ? cards.join('\n') : text;
}

/** Without a Hunspell dictionary's flags, or a pasted array's brackets. */
function bareLines(text: string): string[] {
  const top = text.slice(0, 500);
  const isHunspell = /^\d+\n.*\/\w/s.test(top) && !/[\t,;|]/.test(top);
  return asCards(isHunspell ? text.replace(/^\d+|\/.*/g, '') : text)
    .replace(/^(\s{0,9})(?:[\w ]{1,40}= ?)?\[(.*)\];?\s{0,9}$/s, '$1$2')
    .split('\n');
}

/** Each line's bullet or number, if most have one. Before a tab it is a column, if a line without one has a tab too. */
function bulletsOf(lines: readonly string[]): string[] | null {
  const found = lines.map((line) => BULLET.exec(line)?.[0] ?? '');
  const hasHeader = lines.some((line, n) => !found[n] && /\S\t/.test(line));
  const bullets = found.map((bullet) => (hasHeader && bullet.includes('\t') ? '' : bullet));
  return 2 * bullets.filter(Boolean).length > lines.filter((line) => line.trim()).length ? bullets : null;
}

export function readTable(whole: string, asked: Separator | null): Table {
  const text = whole.replace(PASTED, '');
  const json = readJson(text);
  if (json)
    return {
      header: json.header,
      rows: json.rows.map((cells, n) => ({ line: n + 1, cells })),
      separator: null,
      isDeclared: true,
    };
  const directives = directivesOf(text);
  // A program that names its separator quotes a cell that starts with #, and leaves nothing around its lines.
  const isExport = text.startsWith('#') && directives.has('separator');
  const typed = isExport ? text.split('\n') : bareLines(text);
  const bullets = isExport ? null : bulletsOf(typed);
  const all = typed.map((line, n) => line.slice(bullets?.[n]?.length));
  const lines = all.map((line) => ((isExport ? line.startsWith('#') : COMMENT.test(line)) ? '' : line));
  const declared = asked ?? declaredSeparator(directives.get('separator'));
  const { separator, patchy } = declared
    ? { separator: declared, patchy: undefined }
    : guessSeparator(
        lines.filter((line) => line.trim()),
        contentOf,
      );

  const html = directives.get('html')?.trim();
  const isHtml = html ? html === 'true' : separator !== 'bar' && (text.search(TAG) >= 0 || text.includes('&nbsp;'));
  const ankis = [...directives].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const fieldsOf = (cells: string[]): string[] =>
    ankis.length > 0 ? cells.filter((_, n) => !ankis.includes(n)) : cells;

  const rows: Row[] = [];
  let line = 1;
  // Only /settings lists names a language, and it quotes nothing.
  const mark = isExport && directives.has('language') && markOf(separator);
  for (const cells of mark ? lines.map((one) => one.split(mark)) : cellsOf(lines, separator, isExport)) {
    const isBlank = cells.every((cell) => !cell.trim());
    const isUnmarked = bullets?.[line - 1] === '' && /^\s*\p{L}/u.test(all[line - 1] ?? '');
    if (all[line - 1] === lines[line - 1])
      rows.push({ line, isUnmarked, cells: isBlank ? [] : fieldsOf(isHtml ? cells.map(withoutHtml) : cells) });
    // A quoted cell may run over several lines.
    line += cells.join('').split('\n').length;
  }
  const names = directives.get('columns')?.split(markOf(separator) || '|');
  return { rows, separator, patchy, isDeclared: declared !== undefined, header: names && fieldsOf(names) };
}
