// Says what the reader skipped or assumed in each file, quoting only what may be quoted.
import type { Translate } from '../languages/catalogue.js';
import { code } from '../views/text.js';
import { SIDES, type Both, type Side } from './products.js';
import type { Remark } from './reader/list.js';
import type { Summary } from './worker.js';

const MAX_NAME_LENGTH = 40;
const MAX_EXAMPLE_LENGTH = 24;

type MayQuote = (text: string) => boolean;

export const looksAlike = ({ x, y }: Both<string>): boolean => code(x, MAX_NAME_LENGTH) === code(y, MAX_NAME_LENGTH);

/** Two files of one name are told apart as x and y. */
export function fileName(t: Translate, names: Both<string>, side: Side): string {
  const file = code(names[side], MAX_NAME_LENGTH);
  return looksAlike(names) ? t('arraymath.twin-file', { file, side }) : file;
}

/** One sentence for each list with remarks, and whether any of them holds a member's words. */
export function remarksOn(t: Translate, names: Both<string>, lists: Both<Summary>, mayQuote: MayQuote) {
  let quotesMember = false;
  const quotes: MayQuote = (text) => {
    const isAllowed = mayQuote(text);
    quotesMember ||= isAllowed;
    return isAllowed;
  };
  const sentences = SIDES.flatMap((side) => {
    const { remarks, gaps } = lists[side];
    const clauses = remarks.map((remark) => clauseOf(t, remark, quotes));
    if (gaps) clauses.push(t('arraymath.remark.gaps', gaps));
    if (clauses.length === 0) return [];
    return [t('arraymath.remarks', { file: quotes(names[side]) ? fileName(t, names, side) : side, clauses })];
  });
  return { sentences, quotesMember };
}

function clauseOf(t: Translate, { kind, example, count }: Remark, quotes: MayQuote): string {
  const values = { text: code(example, MAX_EXAMPLE_LENGTH), count };
  switch (kind) {
    // Other kinds quote a number or nothing.
    case 'title':
    case 'label':
    case 'printout':
    case 'column':
    case 'totals':
      return quotes(example) ? t(`arraymath.remark.${kind}`, values) : t(`arraymath.unquoted.${kind}`, values);
    default:
      return t(`arraymath.remark.${kind}`, values);
  }
}
