// Reads and writes a bot's SQLite file directly, which is many times quicker than playing it full.
import Sqlite from 'better-sqlite3';
import { reading } from '../../src/store/database/sqlite/file.js';

type Value = string | number | boolean | Date | null;
type Insert = (table: string, row: Readonly<Record<string, Value>>) => void;

function asStored(value: Value): string | number | null {
  if (value instanceof Date) return value.toISOString().replace('Z', '+00:00');
  return typeof value === 'boolean' ? Number(value) : value;
}

export const countInStore = (file: string, query: string): number =>
  reading(file, (store) => Number(store.prepare(query).pluck().get()));

/** The bot may be running, if it caches none of what is changed. */
export function changeStore(file: string, statements: string): void {
  const store = new Sqlite(file);
  try {
    store.exec(statements);
  } finally {
    store.close();
  }
}

/** For a bot that is stopped. All rows of one table must have the same columns in the same order. */
export function fillStore(file: string, fill: (insert: Insert) => void): void {
  const store = new Sqlite(file);
  const statements = new Map<string, Sqlite.Statement>();
  const insert: Insert = (table, row) => {
    let statement = statements.get(table);
    if (!statement) {
      const columns = Object.keys(row).map((column) => `"${column}"`);
      statement = store.prepare(`INSERT INTO "${table}" (${columns.join()}) VALUES (${columns.map(() => '?').join()})`);
      statements.set(table, statement);
    }
    statement.run(Object.values(row).map(asStored));
  };
  try {
    store.pragma('journal_mode = MEMORY');
    store.pragma('synchronous = OFF');
    store.pragma('cache_size = -200000');
    store.transaction(() => fill(insert))();
    store.pragma('journal_mode = WAL');
  } finally {
    store.close();
  }
}
