import { realpathSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '../../../operator-error.js';
import { codeOf } from '../../../untyped.js';
import { cannotWrite, requireWritable } from './file.js';

/** Long enough that of two bots starting together, one wins. */
const TIE_BREAK_MS = 250;

// The garbage collector closes a connection that nothing refers to.
const held = new Set<Sqlite.Database>();

/**
 * Claims the store for this bot, and returns the function that lets it go. The claim is the operating system's lock
 * on an empty file beside the store, so it ends with the process and does not keep out a backup.
 */
export function lockStore(
  path: string,
  ifTaken = `Another bot is already running on ${path}: stop it first, since only PostgreSQL can be shared.`,
): () => void {
  const lockFile = `${realpathSync.native(path)}-lock`;
  // SQLite would open another user's file read-only, and lock nothing.
  requireWritable(lockFile);
  let lock: Sqlite.Database | undefined;
  try {
    lock = new Sqlite(lockFile, { timeout: TIE_BREAK_MS });
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock?.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw cannotWrite(lockFile, error);
    throw new OperatorError(ifTaken);
  }
  held.add(lock);
  return () => {
    held.delete(lock.close());
  };
}
