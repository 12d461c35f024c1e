// A plain space nearly always separates. It divides thousands only where the whole file bears that out.
import type { AddRemark, Excerpt } from './list.js';
import { GROUP_SPACE, isNumber } from './spelling.js';
import type { Steps } from '../steps.js';
import { every, find, replace, rewrite } from './walk.js';

const BETWEEN_GROUPS = /(?<=\d) (?=\d{3}(?!\d))/g;
/** Whatever stands between the separators that are not a single space. */
const FIELD = /[-+\d](?:[^ ,;\t|"()[\]]|[ ,](?=\d)){0,60}/g;
/** Nobody writes a list of numbers with 000 or 050 in it. */
const PADDED_GROUP = /(?<![\d.,]|e[-+]?)[1-9]\d{0,2}(?: \d{3}){0,5} 0\d\d(?!\d)/i;
/** Three digits after a comma would prove nothing. */
const DECIMAL_COMMA = /\d,(?!\d{3}(?!\d))\d/;

export function* withSpacedThousands(rows: Excerpt[], remark: AddRemark): Steps<Excerpt[]> {
  if (!(yield* find(rows, ({ text }) => text.search(BETWEEN_GROUPS) >= 0))) return rows;
  const seen = { fields: 0, example: '', isClear: false };
  const allFit = yield* every(fieldsOf(rows), ({ text, isQuoted }) => {
    if (text.length > 60 || !isNumber(text.replaceAll(' ', GROUP_SPACE))) return false;
    seen.fields++;
    if (text.includes(' ')) seen.example ||= text;
    seen.isClear ||= PADDED_GROUP.test(text) || (isQuoted && text.includes(' '));
    return true;
  });
  const hasDecimalComma = seen.fields > 1 && (yield* find(rows, ({ text }) => DECIMAL_COMMA.test(text)));
  if (allFit && (seen.isClear || hasDecimalComma))
    return yield* rewrite(rows, (text) => replace(text, BETWEEN_GROUPS, () => GROUP_SPACE));

  const padded = yield* find(rows, ({ text }) => PADDED_GROUP.test(text));
  const doubtful = allFit && seen.fields > 1 ? seen.example : padded?.text.match(PADDED_GROUP)?.[0];
  if (doubtful) remark('spaces-separate', doubtful);
  return rows;
}

function* fieldsOf(rows: Excerpt[]): Generator<{ text: string; isQuoted: boolean }> {
  for (const { text } of rows) {
    for (const { 0: field, index } of text.matchAll(FIELD)) yield { text: field, isQuoted: text[index - 1] === '"' };
  }
}
