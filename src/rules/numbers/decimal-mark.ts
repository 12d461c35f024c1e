import { faultAt, type AddRemark, type DecimalMark, type Excerpt } from './list.js';
import { fits, isNumber } from './spelling.js';
import type { Steps } from '../steps.js';
import { find } from './walk.js';

/** The one mark under which every cell is a number. */
export function* decimalMarkOf(
  cells: Excerpt[],
  option: DecimalMark | undefined,
  remark: AddRemark,
): Steps<DecimalMark> {
  const notPoint = yield* find(cells, ({ text }) => !fits(text, 'point'));
  const notComma = yield* find(cells, ({ text }) => !fits(text, 'comma'));
  const withComma = yield* find(cells, ({ text }) => text.includes(','));

  if (notPoint && notComma) {
    const typo = yield* find(cells, ({ text }) => !isNumber(text));
    if (typo) throw faultAt('not-a-number', typo);
    if (!withComma) throw faultAt('not-a-number', notPoint);
    throw faultAt('mixed-marks', notPoint.line > notComma.line ? notPoint : notComma);
  }
  if (option === 'point' && notPoint) throw faultAt('against-option', notPoint);
  if (option === 'comma' && notComma && withComma) throw faultAt('against-option', notComma);
  if (!option && !notPoint && !notComma && withComma) throw faultAt('thousands-or-decimal', withComma);

  // The option serves both files, and the other may be plain. So 1.5, which holds no thousands, stays what it is.
  const mark = notComma ? 'point' : notPoint ? 'comma' : (option ?? 'point');
  if (mark === 'comma' && withComma) remark('decimal-comma', withComma.text);
  if (mark === 'point' && (option === 'comma' || (!option && !notComma))) {
    const withPoint = yield* find(cells, ({ text }) => text.includes('.'));
    if (withPoint) remark('decimal-point', withPoint.text);
  }
  return mark;
}
