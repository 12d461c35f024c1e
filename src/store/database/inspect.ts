import { existsSync } from 'node:fs';
import { type Migration, readMigrations } from './migrations.js';
import { parseDatabaseUrl, type PostgresTarget } from './url.js';

/** Describes the store in a line, or refuses it as a start would. Changes nothing, and the bot may be running. */
export async function inspectDatabase(url: string): Promise<string> {
  const target = parseDatabaseUrl(url);
  const known = readMigrations(target.provider);
  return target.provider === 'sqlite' ? inspectSqlite(target.path, known) : inspectPostgres(target, known);
}

async function inspectSqlite(path: string, known: Migration[]): Promise<string> {
  const { checkFully, checkSchema } = await import('./sqlite/check.js');
  const { reading, requireWritable } = await import('./sqlite/file.js');
  requireWritable(path);
  if (!existsSync(path)) return `SQLite at ${path}: not there yet, and the first start will create it`;
  return reading(path, (connection) => {
    const pending = checkSchema(connection, known);
    checkFully(connection);
    return `SQLite at ${path}: intact, ${describeVersion(pending, known)}`;
  });
}

async function inspectPostgres(target: PostgresTarget, known: Migration[]): Promise<string> {
  const { checkPostgres } = await import('./postgresql/migrate.js');
  const { inSession } = await import('./postgresql/session.js');
  const pending = await inSession(target, (session) => checkPostgres(session, target, known));
  return `PostgreSQL at ${target.location}: reachable, ${describeVersion(pending, known)}`;
}

function describeVersion(pending: Migration[], known: Migration[]): string {
  if (pending.length === 0) return 'up to date';
  return pending.length === known.length
    ? 'empty, and the first start will set it up'
    : 'from an older version, and the next start will upgrade it';
}
