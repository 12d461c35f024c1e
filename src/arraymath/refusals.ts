// Why there is no result. Only the sender sees a refusal, so it may quote anything.
import type { UploadProblem } from '../files/upload.js';
import type { Translate } from '../languages/catalogue.js';
import { code, decimalMark } from '../views/text.js';
import { uploadRefusal } from '../views/uploads.js';
import { both, SIDES, type Both, type ProductProblem } from './products.js';
import { MAX_NUMBERS, type ListProblem } from './reader/list.js';
import { NO_VALUE } from './reader/spelling.js';
import { fileName, looksAlike, remarksOn } from './remarks.js';
import { formatNumber } from './table.js';
import type { Summary } from './worker.js';

const MAX_EXCERPT_LENGTH = 60;
const MAX_LISTED_COLUMNS = 15;
const MAX_COLUMN_LENGTH = 40;

/** Text that is no number, but for a better reason than a typo. */
const NEAR_NUMBERS = [
  ['undecoded', /\ufffd/],
  ['no-value', NO_VALUE],
  ['ellipsis', /^(?:\.{2,3}|[…⋮])$/],
  ['percentage', /^(?:[-+\d.,]+ ?)?%$/],
  ['factor', /^\*$/],
] as const;

/** A line for each file that could not be read. */
export function fileRefusals(
  t: Translate,
  names: Both<string>,
  problems: Both<UploadProblem | ListProblem | undefined>,
  column: string | undefined,
): string {
  const lines = SIDES.flatMap((side) => {
    const problem = problems[side];
    if (problem === undefined) return [];
    if (typeof problem === 'object') return [listRefusal(t, fileName(t, names, side), problem, column)];
    const refusal = uploadRefusal(t, names[side], problem);
    return [looksAlike(names) ? t('arraymath.twin-refusal', { side, refusal }) : refusal];
  });
  return lines.join('\n');
}

function listRefusal(t: Translate, file: string, problem: ListProblem, column: string | undefined): string {
  if (!('line' in problem)) return t(`arraymath.refusal.${problem.kind}`, { file, limit: MAX_NUMBERS });
  const { line } = problem;
  if (problem.kind === 'columns') {
    const listed = problem.names.slice(0, MAX_LISTED_COLUMNS).map((name) => code(name, MAX_COLUMN_LENGTH));
    const count = problem.names.length - listed.length;
    const names = count > 0 ? [...listed, t('units.others', { count })] : listed;
    if (column === undefined) return t('arraymath.refusal.columns', { file, line, names });
    return t('arraymath.refusal.no-such-column', { file, line, names, column: code(column, MAX_COLUMN_LENGTH) });
  }
  const near = problem.kind === 'not-a-number' && NEAR_NUMBERS.find(([, pattern]) => pattern.test(problem.text));
  const text = code(problem.text, MAX_EXCERPT_LENGTH);
  return t(`arraymath.refusal.${near ? near[0] : problem.kind}`, { file, line, text });
}

/** Why two readable lists cannot be multiplied. */
export function pairRefusal(t: Translate, names: Both<string>, lists: Both<Summary>, problem: ProductProblem): string {
  const files = both((side) => fileName(t, names, side));
  switch (problem.kind) {
    case 'overflow': {
      const product = SIDES.map((side) => formatNumber(problem.row[side], decimalMark(t.language))).join(' × ');
      return t('arraymath.refusal.overflow', { ...files, row: problem.position, product });
    }
    case 'gaps':
      return t('arraymath.refusal.gaps', { ...files, xLine: problem.lines.x, yLine: problem.lines.y });
    case 'unequal': {
      const counts = both((side) => t('arraymath.refusal.numbers', { count: lists[side].count }));
      const refusal = t('arraymath.refusal.unequal', { ...files, xNumbers: counts.x, yNumbers: counts.y });
      // How the files were read may be the very reason that the counts differ.
      return `${refusal}\n${remarksOn(t, names, lists, () => true).sentences.join(' ')}`.trim();
    }
  }
}
