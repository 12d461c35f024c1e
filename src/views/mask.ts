// The masked word or phrase.
import { MAX_WORD_LENGTH } from '../rules/alphabet.js';
import type { Mask } from '../rules/engine.js';
import { modeOf } from '../rules/modes.js';
import { DIGIT_BLANK } from './digits.js';
import { spell } from './parts.js';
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

export function maskText(board: Board, { look }: Surroundings): string {
  const { mask } = board;
  const blank = modeOf(board).keys === 'digit' ? DIGIT_BLANK : look.mask;
  const words = wordsIn(mask);
  if (words.length === 1 && mask.length > MAX_WORD_LENGTH) return codeBlock([spell(mask, blank)]);
  const lines: Mask[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    if (line && line.flat().length + line.length + word.length <= LINE_PLACES) line.push(word);
    else lines.push([word]);
  }
  return lines.map((line) => `### ${line.map((word) => `\`${spell(word, blank)}\``).join(GAP)}`).join('\n');
}
