// What a sender can say about a word file. Commands import this without the reader.
import type { CodePage } from '../../files/code-pages.js';

export const SEPARATORS = ['tab', 'comma', 'semicolon', 'bar', 'dash', 'space', 'none'] as const;
export type Separator = (typeof SEPARATORS)[number];

export const EVERY_COLUMN = 'all';

/** Whatever is missing is left to the reader. Columns and sheets count from 1. */
export interface Choices {
  readonly codePage?: CodePage | undefined;
  readonly sheet?: number | undefined;
  readonly separator?: Separator | undefined;
  /** How many rows stand above the entries, or true for at least one. */
  readonly header?: number | true | undefined;
  /** Whether a line without a meaning goes on with the meaning above it. */
  readonly joins?: boolean | undefined;
  /** The words' column by its name, number or letter, or `EVERY_COLUMN`. */
  readonly column?: string | undefined;
  /** The meanings' column, or 0 for none. */
  readonly meaning?: number | undefined;
}
