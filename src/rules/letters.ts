export const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
export const MAX_WORD_LENGTH = 20;

// Unicode does not split these into a keypad letter and an accent.
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ð: 'd', ħ: 'h', ı: 'i', ŧ: 't' };
const LIGATURES: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', þ: 'th' };

/** The keys that play a text in lower case: `café` gives `cafe`. */
export function fold(text: string): string {
  if (/^[a-z0-9]*$/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[øłđðħıŧ]/g, (letter) => STROKED[letter] ?? letter);
}

/** Nearly every word of a long list, which then needs no closer look. */
const PLAIN_WORD = new RegExp(`^[a-z]{1,${MAX_WORD_LENGTH}} ?$`);

export type WordProblem = 'empty' | 'several-words' | 'not-letters' | 'other-script' | 'too-long';

/** Reads typed text as one word in lower case, in which every character folds to exactly one key. */
export function readWord(text: string): { word: string } | { problem: WordProblem } {
  if (PLAIN_WORD.test(text)) return { word: text.trimEnd() };
  const word = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[ßæœþ]/g, (letter) => LIGATURES[letter] ?? letter)
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .trim();
  if (!word) return { problem: 'empty' };
  if (/\s/.test(word)) return { problem: 'several-words' };
  if (/\P{L}/u.test(word)) return { problem: 'not-letters' };
  if (/[^a-z]/.test(fold(word))) return { problem: 'other-script' };
  if (word.length > MAX_WORD_LENGTH) return { problem: 'too-long' };
  return { word };
}
