// What the menus under an upload need to know: how the file was read, and a sample of each other way to read it.
import { type Separator, SEPARATORS } from './reader/choices.js';
import { isCapitalised } from './reader/heading.js';
import type { Column, Layout } from './reader/layout.js';
import type { WordFile } from './reader/read.js';
import { filledOf, hasLetter, most, type Row, SAMPLE_ROWS } from './reader/rows.js';
import { readTable } from './reader/table.js';
import { cut, MAX_LABEL_LENGTH } from './word-file.js';

/** Columns count from 1. */
export interface Preview {
  readonly columns: readonly { number: number; name: string; sample: string }[];
  readonly word: number | Exclude<Layout['word'], Column>;
  readonly meaning: number | undefined;
  /** The first rows, of which `above` are no entries. */
  readonly top: readonly string[];
  readonly above: number;
  /** A first entry whose case is unlike the others', as a title's or a header's would be. */
  readonly odd: string | undefined;
  /** The first line without a meaning that was left as an entry. */
  readonly lone: string | undefined;
  /** A sample of each column that may hold words, but gave neither words nor meanings. */
  readonly unused: readonly string[];
  readonly divisions: readonly { separator: Separator; sample: string }[];
  readonly sheets: readonly { name: string; sample: string; isRead: boolean }[];
}

const SAMPLE_CELL_LENGTH = 30;

const sampleOf = (cells: readonly string[], between = ', '): string =>
  cells
    .slice(0, 3)
    .map((cell) => cut(cell, SAMPLE_CELL_LENGTH))
    .join(between);

export const textOf = (row: Row): string => cut(filledOf(row).slice(0, 3).join(', '), MAX_LABEL_LENGTH);

/** The separators that would divide the first lines in another way. */
function divisionsOf({ text, table }: WordFile): Preview['divisions'] {
  if (!text || table.header) return [];
  const start = cut(text, 2000);
  return SEPARATORS.filter((separator) => separator !== table.separator).flatMap((separator) => {
    const row = readTable(start, separator).rows.find((one) => separator === 'none' || filledOf(one).length > 1);
    return row ? { separator, sample: sampleOf(filledOf(row), ' · ') } : [];
  });
}

function unusedOf({ entries, layout: { columns, word, meaning, isOwn } }: WordFile): string[] {
  if (typeof word === 'string' || isOwn) return [];
  // A meaning may have run on into further columns.
  const isInMeaning = (cell: string): boolean =>
    entries.slice(0, SAMPLE_ROWS).some((one) => one.meaning?.includes(cell));
  return columns
    .filter((one) => one !== word && one !== meaning && (!one.role || one.role === 'language'))
    .filter(({ cells: [first = ''] }) => hasLetter(first) && !isInMeaning(first))
    .map(({ cells }) => sampleOf(cells.slice(0, 2)));
}

function oddOf({ entries, table, above }: WordFile): string | undefined {
  const [first = '', ...others] = entries.slice(0, SAMPLE_ROWS).map(({ word, spelling }) => spelling ?? word);
  const isOdd = others.length > 1 && most(others, (other) => isCapitalised(other) !== isCapitalised(first), 0.9);
  return isOdd && above === 0 && !table.header ? first : undefined;
}

export function previewOf(file: WordFile): Preview {
  const { table, above, sheets } = file;
  const { rows, columns, word, meaning } = file.layout;
  const mayJoin = meaning && !table.header && table.separator !== 'bar';
  const lone = mayJoin ? rows.find((row, n) => n > 0 && filledOf(row).length === 1) : undefined;
  return {
    columns: columns
      .filter(({ cells }) => cells.length > 0)
      .map(({ at, name, cells }) => ({
        number: at + 1,
        name: cut(name, MAX_LABEL_LENGTH),
        sample: sampleOf(cells.slice(0, 2)),
      })),
    word: typeof word === 'string' ? word : word.at + 1,
    meaning: meaning && meaning.at + 1,
    top: table.header ? [] : table.rows.slice(0, above + 2).map(textOf),
    above,
    odd: oddOf(file),
    lone: lone && textOf(lone),
    unused: unusedOf(file),
    divisions: divisionsOf(file),
    sheets: (sheets?.all ?? []).map((sheet) => ({
      name: sheet.name,
      sample: sampleOf(sheet.rows.slice(0, 20).flatMap((cells) => cells.find(Boolean) ?? [])),
      isRead: sheet === sheets?.read,
    })),
  };
}
