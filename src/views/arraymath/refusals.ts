import type { ProductProblem } from '../../rules/array-math.js';
import { MAX_NUMBERS, type Fault, type ListProblem } from '../../rules/numbers/list.js';
import { NO_VALUE } from '../../rules/numbers/spelling.js';
import { code, plural, whole } from '../text.js';
import { fileName, remarksOn, type NamedList } from './remarks.js';
import { formatNumber } from './table.js';

const MAX_EXCERPT_LENGTH = 60;
const LARGEST = 'about 1.8e+308';

const FAULTS: Record<Fault, string> = {
  'not-a-number': 'is not a number. Correct it, or put `#` before it to make it a comment.',
  'only-words': 'is not a number, and there are no numbers below it. Attach a text file with one number a line.',
  'out-of-range': `is too large: the limit is ${LARGEST}. Scale the list down.`,
  columns: 'names several columns. Save the one you need as a file of its own. If that line is a title, delete it.',
  parentheses: 'may or may not be negative. Write it with a minus sign, or without the parentheses.',
  'open-comment': 'opens a comment that never ends. Close it with `*/`.',
  'thousands-or-decimal':
    'could have a decimal comma or a thousands separator. Run the command again with `decimal:comma` if 1,000 is one, or `decimal:point` if it is a thousand.',
  'separator-or-decimal':
    'could have a decimal comma or not. Run the command again with `decimal:comma` if it has, or `decimal:point` if not.',
  'mixed-marks':
    'does not match the other numbers: some have a decimal point and some a decimal comma. Use one of them throughout.',
  'against-option': 'does not fit the `decimal` option. Choose the other mark, or leave the option out.',
};

/** Text that is no number, but for a better reason than a typo. */
const NEAR_NUMBERS: readonly (readonly [RegExp, string])[] = [
  [NO_VALUE, 'is not a finite number. Put a value there, or remove that place from both lists.'],
  [/^(?:\.{2,3}|[…⋮])$/, 'is not a number: part of the list seems left out. Export the whole list, not its printout.'],
  [/^(?:[-+\d.,]+ ?)?%$/, 'is not a plain number. Write a percentage without its sign: 0.05 or 5, as you mean it.'],
  [/^\*$/, 'is not a number. Write each value in full, without a factor; in MATLAB, use `format longG`.'],
];

export function listRefusal(name: string, problem: ListProblem): string {
  if (!('line' in problem)) {
    return problem.kind === 'empty'
      ? `${fileName(name)} is empty: it has no numbers. Attach a text file with one number a line.`
      : `${fileName(name)} has too many numbers: the limit is ${whole(MAX_NUMBERS)}. Attach a shorter list.`;
  }
  const text = problem.text.trim().slice(0, MAX_EXCERPT_LENGTH + 1);
  const near = problem.kind === 'not-a-number' ? NEAR_NUMBERS.find(([pattern]) => pattern.test(text)) : undefined;
  return `${fileName(name)}, line ${problem.line}: ${code(text, MAX_EXCERPT_LENGTH)} ${near?.[1] ?? FAULTS[problem.kind]}`;
}

export function productRefusal(x: NamedList, y: NamedList, problem: ProductProblem): string {
  if (problem.kind === 'overflow') {
    const product = `${formatNumber(problem.row.x)} × ${formatNumber(problem.row.y)}`;
    return `Row ${whole(problem.position)} of ${fileName(x.name)} and ${fileName(y.name)} overflows: ${product} is too large. The limit is ${LARGEST}, so scale a list down.`;
  }
  const has = ({ name, numbers }: NamedList): string => `${fileName(name)} has ${plural(numbers.length, 'number')}`;
  // How the files were read may be the very reason that the counts differ.
  return `The lists must be equally long, but ${has(x)} and ${has(y)}.\n${remarksOn([x, y]).join(' ')}`.trim();
}
