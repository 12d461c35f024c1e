import { wordsOf } from './blocklist.js';
import { stemsOf } from './stems.js';

/** Words that turn up inside others by chance, and that a sentence cannot spare. */
const GRAMMAR = new Set(
  `the and for are was has had his her its our you who how not nor but can may any all one per via off too
  that this than then them they with from have were when what some such very`.split(/\s+/),
);

/** Words that end many others without being a part of them: lighthouse, village, elephant. */
const CHANCE_ENDINGS = new Set('use age ant ate ice ill red ear art old act end ten low'.split(' '));

const SHORTEST_PART = 3;

/** The definition with `…` in place of the word, its forms, words of the same stem and the parts of a compound. */
export function conceal(meaning: string, word: string): string {
  const secret = wordsOf(word).join('');
  const secretStems = tellingStems(secret);

  function givesAway(other: string): boolean {
    if (other === secret || (secret.length > SHORTEST_PART && other.includes(secret))) return true;
    return tellingStems(other).some(
      (stem) => isPartOf(stem, secret) || secretStems.some((own) => own === stem || isPartOf(own, other)),
    );
  }

  return meaning.replace(/[\p{L}\p{M}\p{Cf}]+/gu, (typed) => (wordsOf(typed).some(givesAway) ? '…' : typed));
}

function tellingStems(word: string): string[] {
  return [...stemsOf(word)].filter((stem) => !GRAMMAR.has(stem));
}

/** Whether a word begins or ends a compound, and leaves enough for another word. */
function isPartOf(part: string, compound: string): boolean {
  if (Math.min(part.length, compound.length - part.length) < SHORTEST_PART) return false;
  if (compound.startsWith(part)) return true;
  return !CHANCE_ENDINGS.has(part) && (compound.endsWith(part) || compound.endsWith(`${part}s`));
}
