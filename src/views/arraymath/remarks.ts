import type { NumberList, Remark, RemarkKind } from '../../rules/numbers/list.js';
import { code, plural } from '../text.js';

export interface NamedList extends NumberList {
  readonly name: string;
}

const MAX_NAME_LENGTH = 40;
const MAX_EXAMPLE_LENGTH = 24;

export const fileName = (name: string): string => code(name, MAX_NAME_LENGTH);

const PHRASES: Record<RemarkKind, (example: string, count: number) => string> = {
  title: (example, count) => `skipped ${count > 1 ? `${count} title lines down to` : 'the title'} ${example}`,
  label: (example) => `skipped the label ${example}`,
  comment: (_, count) => `skipped ${plural(count, 'comment')}`,
  printout: (example) => `skipped ${example}`,
  'row-numbers': () => 'skipped the row numbers',
  bullets: () => 'skipped the bullets',
  'empty-cells': () => 'skipped empty cells',
  currency: () => 'skipped currency signs',
  parentheses: (example) => `read ${example} as negative`,
  'decimal-comma': (example) => `read ${example} with a decimal comma`,
  'decimal-point': (example) => `read ${example} with a decimal point`,
  thousands: (example) => `read ${example} with a thousands separator`,
  'commas-separate': (example) => `split ${example} at commas`,
  'spaces-separate': (example) => `split ${example} at spaces`,
  'row-by-row': () => 'read it row by row',
};

const phrase = ({ kind, example, count }: Remark): string => PHRASES[kind](code(example, MAX_EXAMPLE_LENGTH), count);

/** One sentence for each list in which something was skipped or assumed. */
export const remarksOn = (lists: readonly NamedList[]): string[] =>
  lists
    .filter(({ remarks }) => remarks.length > 0)
    .map(({ name, remarks }) => `In ${fileName(name)}: ${remarks.map(phrase).join(', ')}.`);
