// The table that every kind of file becomes, and the questions that the reader asks of it.
import type { Separator } from './choices.js';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Table {
  /** Without the blank ones and the comments. */
  readonly rows: readonly Row[];
  /** The columns' names, where the file gives them apart from its rows. */
  readonly header?: readonly string[] | undefined;
  readonly isTree?: boolean;
  readonly separator?: Separator;
  /** A list that the bot gave back names its language, and is taken as it stands. */
  readonly language?: string | null;
}

/** Columns are judged by this many rows. */
export const SAMPLE_ROWS = 500;

export const filledOf = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);
/** The E of a spreadsheet's `1E+00` is none. */
export const hasLetter = (text: string): boolean => /\p{L}(?<!\dE(?=[+-]\d))/iu.test(text);
export const hasSpace = (text: string): boolean => /\s/.test(text);
export const wordsIn = (text: string): number => text.split(' ', 50).length;
export const isSentence = (text: string): boolean => wordsIn(text) > 2;

export const most = <T>(items: readonly T[], test: (item: T) => boolean, share = 0.5): boolean =>
  items.length > 0 && items.filter(test).length >= items.length * share;
