import { strToU8, zipSync } from 'fflate';
import { readWordFile, readWordText } from '../../src/words/reader/read.js';

const REQUEST = { language: null, defaultLanguage: 'en', allowsPhrases: true, mostLines: Infinity };

export const readText = (text, more) => readWordText(text, { ...REQUEST, ...more });
export const readBytes = (bytes, more) => readWordFile(bytes, { ...REQUEST, ...more });

/** Each entry as `Word` or `Word=meaning`. */
export const pairsOf = ({ entries }) =>
  entries.map(({ word, spelling, meaning }) => (spelling ?? word) + (meaning ? `=${meaning}` : ''));

/** Each sheet is its rows, and may have a `state` and `wasOpen`. */
export function workbook(...sheets) {
  const cell = (text, column, row) => `<c r="${'ABC'[column]}${row}" t="inlineStr"><is><t>${text}</t></is></c>`;
  const sheet = (rows) =>
    `<worksheet><sheetData>${rows.map((cells, n) => `<row r="${n + 1}">${cells.map((text, column) => cell(text, column, n + 1)).join('')}</row>`).join('')}</sheetData></worksheet>`;
  const each = (write) => sheets.map((_, n) => write(n + 1)).join('');
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><bookViews><workbookView activeTab="${Math.max(
      0,
      sheets.findIndex(({ wasOpen }) => wasOpen),
    )}"/></bookViews><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" state="${sheets[n - 1].state ?? 'visible'}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((rows, n) => [`xl/worksheets/sheet${n + 1}.xml`, sheet(rows)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
