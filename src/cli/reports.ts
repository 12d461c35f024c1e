// Writes what players have reported about the built-in words, for those who maintain them.
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import Papa from 'papaparse';
import { readDatabaseUrl } from '../config.js';
import { ENGLISH } from '../languages/language.js';
import { OperatorError } from '../operator-error.js';
import { reasonOf } from '../store/database/errors.js';
import { readWordReports, type WordReport } from '../store/database/word-reports.js';
import { codeOf } from '../untyped.js';
import { asTextCell, BYTE_ORDER_MARK } from '../views/spreadsheet.js';
import { loadEnvironment } from './env-file.js';
import { checkDriverFor } from './installation.js';

/** A mention, a handle, an email address or one of Discord's ids. */
const SOMEONE = /\S*@\S+|\d{15,}/g;

const cellsOf = ({ date, ...texts }: WordReport) => ({
  date,
  ...Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, text && asTextCell(text.replace(SOMEONE, '…'), ENGLISH)]),
  ),
});

/** Gives the sentence that tells the operator what was written. */
export async function writeReports(url: string, file: string): Promise<string> {
  const reports = await readWordReports(url);
  if (reports.length === 0) return 'Nobody has reported a built-in word, so no file was written.';
  const path = resolve(file);
  // Quoted, so that a spreadsheet that splits at semicolons finds no cell inside a comment.
  const table = Papa.unparse(reports.map(cellsOf), { quotes: true });
  await writeFile(path, `${BYTE_ORDER_MARK}${table}\r\n`, { flag: 'wx' }).catch((error: unknown) => {
    const reason = codeOf(error) === 'EEXIST' ? 'it exists already' : reasonOf(error);
    throw new OperatorError(`Cannot write ${path} (${reason}): choose another name.`);
  });
  return `${reports.length} ${reports.length === 1 ? 'report is' : 'reports are'} in ${path}. Players wrote the comments, so read them before you pass the file on.`;
}

export async function runReports(file: string): Promise<void> {
  const url = readDatabaseUrl(await loadEnvironment());
  checkDriverFor(url);
  console.log(await writeReports(url, file));
}
