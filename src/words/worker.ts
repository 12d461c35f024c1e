// Reads an uploaded word file. It runs on the worker thread, and gives back only what is stored or shown.
import { decodeText, type NotText } from '../files/decode.js';
import type { Alphabet } from '../rules/alphabet.js';
import { MAX_LIST_WORDS } from '../rules/place.js';
import { formatWordFile, parseWordFile, type SkippedLine } from './word-file.js';

/** Room for comments and duplicates. */
const MOST_LINES = 3 * MAX_LIST_WORDS;
const SKIPPED_SHOWN = 10;

export interface ReadList {
  /** In the format of a word file. */
  readonly words: string;
  readonly language: string;
  readonly size: number;
  readonly skipped: { readonly count: number; readonly first: readonly SkippedLine[] };
  /** How many meanings were cut to the limit. */
  readonly shortened: number;
}

type Outcome = ReadList | { problem: NotText } | { tooMany: 'Lines' | 'Words'; found: number };

export default function readWordList({ bytes, alphabet }: { bytes: Uint8Array; alphabet: Alphabet }): Outcome {
  const decoded = decodeText(bytes);
  if ('problem' in decoded) return decoded;
  const lines = decoded.text.split('\n').filter(Boolean).length;
  if (lines > MOST_LINES) return { tooMany: 'Lines', found: lines };
  const { entries, skipped, shortened } = parseWordFile(decoded.text, alphabet);
  if (entries.length > MAX_LIST_WORDS) return { tooMany: 'Words', found: entries.length };
  const first = skipped.slice(0, SKIPPED_SHOWN);
  return {
    words: formatWordFile(entries),
    language: alphabet.language,
    size: entries.length,
    skipped: { count: skipped.length, first },
    shortened,
  };
}
