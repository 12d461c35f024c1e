// The masked word or phrase.
import { MAX_WORD_LENGTH } from '../rules/alphabet.js';
import type { Mask } from '../rules/engine.js';
import { modeOf } from '../rules/modes.js';
import { DIGIT_BLANK } from './digits.js';
import { lines, spell } from './parts.js';
import type { Board, Surroundings } from './projection.js';
import { codeBlock } from './text.js';

/** As many places as a phone shows on one line. Discord would break a longer line anywhere, as it has a space after each. */
const LINE_PLACES = 15;
const GAP = '\u2003';

/** A phrase's words, each of which may end in a hyphen that joins it to the next. */
function wordsIn(mask: Mask): Mask[] {
  const words: (string | null)[][] = [[]];
  for (const mark of mask) {
    if (mark !== ' ') words.at(-1)?.push(mark);
    if (mark === ' ' || (mark === '-' && mask.length > LINE_PLACES)) words.push([]);
  }
  return words.filter((word) => word.length > 0);
}

/** A gap between two words takes one place. */
const placesIn = (words: readonly Mask[]): number => words.flat().length + words.length - 1;

export function maskText(board: Board, { look }: Surroundings): string {
  const { mask, article } = board;
  const blank = modeOf(board).keys === 'digit' ? DIGIT_BLANK : look.mask;
  const words = wordsIn(mask);
  if (words.length === 1 && mask.length > MAX_WORD_LENGTH) return lines(article, codeBlock([spell(mask, blank)]));
  const rows: Mask[][] = [];
  for (const word of words) {
    const row = rows.at(-1);
    if (row && placesIn(row) + 1 + word.length <= LINE_PLACES) row.push(word);
    else rows.push([word]);
  }
  const texts = rows.map((row) => row.map((word) => `\`${spell(word, blank)}\``).join(GAP));
  if (article && placesIn(rows[0] ?? []) + article.length <= LINE_PLACES) texts[0] = `${article} ${texts[0] ?? ''}`;
  else if (article) texts.unshift(article);
  return texts.map((text) => `### ${text}`).join('\n');
}
