// What a sender can say about a word file, and what the reader says back. Commands import this without the reader.

export const SEPARATORS = ['tab', 'comma', 'semicolon', 'bar', 'dash', 'space', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** As `column`, it makes every cell a word. */
export const EVERY_COLUMN = 'all';

/** Each null is left to the reader. */
export interface Choices {
  /** The words' column, by its name, number or letter. */
  readonly column: string | null;
  /** Whether the file starts with a header or a title. */
  readonly header: boolean | null;
  readonly separator: Separator | null;
}

export const NO_CHOICES: Choices = { column: null, header: null, separator: null };

/** How a file was read, where it could have been read in another way. Each has a sentence that names the option for that. */
export type Reading = Readonly<
  | { kind: 'title' | 'header' | 'entry'; line: number; text: string }
  | { kind: 'divided' | 'undivided'; separator: Separator }
  | { kind: 'columns'; word: number; meaning: number }
  | { kind: 'grid' | 'one-row' | 'one-line' }
  | { kind: 'sheet'; text: string }
>;
