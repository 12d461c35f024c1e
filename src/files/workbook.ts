// Reads an Excel workbook. It is heavy to load: reach this file through import() only.
import { strFromU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { MAX_UNPACKED_MEGABYTES, type WorkbookProblem } from './formats.js';

export interface Sheet {
  readonly name: string;
  readonly rows: readonly (readonly string[])[];
  /** Whether it was in front when the workbook was saved. */
  readonly wasOpen: boolean;
}

/** The visible sheets that have something in them, with every cell as text. */
export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[] | { problem: WorkbookProblem }> {
  let room = MAX_UNPACKED_MEGABYTES * 2 ** 20;
  try {
    // No part is unpacked beyond the size that it declares, so the reader gets an archive that cannot grow.
    const parts = unzipSync(bytes, {
      filter: ({ name, originalSize }) => /\.(?:xml|rels)$/.test(name) && (room -= originalSize) >= 0,
    });
    if (room < 0) return { problem: 'large-workbook' };
    const sheets = await readXlsxFile(new Blob([zipSync(parts, { level: 0 })]), { parseNumber: String });
    // The library tells nothing of hidden sheets or the open one, and gives a chart's tab no data.
    const index = strFromU8(parts['xl/workbook.xml'] ?? new Uint8Array());
    const tabs = index.match(/<(?:\w+:)?sheet\s[^<>]*>/g);
    const open = Number(/\sactiveTab="(\d+)"/.exec(index)?.[1] ?? 0);
    return sheets.flatMap(({ sheet: name, data }, n) => {
      if (!Array.isArray(data) || data.length === 0 || /\sstate="(?:hidden|veryHidden)"/.test(tabs?.[n] ?? ''))
        return [];
      const rows = data.map((row) => row.map((cell) => (typeof cell === 'object' ? '' : String(cell))));
      return { name, rows, wasOpen: n === open };
    });
  } catch {
    return { problem: 'old-workbook' };
  }
}
