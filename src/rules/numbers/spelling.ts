// How one number may be written.
import type { DecimalMark } from './list.js';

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
export const valueOf = (text: string, mark: DecimalMark): number =>
  Number(text.replace(THOUSANDS[mark], '').replace(',', '.').replace(/d/i, 'e'));

/** What programs and spreadsheets write where they have no number. */
export const NO_VALUE =
  /^[-+]?(?:nan|na|n\/a|<na>|inf|infinity|∞|null|none|nil|missing|undefined|err:\d+|1\.#\w+|#[¡¿]?[\p{L}\d/]+[!?]|#n\/?[abdv])$/iu;
