// How a number may be written, and which decimal mark a file uses.
import { faultAt, type AddRemark, type DecimalMark, type Excerpt } from './list.js';

/** Stands for any space that has been found to divide thousands. All other spaces become plain ones. */
export const GROUP_SPACE = '\u202f';

/** Room for the largest double written out in full, with its decimals. */
const MAX_LENGTH = 500;

const grouped = (mark: string): string => String.raw`[1-9]\d{0,2}(?:[${mark}'_${GROUP_SPACE}]\d{3})+`;
const LAKHS = String.raw`[1-9]\d?(?:,\d\d)+,\d{3}`;
// Fortran writes D for E. It needs a fraction before it or a sign after it, or the typo 1d3 would be a thousand.
const EXPONENT = String.raw`(?:e[-+]?|d[-+]|(?<=[.,]\d*)d)\d+`;

const spelling = (whole: string, mark: string): RegExp =>
  new RegExp(String.raw`^[-+]?(?:(?:\d+|${whole})(?:[${mark}]\d*)?|[${mark}]\d+)(?:${EXPONENT})?$`, 'i');

const SPELLINGS: Record<DecimalMark, RegExp> = {
  point: spelling(`${grouped(',')}|${LAKHS}`, '.'),
  comma: spelling(grouped('.'), ','),
};
const THOUSANDS: Record<DecimalMark, RegExp> = { point: /[,'_\u202f]/g, comma: /[.'_\u202f]/g };

export const fits = (text: string, mark: DecimalMark): boolean =>
  text.length <= MAX_LENGTH && SPELLINGS[mark].test(text);

export const isNumber = (text: string): boolean => fits(text, 'point') || fits(text, 'comma');

export const hasThousands = (text: string, mark: DecimalMark): boolean => text.search(THOUSANDS[mark]) >= 0;

/** For text that fits the mark. */
export function valueOf(text: string, mark: DecimalMark): number {
  const plain = mark === 'point' ? Number(text) : NaN;
  return Number.isNaN(plain) ? Number(text.replace(THOUSANDS[mark], '').replace(',', '.').replace(/d/i, 'e')) : plain;
}

/** What programs and spreadsheets write where they have no number. */
export const NO_VALUE =
  /^[-+]?(?:nan|na|n\/a|<na>|inf|infinity|∞|null|none|nil|missing|undefined|err:\d+|1\.#\w+|#[¡¿]?[\p{L}\d/]+[!?]|#n\/?[abdv])$/iu;

/** A number, a number with a typo (3.o, l.5, O5), or a missing value. */
export const looksNumeric = (word: string): boolean =>
  /^[-+.~<>=]{0,2}\d|^[-+]?[OolI]\.?\d[\d.]*$|^[-+]?\p{L}\.\d+$/u.test(word) || NO_VALUE.test(word);

/** The one mark under which every cell is a number. */
export function decimalMarkOf(cells: Excerpt[], option: DecimalMark | undefined, remark: AddRemark): DecimalMark {
  const notPoint = cells.find(({ text }) => !fits(text, 'point'));
  const notComma = cells.find(({ text }) => !fits(text, 'comma'));
  const withComma = cells.find(({ text }) => text.includes(','));

  if (notPoint && notComma) {
    const typo = cells.find(({ text }) => !isNumber(text));
    if (typo) throw faultAt('not-a-number', typo);
    if (!withComma) throw faultAt('not-a-number', notPoint);
    throw faultAt('mixed-marks', notPoint.line > notComma.line ? notPoint : notComma);
  }
  if (option === 'point' && notPoint) throw faultAt('against-option', notPoint);
  if (option === 'comma' && notComma && withComma) throw faultAt('against-option', notComma);
  if (!option && !notPoint && !notComma && withComma) throw faultAt('thousands-or-decimal', withComma);

  // The option applies to both files, so `comma` must not spoil a file of plain numbers such as 1.5.
  const mark = notComma ? 'point' : notPoint ? 'comma' : (option ?? 'point');
  if (mark === 'comma' && withComma) remark('decimal-comma', withComma.text);
  if (mark === 'point' && (option === 'comma' || (!option && !notComma))) {
    const withPoint = cells.find(({ text }) => text.includes('.'));
    if (withPoint) remark('decimal-point', withPoint.text);
  }
  return mark;
}
