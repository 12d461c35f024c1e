import { digitValues } from '../digits.js';
import { GROUP_SPACE } from './spelling.js';
import type { Steps } from '../steps.js';
import { replace } from './walk.js';

const FULL_WIDTH = '\uff01-\uff5e';

// Not Unicode's own folding (NFKC) throughout, which would turn 10² into 102.
const LOOKALIKES: readonly (readonly [string, string])[] = [
  ['−–—‒‐‑﹣', '-'],
  ['“”„«»', '"'],
  ['‘’ʼ٬', "'"],
  ['٫', '.'],
  ['،、', ', '],
  ['؛', ';'],
];
const FANCY = new RegExp(`[${LOOKALIKES.map(([marks]) => marks).join('')}${FULL_WIDTH}]|[^\\P{Nd}0-9]`, 'gu');

const plainOf = (mark: string): string =>
  LOOKALIKES.find(([marks]) => marks.includes(mark))?.[1] ?? (digitValues(mark) || mark.normalize('NFKC'));

// A no-break or thin space divides thousands where it stands as such; elsewhere it is a space like any other.
const SPACES =
  /((?<![\d.,]|\d[\xa0\u2009\u202f])[1-9]\d{0,2}(?:[\xa0\u2009\u202f]\d{3}){1,6}(?![\xa0\u2009\u202f]?\d))|[^\S \t\n]/g;

/** Replaces typographic and other scripts' signs, digits and spaces with those of a plain keyboard. */
export function* plainCharacters(text: string): Steps<string> {
  if (!/[^\t\n -~]/.test(text)) return text;
  const visible = yield* replace(text, /\p{Cf}+/gu, () => '');
  const plain = yield* replace(visible, FANCY, ([mark]) => plainOf(mark));
  return yield* replace(plain, SPACES, ([, number]) => number?.replace(/\D/g, GROUP_SPACE) ?? ' ');
}
