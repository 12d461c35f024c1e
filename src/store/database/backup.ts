import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { OperatorError } from '../../operator-error.js';
import { checkFully } from './sqlite/check.js';
import { copyStore } from './sqlite/copy.js';
import { reading, SIDECARS } from './sqlite/file.js';
import { parseDatabaseUrl } from './url.js';

/** Copies a SQLite store, as it is at one moment, to a new file. The bot may be running. */
// eslint-disable-next-line @typescript-eslint/require-await -- like the other jobs on a store, it fails by rejecting
export async function backUp(url: string, file: string): Promise<void> {
  const target = parseDatabaseUrl(url);
  if (target.provider === 'postgresql') {
    throw new OperatorError(`The store is in PostgreSQL: back it up with pg_dump --format=custom ${target.location}`);
  }
  const copy = resolve(file);
  reading(target.path, (connection) => {
    if (belongsToStore(copy, target.path)) {
      throw new OperatorError(`${copy} is one of the store's own files: choose another name for the backup.`);
    }
    checkFully(connection);
    copyStore(connection, copy);
  });
}

/** SQLite would take a copy that is named like one of its logs for that log, and delete it. */
function belongsToStore(file: string, store: string): boolean {
  if (!existsSync(dirname(file))) return false;
  const real = join(realpathSync.native(dirname(file)), basename(file));
  return ['', ...SIDECARS].some((ending) => real === realpathSync.native(store) + ending);
}
