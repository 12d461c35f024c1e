// Puts a file's entries into stored words, in place of what an earlier reading of that file brought.
import type { Alphabet } from '../rules/alphabet.js';
import type { Entry } from '../rules/word.js';
import { formatEntry, parseEntry } from './word-file.js';

/** Both are in the format of word-file.ts. */
export interface Stored {
  readonly words: string;
  /** The lines that the file has put there. */
  readonly brought: string;
}

export interface Merged extends Stored {
  readonly size: number;
  /** The file's entries whose word was there without it. The stored entry stays. */
  readonly known: readonly Entry[];
  /** Whether a line that stays cannot be played in the file's alphabet. */
  readonly clashes: boolean;
}

const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);
const joined = (lines: readonly string[]): string => (lines.length > 0 ? `${lines.join('\n')}\n` : '');

/** What someone has done since stands: a line that they added or corrected stays, and a word that they took out stays out. */
export function merge(stored: Stored, entries: readonly Entry[], alphabet: Alphabet): Merged {
  const wordOf = (line: string): string | undefined => parseEntry(line, alphabet)?.word;
  const brought = new Set(linesOf(stored.brought));
  const kept = linesOf(stored.words).filter((line) => !brought.delete(line));
  const keptWords = new Set(kept.map(wordOf));
  // What is left of the brought lines is no longer there.
  const goneWords = new Set([...brought].map(wordOf));
  const added = entries.filter(({ word }) => !keptWords.has(word) && !goneWords.has(word)).map(formatEntry);
  return {
    words: joined([...kept, ...added]),
    brought: joined([...brought, ...added]),
    size: kept.length + added.length,
    known: entries.filter(({ word }) => keptWords.has(word)),
    clashes: keptWords.has(undefined),
  };
}
