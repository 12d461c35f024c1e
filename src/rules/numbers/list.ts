export const MAX_NUMBERS = 100_000;

export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** Text and the line of the file that it stands on, counted from 1. */
export interface Excerpt {
  readonly line: number;
  readonly text: string;
}

export type RemarkKind =
  | 'title'
  | 'label'
  | 'comment'
  | 'printout'
  | 'row-numbers'
  | 'bullets'
  | 'empty-cells'
  | 'currency'
  | 'parentheses'
  | 'decimal-comma'
  | 'decimal-point'
  | 'thousands'
  | 'commas-separate'
  | 'spaces-separate'
  | 'row-by-row';

/** Something that the reader skipped or assumed: its first example, and how often it came up. */
export interface Remark {
  readonly kind: RemarkKind;
  readonly example: string;
  readonly count: number;
}

export type AddRemark = (kind: RemarkKind, example?: string) => void;

export interface NumberList {
  readonly numbers: readonly number[];
  readonly remarks: readonly Remark[];
}

export type Fault =
  | 'not-a-number'
  | 'only-words'
  | 'out-of-range'
  | 'columns'
  | 'parentheses'
  | 'open-comment'
  | 'thousands-or-decimal'
  | 'separator-or-decimal'
  | 'mixed-marks'
  | 'against-option';

export type ListProblem = { readonly kind: 'empty' | 'too-many' } | ({ readonly kind: Fault } & Excerpt);

/** Ends the reading from any depth. It never leaves `readNumbers`, which returns the problem. */
export class Unreadable extends Error {
  constructor(readonly problem: ListProblem) {
    super(problem.kind);
  }
}

export const faultAt = (kind: Fault, { line, text }: Excerpt): Unreadable => new Unreadable({ kind, line, text });
