export const MAX_WORD_LENGTH = 20;

/** How a language's words are played: the contents of its alphabet.json. */
export interface Alphabet {
  readonly language: string;
  /** The keys, in alphabetical order. An accented letter that is not among them is played by its plain one. */
  readonly letters: string;
  /** The letters that get a button. The others are in the menu. */
  readonly buttons: string;
  /** The key for each letter that Unicode does not split into a key and an accent, such as ø. */
  readonly folds: Readonly<Record<string, string>>;
  /** The letters that take two places, such as ß. */
  readonly spellings: Readonly<Record<string, string>>;
  /** The plurals that a blocked word implies: each is a pattern for a word's end, and what replaces its match. */
  readonly plurals: readonly (readonly [string, string])[];
}

export type Folding = Pick<Alphabet, 'letters' | 'folds'>;

/** Room for any accents. Normalising a longer text can take quadratic time. */
export const MAX_TYPED_WORD = 10 * MAX_WORD_LENGTH;

const NOT_ASCII = /[^ -~]/gu;

/** The keys that play a text in lower case: `café` gives `cafe`. */
export function fold(text: string, { letters, folds }: Folding): string {
  return text.replace(NOT_ASCII, (letter) => {
    if (letters.includes(letter)) return letter;
    const bare = letter.normalize('NFD').replace(/\p{M}/gu, '');
    return folds[bare] ?? bare;
  });
}

/** With single spaces, and without invisible characters or the accents that no letter took up. */
const cleaned = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A text as it is played: in lower case, and with two letters for one such as ß. */
export const lowered = (text: string, { spellings }: Alphabet): string =>
  cleaned(cleaned(text).toLowerCase()).replace(NOT_ASCII, (letter) => spellings[letter] ?? letter);

export type WordProblem = 'empty' | 'several-words' | 'not-letters' | 'other-script' | 'too-long';

/** Reads typed text as one word in lower case, in which every character folds to exactly one key. */
export function readWord(text: string, alphabet: Alphabet): { word: string } | { problem: WordProblem } {
  const isKeys = (word: string): boolean => Array.from(word).every((letter) => alphabet.letters.includes(letter));
  // Nearly every word of a long list needs no closer look.
  const trimmed = text.trim();
  if (trimmed && trimmed.length <= MAX_WORD_LENGTH && isKeys(trimmed)) return { word: trimmed };
  if (trimmed.length > MAX_TYPED_WORD) return { problem: /\s/.test(trimmed) ? 'several-words' : 'too-long' };

  const word = lowered(trimmed, alphabet);
  if (!word) return { problem: 'empty' };
  if (/\s/.test(word)) return { problem: 'several-words' };
  if (/\P{L}/u.test(word)) return { problem: 'not-letters' };
  if (!isKeys(fold(word, alphabet))) return { problem: 'other-script' };
  return word.length > MAX_WORD_LENGTH ? { problem: 'too-long' } : { word };
}

/** A word that `readWord` has read as it was typed, where that is not how it is played: `Straße` for `strasse`. */
export function spellingOf(typed: string, word: string): string | null {
  const text = typed.trim();
  const spelling = text === word ? word : cleaned(text);
  return spelling === word ? null : spelling;
}

/** Drops the quotes and the full stop that people and their phones put around a word. */
export const unquoted = (typed: string): string => typed.replace(/^[\p{P}\p{Sk}\s]+|[\p{P}\p{Sk}\s]+$/gu, '');
