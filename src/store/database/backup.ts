import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { OperatorError } from '../../operator-error.js';
import { parseDatabaseUrl } from './url.js';

/** Copies a SQLite store, as it is at one moment, to a new file. The bot may be running. */
export async function backUp(url: string, file: string): Promise<void> {
  const target = parseDatabaseUrl(url);
  if (target.provider === 'postgresql') {
    throw new OperatorError(`The store is in PostgreSQL: back it up with pg_dump --format=custom ${target.location}`);
  }
  // Loaded only now, since a PostgreSQL user may have no SQLite driver.
  const { checkFully } = await import('./sqlite/check.js');
  const { copyStore } = await import('./sqlite/copy.js');
  const { reading, SIDECARS } = await import('./sqlite/file.js');
  const copy = resolve(file);
  reading(target.path, (connection) => {
    if (belongsToStore(copy, target.path, SIDECARS)) {
      throw new OperatorError(`${copy} is one of the store's own files: choose another name for the backup.`);
    }
    checkFully(connection);
    copyStore(connection, copy);
  });
}

/** Replaces a stopped bot's SQLite store with a backup. `kept` is where the old store went, if there was one. */
export async function restore(url: string, file: string): Promise<{ store: string; kept: string | undefined }> {
  const target = parseDatabaseUrl(url);
  if (target.provider === 'postgresql') {
    throw new OperatorError('The store is in PostgreSQL: restore it with pg_restore.');
  }
  const { restoreSqlite } = await import('./sqlite/restore.js');
  return { store: target.path, kept: restoreSqlite(target.path, resolve(file)) };
}

/** SQLite would take a copy that is named like one of its logs for that log, and delete it. Windows and macOS ignore case. */
function belongsToStore(file: string, store: string, sidecars: readonly string[]): boolean {
  if (!existsSync(dirname(file))) return false;
  const real = join(realpathSync.native(dirname(file)), basename(file)).toLowerCase();
  return ['', ...sidecars].some((ending) => real === (realpathSync.native(store) + ending).toLowerCase());
}
