// Reads a word list as people have it, in any of the forms in docs/word-lists.md.
import { decodeText } from '../../files/decode.js';
import type { NotText, WorkbookProblem } from '../../files/formats.js';
import type { Sheet } from '../../files/workbook.js';
import { alphabetOf } from '../../languages/language.js';
import type { Entry } from '../../rules/word.js';
import { cut, type LineProblem, MAX_LABEL_LENGTH, MAX_MEANING_LENGTH, type SkippedLine } from '../word-file.js';
import type { Choices } from './choices.js';
import { fieldsOf, readEntry } from './entry.js';
import { findHeading, sortRows } from './heading.js';
import { plainRows } from './html.js';
import { type Layout, layoutOf } from './layout.js';
import type { Row, Table } from './rows.js';
import { readTable } from './table.js';
import { readTree } from './tree.js';

export interface Request extends Choices {
  /** What its sender said, and what holds if neither they nor the file say. */
  readonly language: string | null;
  readonly defaultLanguage: string;
  readonly allowsPhrases: boolean;
  readonly mostLines: number;
}

export interface WordFile {
  readonly language: string;
  /** Of two entries for one word, the first counts. */
  readonly entries: Entry[];
  readonly repeats: string[];
  readonly skipped: SkippedLine[];
  /** How many meanings were cut to the limit. */
  readonly shortened: number;
  /** The lines that were taken for the rest of the meaning above them. */
  readonly joined: readonly Row[];
  /** How it was read: as this table, of which so many rows are above the entries, and from this text or sheet. */
  readonly table: Table;
  readonly above: number;
  readonly layout: Layout;
  readonly text?: string;
  readonly sheets?: { readonly all: readonly Sheet[]; readonly read: Sheet | undefined };
}

export type FileProblem = Readonly<
  | { problem: NotText | WorkbookProblem | 'code-page' | 'broken-json' | 'broken-yaml' }
  | { problem: 'too-many-lines'; found: number }
>;

const skippedLine = (line: number, cells: readonly string[], problem: LineProblem): SkippedLine => ({
  line,
  problem,
  text: cut(cells.find((cell) => cell.trim())?.trim() ?? '', MAX_LABEL_LENGTH),
});

function readEntries(table: Table, request: Request): WordFile | FileProblem {
  const language = request.language ?? table.language ?? request.defaultLanguage;
  const { start: above, header } = findHeading(table, request.header);
  const body = { ...table, rows: table.rows.slice(above), header: table.header ?? header?.cells };
  const asItStands = { rows: body.rows, headings: [], joined: [] };
  const { rows, headings, joined } = table.header ? asItStands : sortRows(body, request.joins);
  const layout = layoutOf({ ...body, rows }, request, request.language);
  const rules = { alphabet: alphabetOf(language), allowsPhrases: request.allowsPhrases, isOwn: layout.isOwn };

  const entries = new Map<string, Entry>();
  const repeats: string[] = [];
  const skipped = headings.map(({ line, cells }) => skippedLine(line, cells, 'heading'));
  let [found, shortened] = [0, 0];
  for (const fields of fieldsOf(layout, body)) {
    if (++found > request.mostLines) return { problem: 'too-many-lines', found };
    const { line, words, meaning = '' } = fields;
    const entry = readEntry(fields, rules);
    if (typeof entry === 'string') skipped.push(skippedLine(line, [...words, meaning], entry));
    else if (entries.has(entry.word)) repeats.push(entry.spelling ?? entry.word);
    else {
      entries.set(entry.word, entry);
      if (meaning.trim().length > MAX_MEANING_LENGTH) shortened++;
    }
  }
  skipped.sort((a, b) => a.line - b.line);
  return { language, entries: [...entries.values()], repeats, skipped, shortened, joined, table, above, layout };
}

export function readWordText(whole: string, request: Request): WordFile | FileProblem {
  // A spreadsheet can write a million empty rows after the last.
  let end = whole.length;
  while (/[\s,;]/.test(whole.charAt(end - 1))) end--;
  // Code fences and comments come along when a list is copied from a chat or a program.
  const text = whole.slice(0, `${whole}\n`.indexOf('\n', end)).replace(/^(?:```|\/\/).*/gm, '');
  const found = text.split('\n').length;
  if (found > request.mostLines) return { problem: 'too-many-lines', found };
  const table = readTree(text) ?? readTable(text, request.separator);
  const file = 'problem' in table ? table : readEntries(table, request);
  return 'problem' in file ? file : { ...file, text };
}

export async function readWordFile(bytes: Uint8Array, request: Request): Promise<WordFile | FileProblem> {
  const decoded = decodeText(bytes, request.codePage);
  if ('text' in decoded) return decoded.isWhole ? readWordText(decoded.text, request) : { problem: 'code-page' };
  if (decoded.problem !== 'spreadsheet') return decoded;

  const all = await (await import('../../files/workbook.js')).readWorkbook(bytes);
  if ('problem' in all) return all;
  const read = all[(request.sheet ?? 0) - 1] ?? all.find(({ wasOpen }) => wasOpen) ?? all[0];
  const rows = read?.rows ?? [];
  const filled = rows.flatMap((cells, n) => (cells.join('').trim() ? { line: n + 1, cells } : []));
  // One column may hold a typed list, or the lines of a text file that was opened in Excel.
  const file = rows.every((cells) => cells.length <= 1)
    ? readWordText(rows.map(([cell = '']) => cell.replace(/\s/g, ' ')).join('\n'), request)
    : readEntries({ rows: plainRows(filled) }, request);
  return 'problem' in file ? file : { ...file, sheets: { all, read } };
}
