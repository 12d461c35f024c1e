// A place's own lists, as play and the views both speak of them.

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

/** What became of a file that could be read. With `unsaved`, it gave no words or is not yet decoded. */
export type Outcome = Readonly<
  | { kind: 'unsaved' }
  | { kind: 'asks'; list: List }
  | { kind: 'over-limit'; over: OverLimit }
  | { kind: 'saved' | 'added' | 'replaced' | 'reread'; list: List }
>;
