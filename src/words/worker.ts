// Reads an uploaded word file. It runs on the worker thread, and gives back only what is stored or shown.
import { type Decoding, decodings } from '../files/decode.js';
import { alphabetOf } from '../languages/language.js';
import { MAX_LIST_CHARACTERS, MAX_LIST_WORDS } from '../rules/place.js';
import type { Entry } from '../rules/word.js';
import { isGivenAway } from './hint.js';
import { merge, type Merged, type Stored } from './merge.js';
import { type Preview, previewOf, textOf } from './preview.js';
import { type FileProblem, readWordFile, type Request } from './reader/read.js';
import type { SkippedLine } from './word-file.js';

/** Room for comments and duplicates. */
const MOST_LINES = 2 * MAX_LIST_WORDS;
const SKIPPED_SHOWN = 10;
const ENTRIES_SHOWN = 5;

export interface Some<Item> {
  readonly count: number;
  readonly first: readonly Item[];
}

export interface ReadList {
  readonly language: string;
  readonly entries: Some<Entry>;
  /** The stored words with the file's entries among them. */
  readonly merged: Omit<Merged, 'known'>;
  readonly skipped: Some<SkippedLine>;
  readonly repeats: Some<string>;
  readonly known: Some<string>;
  /** The lines that were taken for the rest of a meaning. */
  readonly joined: Some<string>;
  /** The words that their meanings hold. */
  readonly givenAway: Some<string>;
  readonly shortened: number;
  readonly preview: Preview;
}

export type ListProblem =
  FileProblem | Readonly<{ problem: 'too-many-words'; found: number } | { problem: 'too-much-text' }>;

/** A file that is not Unicode comes with the ways to decode it. */
export type Read = (ReadList | ListProblem) & { readonly decodings: readonly Decoding[] };

export interface Task extends Omit<Request, 'allowsPhrases' | 'mostLines'> {
  readonly bytes: Uint8Array;
  /** What the entries are added to, if anything. */
  readonly into?: Stored | undefined;
}

const someOf = <Item>(items: readonly Item[], most = ENTRIES_SHOWN): Some<Item> => ({
  count: items.length,
  first: items.slice(0, most),
});
const someWordsOf = (entries: readonly Entry[]): Some<string> =>
  someOf(entries.map(({ word, spelling }) => spelling ?? word));

async function read({ bytes, into = { words: '', brought: '' }, ...request }: Task): Promise<ReadList | ListProblem> {
  const file = await readWordFile(bytes, { ...request, allowsPhrases: true, mostLines: MOST_LINES });
  if ('problem' in file) return file;
  const { language, entries, shortened } = file;
  if (entries.length > MAX_LIST_WORDS) return { problem: 'too-many-words', found: entries.length };
  const alphabet = alphabetOf(language);
  const { known, ...merged } = merge(into, entries, alphabet);
  if (merged.brought.length > MAX_LIST_CHARACTERS) return { problem: 'too-much-text' };
  return {
    language,
    entries: someOf(entries),
    merged,
    skipped: someOf(file.skipped, SKIPPED_SHOWN),
    repeats: someOf(file.repeats),
    known: someWordsOf(known),
    joined: someOf(file.joined.map(textOf)),
    givenAway: someWordsOf(entries.filter((entry) => isGivenAway(entry, alphabet))),
    shortened,
    preview: previewOf(file),
  };
}

export default async function readWordList(task: Task): Promise<Read> {
  const list = await read(task);
  const isUnicode = !task.codePage && !('problem' in list && list.problem === 'code-page');
  return { ...list, decodings: isUnicode ? [] : decodings(task.bytes) };
}
