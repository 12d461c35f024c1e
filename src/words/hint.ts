import type { Alphabet } from '../rules/alphabet.js';
import { wordsOf } from './blocklist.js';
import { englishKinOf } from './english-stems.js';

/** A language with rules of its own for which words give another away. Any other compares their letters. */
const KINSHIP: Partial<Record<string, (secret: string) => (other: string) => boolean>> = { en: englishKinOf };

const SHORTEST_ROOT = 4;

/** The definition with `…` in place of the word, its forms, words of the same stem and the parts of a compound. */
export function conceal(meaning: string, word: string, alphabet: Alphabet): string {
  const secret = wordsOf(word, alphabet).join('');
  const isKin = (KINSHIP[alphabet.language] ?? lookalikesOf)(secret);
  const givesAway = (other: string): boolean =>
    other === secret ||
    (secret.length >= SHORTEST_ROOT && other.includes(secret)) ||
    differOnlyAtEnd(other, secret, 6) ||
    isKin(other);
  return meaning.replace(/[\p{L}\p{M}\p{Cf}]+/gu, (typed) => (wordsOf(typed, alphabet).some(givesAway) ? '…' : typed));
}

/** Words that part in their last letters are kin even where no ending says so: paranoid, paranoia. */
function differOnlyAtEnd(one: string, other: string, leastShared: number): boolean {
  const shared = Math.max(leastShared, Math.min(one.length, other.length) - 2);
  return one.length >= shared && other.startsWith(one.slice(0, shared));
}

/** The words with another ending, and those that leave room for a second part of a compound: Tür is too short to tell. */
const lookalikesOf = (secret: string) => (other: string) =>
  differOnlyAtEnd(other, secret, SHORTEST_ROOT) ||
  (Math.min(other.length, secret.length - other.length) >= SHORTEST_ROOT && secret.endsWith(other));
