import { closeSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '../../../operator-error.js';
import {
  HISTORY_TABLE,
  type HistoryRow,
  type Migration,
  pendingMigrations,
  quoted,
  READ_HISTORY,
} from '../migrations.js';
import { damaged } from './file.js';

/** Reading every page of a larger store would hold up the start. */
const LARGEST_READ_AT_START = 16 * 1024 * 1024;
const SMALLEST_PAGE = 512;
/** This byte of the header is 1 in a backup, and 2 once a bot has run on the file. */
const JOURNAL_MODE_OFFSET = 18;

const TABLES = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'`;

const texts = (connection: Sqlite.Database, sql: string): string[] => connection.prepare<[], string>(sql).pluck().all();

export const tablesOf = (connection: Sqlite.Database): string[] =>
  texts(connection, TABLES).filter((table) => table !== HISTORY_TABLE);

/** Refuses a store that is not ours, too new or incomplete. Returns the migrations that it still needs. */
export function checkSchema(connection: Sqlite.Database, known: Migration[]): Migration[] {
  const location = connection.name;
  const hasHistory = texts(connection, TABLES).includes(HISTORY_TABLE);
  // SQLite itself overlooks a cut within the last page, and takes a file of one byte for an empty one.
  if (statSync(location).size % SMALLEST_PAGE !== 0) throw damaged(location, 'it ends in the middle of a page');

  const history = hasHistory ? connection.prepare<[], HistoryRow>(READ_HISTORY).all() : [];
  const pending = pendingMigrations({ location, tables: tablesOf(connection), history }, known);
  const present = partsOf(connection);
  const missing = partsMadeBy(known.filter((each) => !pending.includes(each))).find((part) => !present.includes(part));
  if (missing) throw damaged(location, `${missing} is missing`);
  return pending;
}

/** SQLite would replay the old store's log over a restored backup, and ruin it. Call this before connecting. */
export function checkLogBelongs(path: string): void {
  const log = `${realpathSync(path)}-wal`;
  if (!statSync(log, { throwIfNoEntry: false })?.size) return;
  const mode = Buffer.alloc(1);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, mode, 0, 1, JOURNAL_MODE_OFFSET);
  } finally {
    closeSync(descriptor);
  }
  if (mode[0] === 1) {
    throw new OperatorError(`${log} is left over from the store that this backup replaced: move it away.`);
  }
}

/** Reads every page, and compares every index with its table. */
export function checkFully(connection: Sqlite.Database): void {
  check(connection, 'integrity_check');
}

/** Reads every page of a small store, and the oldest and newest rows of a large one. */
export function checkQuickly(connection: Sqlite.Database): void {
  if (statSync(connection.name).size <= LARGEST_READ_AT_START) {
    check(connection, 'quick_check');
    return;
  }
  for (const table of tablesOf(connection)) {
    for (const end of ['ASC', 'DESC']) {
      connection.prepare(`SELECT * FROM ${quoted(table)} ORDER BY rowid ${end} LIMIT 1`).get();
    }
  }
}

function check(connection: Sqlite.Database, pragma: string): void {
  const [verdict = ''] = texts(connection, `PRAGMA ${pragma}(1)`);
  if (verdict !== 'ok') throw damaged(connection.name, verdict.slice(verdict.lastIndexOf('\n') + 1));
}

const partsOf = (connection: Sqlite.Database): string[] =>
  texts(
    connection,
    `SELECT type || ' ' || name FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*'
     UNION ALL SELECT 'column ' || t.name || '.' || c.name FROM (${TABLES}) t, pragma_table_info(t.name) c`,
  );

function partsMadeBy(migrations: Migration[]): string[] {
  const scratch = new Sqlite(':memory:');
  try {
    for (const { sql } of migrations) scratch.exec(sql);
    return partsOf(scratch);
  } finally {
    scratch.close();
  }
}
