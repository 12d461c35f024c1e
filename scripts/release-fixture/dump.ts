// A store as plain SQL that its driver can run in one call.
import { execFileSync } from 'node:child_process';
import Sqlite from 'better-sqlite3';

export function dumpSqlite(url: string): string {
  const db = new Sqlite(url.slice('file:'.length));
  const texts = (sql: string): string[] => db.prepare<[], string>(sql).pluck().all();
  const inserts = (table: string): string[] => {
    const values = texts(`SELECT name FROM pragma_table_info('${table}')`).map((column) => `quote("${column}")`);
    const rows = texts(`SELECT ${values.join(" || ', ' || ")} FROM "${table}"`);
    return rows.map((row) => `INSERT INTO "${table}" VALUES (${row})`);
  };
  try {
    const statements = [
      ...['journal_mode', 'application_id', 'user_version'].map(
        (name) => `PRAGMA ${name} = ${texts(`PRAGMA ${name}`).join()}`,
      ),
      'BEGIN',
      ...texts('SELECT sql FROM sqlite_master WHERE sql IS NOT NULL'),
      ...texts("SELECT name FROM sqlite_master WHERE type = 'table'").flatMap(inserts),
      'COMMIT',
    ];
    return statements.map((statement) => `${statement};\n`).join('');
  } finally {
    db.close();
  }
}

export function dumpPostgres(url: string): string {
  const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', url], { encoding: 'utf8' });
  // Only psql understands backslash commands, and an older server may not know a newer one's timeouts.
  return dump.replace(/^(--.*|\\.*|SET \w+_timeout = 0;)?\n/gm, '');
}
