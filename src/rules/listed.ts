// A server's own list may hold phrases, such as `der Hund` or a film's title. Only their letters are guessed.
import { type Alphabet, fold, lowered, MAX_TYPED_WORD, readWord, type WordProblem } from './alphabet.js';

export const MAX_LISTED_LENGTH = 40;

export type ListedProblem = WordProblem | 'letters-and-digits' | 'symbols' | 'long-phrase';

/** Whatever is no letter, digit, space or punctuation, and the marks that a mask or a word file uses itself. */
const SYMBOL = /[^\p{L}\d \p{P}]|[|#_*\\@[\]{}]|[\u{10000}-\u{10ffff}]/u;

export const lettersOf = (text: string): string => text.replace(/\P{L}/gu, '');

/** Reads a word or a phrase as `readWord` reads a word. */
export function readListed(text: string, alphabet: Alphabet): { word: string } | { problem: ListedProblem } {
  const single = readWord(text, alphabet);
  if ('word' in single || single.problem === 'empty') return single;
  if (text.length > MAX_TYPED_WORD) return { problem: 'long-phrase' };
  const word = lowered(text, alphabet);
  const letters = lettersOf(word);
  if (!letters) return { problem: 'empty' };
  if (/\p{L}\d|\d\p{L}/u.test(word)) return { problem: 'letters-and-digits' };
  if (SYMBOL.test(word)) return { problem: 'symbols' };
  if (Array.from(fold(letters, alphabet)).some((key) => !alphabet.letters.includes(key)))
    return { problem: 'other-script' };
  return text.trim().normalize().length > MAX_LISTED_LENGTH ? { problem: 'long-phrase' } : { word };
}

/** A guess at a phrase is stored as its letters alone, and shown in the phrase's own shape. */
export function spacedLike(secret: string, guess: string): string {
  const words = secret.match(/\p{L}+/gu) ?? [];
  if (guess.length === 1 || words.length < 2) return guess;
  let start = 0;
  return words
    .map(({ length }) => guess.slice(start, (start += length)))
    .join(' ')
    .trimEnd();
}
