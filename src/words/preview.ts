// What the menus under an upload need to know: how the file was read, and a sample of each other way to read it.
import { type Separator, SEPARATORS } from './reader/choices.js';
import type { Column, Layout } from './reader/layout.js';
import type { WordFile } from './reader/read.js';
import { filledOf, type Row } from './reader/rows.js';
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
  /** The first line without a meaning that was left as an entry. */
  readonly lone: string | undefined;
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
    lone: lone && textOf(lone),
    divisions: divisionsOf(file),
    sheets: (sheets?.all ?? []).map((sheet) => ({
      name: sheet.name,
      sample: sampleOf(sheet.rows.slice(0, 20).flatMap((cells) => cells.find(Boolean) ?? [])),
      isRead: sheet === sheets?.read,
    })),
  };
}
