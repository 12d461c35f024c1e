import type { Message, Upload } from '../../discord/reply.js';
import { LIST_LENGTH, type Products, type Total } from '../../rules/array-math.js';
import { whole } from '../text.js';
import { remarksOn, type NamedList } from './remarks.js';
import { exponentForm, formatNumber, table } from './table.js';

const MAX_CONTENT_LENGTH = 2000;
/** More rows than this never fit a message. */
const MAX_ROWS = 50;

/** The full table, or why it cannot be attached. */
export type Csv = Upload | 'not-allowed' | 'too-large';

interface Result {
  readonly lists: readonly NamedList[];
  readonly products: Products;
  /** Only when every number was asked for. */
  readonly csv: Csv | undefined;
  readonly chart: Upload | undefined;
}

const MISSING_CSV = {
  'not-allowed': 'The CSV is missing because I lack the Attach Files permission here.',
  'too-large': 'The CSV is missing because it is over the size limit for files here.',
};

export function resultMessage(result: Result): Message {
  const { products, csv, chart } = result;
  const files = [chart, csv].filter((file) => typeof file === 'object');
  // Many remarks can crowd out rows, but the root is always that of every row used.
  let shown = products.rows.length <= MAX_ROWS ? products.rows.length : LIST_LENGTH;
  while (shown > 1 && contentOf(result, shown).length > MAX_CONTENT_LENGTH) shown = Math.min(shown - 1, LIST_LENGTH);
  return { content: contentOf(result, shown), ...(files.length > 0 && { files }) };
}

function contentOf({ lists, products: { rows, count, total }, csv }: Result, shown: number): string {
  const notes = [
    rows.length < count && `Used the first ${rows.length} of ${whole(count)} numbers; \`all:True\` uses them all.`,
    shown < rows.length && `The table shows ${shown} of the ${whole(rows.length)} rows used.`,
    typeof csv === 'string' && MISSING_CSV[csv],
    ...remarksOn(lists),
  ];
  return [table(rows.slice(0, shown)), totalLine(total), notes.filter(Boolean).join(' ')].join('\n').trimEnd();
}

function totalLine(total: Total): string {
  switch (total.kind) {
    case 'root':
      return `Square root of the sum of z: **${formatNumber(total.root)}**`;
    case 'negative': {
      const sum = Number(formatNumber(total.sum)) === 0 ? exponentForm(total.sum) : formatNumber(total.sum);
      return `The sum of z is **${sum}**. It is negative, so it has no real square root.`;
    }
    case 'overflow':
      return 'The sum of z overflows: it is too large to work out, so there is no root. Scale a list down.';
  }
}
