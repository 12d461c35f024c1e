// A place's own lists, as play and the views both speak of them.
import type { Entry } from './word.js';

export interface List {
  readonly name: string;
  readonly language: string;
  readonly size: number;
  readonly ranked: boolean;
}

/** The limit that a list would have passed, and how much there would have been. */
export interface OverLimit {
  readonly limit: 'lists' | 'list-words' | 'list-text' | 'place-words';
  readonly found: number;
}

/** What came of putting one word on a list. */
export interface Put {
  readonly list: string;
  readonly size: number;
  readonly entry: Entry;
  /** The entry whose place it took. */
  readonly before: Entry | null;
  /** The place has blocked it, so it will not be drawn. */
  readonly isBlocked: boolean;
}

/** What became of a file that could be read. With `unsaved`, it gave no words or is not yet decoded. */
export type Outcome = Readonly<
  | { kind: 'unsaved' }
  | { kind: 'asks'; list: List }
  | { kind: 'over-limit'; over: OverLimit }
  | { kind: 'saved' | 'added' | 'replaced' | 'reread'; list: List }
>;
