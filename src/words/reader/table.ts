// From a word file's text to rows of cells. What the cells mean is for layout.ts.
import Papa from 'papaparse';
import { asLanguage } from '../../languages/language.js';
import { type Separator, SEPARATORS } from './choices.js';
import { hasHtml, withoutHtml } from './html.js';
import { most, type Row, type Table } from './rows.js';
import { divideAtDash, guessSeparator } from './separator.js';

const MARKS = { tab: '\t', bar: '|', semicolon: ';', comma: ',', space: ' ' } as const;

/** With rules and Excel's `sep=`. `#,Word` is a header whose first column counts the rows. */
const COMMENT = /^[,;]+$|^[|: ]*[-=]{3}[-=|: ]*$|^\s*"?#(?![,;\t])|^"?sep=.?"?[,;\t]*$|^\s*[[\]]\s*$/i;
const BULLET =
  /^ *(?:[-–—•●○▪][ \t]*|(?:\*|[a-z][.)])[ \t]+|\(?\d{1,5}(?:(?:\.-|[.)]| ?[-–])[ \t]*| +))(?=[¿¡"«(]?\p{L})/u;
/** A handout's words in columns: `1. otter   11. heron`. */
const NUMBERED_ACROSS = /^(?:\d{1,3}[.)][\p{L}\s',;]+){2,}$/u;
const PADDING = /[\s,;]/;
const QUOTES: Partial<Record<string, string>> = { '"': '"', "'": "'", '“': '”', '‘': '’' };

export const markOf = (separator?: Separator): string =>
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

/** The `#name:value` lines that Anki writes above its notes, as /settings lists does. A spreadsheet pads them. */
function directivesOf(text: string): Map<string, string> {
  const lines = (/^(?:#.*\n)*/.exec(text.slice(0, 5000))?.[0] ?? '').matchAll(/^#([a-z ]+):(.+?)[,;\t]*$/gim);
  return new Map(Array.from(lines, ([, name = '', value = '']) => [name.toLowerCase(), value]));
}

/** Exports such as Quizlet's quote nothing, so a quote may be only text. Then each line is read by itself. */
function parse(lines: readonly string[], delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(lines.join('\n'), { delimiter, newline: '\n' });
  const swallowsRows =
    delimiter === '\t' && data.some((cells) => cells.some((cell) => cell.includes('\t') && cell.includes('\n')));
  if (errors.length === 0 && !swallowsRows) return data;
  return lines.map((line) => (lines.length === 1 ? line.split(delimiter) : (parse([line], delimiter)[0] ?? [])));
}

function cellsOf(lines: readonly string[], separator: Separator, isExport: boolean): string[][] {
  if (separator === 'none') return lines.map((line) => [contentOf(line)]);
  if (separator === 'dash') return divideAtDash(lines.map(contentOf));
  // Two columns may be lined up with several tabs.
  if (separator === 'tab' && !isExport && !lines.some((line) => line.split('\t').filter(Boolean).length > 2))
    lines = lines.map((line) => line.replace(/(?<=\S)\t+/, '\t'));
  return parse(separator === 'bar' && !isExport ? lines.map(contentOf) : lines, MARKS[separator]);
}

/** Quizlet can put semicolons between its cards, and so all of them on one line. */
function asCards(text: string): string {
  // A definition may hold a semicolon, where no tab follows.
  const cards = text.split(text.includes('\t') ? /;(?=[^;\t]*\t)/ : ';').filter((card) => card.trim());
  const isCards = !text.trim().includes('\n') && cards.length > 1 && cards.every((card) => /\t|,\S|--/.test(card));
  return isCards ? cards.join('\n') : text;
}

/** Without a Hunspell dictionary's flags, a pasted array's brackets, Markdown, or the bullets that most lines have. */
function bareLines(text: string): string[] {
  const isHunspell = /^\d+\n[^\t,;|]*\/\w[^\t,;|]*$/.test(text.slice(0, 500));
  const lines = asCards(isHunspell ? text.replace(/^\d+|\/.*/g, '') : text)
    .replace(/^(\s{0,9})(?:[\w ]{1,40}= ?)?\[(.*)\];?\s{0,9}$/s, '$1$2')
    .replace(/\*\*(\p{L}[^*\n]*)\*\*/gu, '$1')
    .replace(/^\p{L}[\p{L} ]*(?=\n[-=]{3,}\n.*\n(?![-=]))/u, '$&:')
    .split('\n');
  // Under a header, a number before a tab is a column. Among bullets, a line without one is a heading.
  const hasHeader = lines.some((line) => !BULLET.test(line) && /\S\t/.test(line));
  if (hasHeader || !most(lines.filter(Boolean), (line) => BULLET.test(line), 0.51)) return lines;
  const items = lines.flatMap((line) => (NUMBERED_ACROSS.test(line) ? line.split(/(?<!\d)(?=\d)/) : line));
  return items.map((line) => line.replace(/^\p{L}[\p{L} ]*$/u, '$&:').replace(BULLET, ''));
}

export function readTable(text: string, asked: Separator | undefined): Table {
  const directives = directivesOf(text);
  // A program that names its separator quotes a cell that starts with #, and leaves nothing around its lines.
  const isExport = text.startsWith('#') && directives.has('separator');
  const isComment = (line: string): boolean => (isExport ? line.startsWith('#') : COMMENT.test(line));
  const lines = (isExport ? text.split('\n') : bareLines(text)).map((line) => (isComment(line) ? '' : line));
  // A spreadsheet quotes a whole line that it did not divide, and pads one that has no meaning.
  const voters = lines.filter(contentOf).map((line) => (/[|,;\t:=-]/.test(contentOf(line)) ? contentOf(line) : line));
  const declared = directives.get('separator')?.toLowerCase().replace('pipe', 'bar');
  const named = SEPARATORS.find(
    (name) => (name === declared || markOf(name) === declared) && text.includes(markOf(name)),
  );
  const separator = asked ?? named ?? guessSeparator(voters);
  const html = directives.get('html')?.trim();
  const isHtml = html ? html === 'true' : separator !== 'bar' && hasHtml(text);
  const ankis = [...directives].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : []));
  const fieldsOf = (cells: string[]): string[] => (ankis.length ? cells.filter((_, n) => !ankis.includes(n)) : cells);
  // Only /settings lists names a language, and it quotes nothing.
  const language = asLanguage(directives.get('language')?.trim());
  const mark = isExport && language && markOf(separator);

  const rows: Row[] = [];
  let line = 1;
  for (const cells of mark ? lines.map((one) => one.split(mark)) : cellsOf(lines, separator, isExport)) {
    if (cells.join('').trim()) rows.push({ line, cells: fieldsOf(isHtml ? cells.map(withoutHtml) : cells) });
    // A quoted cell may run over several lines.
    line += cells.join('').split('\n').length;
  }
  const names = directives.get('columns')?.split(markOf(separator) || '|');
  return { rows, header: names && fieldsOf(names), separator, language };
}
