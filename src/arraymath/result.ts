// The public reply: the table, the sum and its root, notes and files.
import type { Message, Upload } from '../discord/reply.js';
import type { Translate } from '../languages/catalogue.js';
import { decimalMark } from '../views/text.js';
import type { Picture } from './chart.js';
import { LIST_LENGTH, SIDES, type Both, type Total } from './products.js';
import { remarksOn } from './remarks.js';
import { exponentForm, formatNumber, table } from './table.js';
import type { Result } from './worker.js';

const MAX_CONTENT_LENGTH = 2000;

export interface Posted {
  /** A message with files has `withoutFiles`, to be sent in its place if Discord refuses them. */
  readonly message: Message;
  /** Whether the message shows a file's name or words from a file. */
  readonly quotesMember: boolean;
}

interface Options {
  readonly names: Both<string>;
  readonly mayQuote: (text: string) => boolean;
  readonly maxUploadBytes: number;
  readonly hasColumnOption: boolean;
}

export function resultOf(t: Translate, result: Result, options: Options): Posted {
  const { lists } = result;
  const { sentences, quotesMember } = remarksOn(t, options.names, lists, options.mayQuote);
  const hasTable = SIDES.some((side) => lists[side].remarks.some(({ kind }) => kind === 'column'));
  const notes = options.hasColumnOption && !hasTable ? [t('arraymath.column-unused'), ...sentences] : sentences;
  const contentWith = (...first: string[]): string => contentOf(t, result, [...first, ...notes]);

  const fits = (file: Upload | undefined): file is Upload => !!file && file.data.length <= options.maxUploadBytes;
  const csv = result.csv && { name: 'table.csv', data: bufferOf(result.csv) };
  const chart = 'png' in result.chart ? chartFile(t, result.chart, result.rowsUsed) : undefined;
  const files = [chart, csv].filter(fits);

  const content = !csv || fits(csv) ? contentWith() : contentWith(t('arraymath.csv-too-large'));
  if (files.length === 0) return { message: { content }, quotesMember };
  const withoutFiles = { content: fits(csv) ? contentWith(t('arraymath.csv-refused')) : content };
  return { message: { content, files, withoutFiles }, quotesMember };
}

/** A Buffer arrives from the worker as plain bytes. This wraps them without a copy. */
const bufferOf = ({ buffer, byteOffset, length }: Uint8Array): Buffer => Buffer.from(buffer, byteOffset, length);

function chartFile(t: Translate, { png, ranges }: Picture, count: number): Upload {
  const mark = decimalMark(t.language);
  const clauses = ranges.map(({ column, least, most }) =>
    t('arraymath.chart.range', { column, least: formatNumber(least, mark), most: formatNumber(most, mark) }),
  );
  const description = t('arraymath.chart.description', { count, ranges: clauses });
  return { name: 'chart.png', data: bufferOf(png), description };
}

/** Wide values and many notes can crowd out rows, but the sum is always that of every row used. */
function contentOf(t: Translate, { firstRows, rowsUsed: used, lists, total }: Result, notes: string[]): string {
  const { count } = lists.x;
  const showing = (shown: number): string => {
    const cuts = [
      ...(used < count ? [t('arraymath.cut', { used, count })] : []),
      ...(shown < used ? [t('arraymath.shown', { shown, count: used })] : []),
    ];
    return [
      table(firstRows.slice(0, shown), decimalMark(t.language)),
      totalLine(t, total),
      [...cuts, ...notes].join(' '),
    ]
      .join('\n')
      .trimEnd();
  };
  let shown = firstRows.length === used ? used : LIST_LENGTH;
  while (shown > 1 && showing(shown).length > MAX_CONTENT_LENGTH) shown = Math.min(shown - 1, LIST_LENGTH);
  return showing(shown);
}

function totalLine(t: Translate, total: Total): string {
  if (total.kind === 'overflow') return t('arraymath.total.overflow');
  const mark = decimalMark(t.language);
  // A sum that rounds to 0.000 would not explain its root, or its having none.
  const isHidden = total.sum !== 0 && Number(formatNumber(total.sum, '.')) === 0;
  const sum = isHidden ? exponentForm(total.sum, mark) : formatNumber(total.sum, mark);
  if (total.kind === 'negative') return t('arraymath.total.negative', { sum });
  return t('arraymath.total.root', { sum, root: formatNumber(total.root, mark) });
}
