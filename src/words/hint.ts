import type { Alphabet } from '../rules/alphabet.js';
import { wordsOf } from './blocklist.js';
import { stemsOf } from './stems.js';

/** Words that end many others without being a part of them: lighthouse, village, elephant. */
const CHANCE_ENDINGS = new Set('use age ant ate ice ill red ear art old act end ten low'.split(' '));

/** These are no second word: `caring` is not made with `car`. */
const SUFFIX = /^(?:ing|ers|est|ion|ent|ity|ous|ive|ure)$/;

const SHORTEST_PART = 3;

/** The definition with `…` in place of the word, its forms, words of the same stem and the parts of a compound. */
export function conceal(meaning: string, word: string, alphabet: Alphabet): string {
  const secret = wordsOf(word, alphabet).join('');
  const secretStems = stemsOf(secret);

  function givesAway(other: string): boolean {
    if (other === secret || (secret.length > SHORTEST_PART && other.includes(secret))) return true;
    if (differOnlyAtEnd(other, secret)) return true;
    return stemsOf(other).some(
      (stem) => isPartOf(stem, secret) || secretStems.some((own) => own === stem || isPartOf(own, other)),
    );
  }

  return meaning.replace(/[\p{L}\p{M}\p{Cf}]+/gu, (typed) => (wordsOf(typed, alphabet).some(givesAway) ? '…' : typed));
}

/** Long words that part in their last letters are kin even where no ending says so: paranoid, paranoia. */
function differOnlyAtEnd(one: string, other: string): boolean {
  const shared = Math.max(6, Math.min(one.length, other.length) - 2);
  return one.length >= shared && other.startsWith(one.slice(0, shared));
}

/** Whether a word begins or ends a compound, and leaves enough for another word. */
function isPartOf(part: string, compound: string): boolean {
  if (Math.min(part.length, compound.length - part.length) < SHORTEST_PART) return false;
  if (compound.startsWith(part)) return !SUFFIX.test(compound.slice(part.length));
  return !CHANCE_ENDINGS.has(part) && (compound.endsWith(part) || compound.endsWith(`${part}s`));
}
