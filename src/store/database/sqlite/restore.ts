import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  copyFileSync,
  existsSync,
  linkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { OperatorError } from '../../../operator-error.js';
import { codeOf } from '../../../untyped.js';
import { fileTime } from '../backup-names.js';
import { UnusableStoreError } from '../errors.js';
import { readMigrations } from '../migrations.js';
import { checkFully, checkLogBelongs, checkSchema } from './check.js';
import { copyStore } from './copy.js';
import { cannotWrite, createFile, flush, flushName, reading } from './file.js';
import { lockStore } from './lock.js';

/** The files beside a store that may hold a part of its data. */
const LOGS = ['-wal', '-journal'];

/** Makes a copy of `backup` the store. Returns where the store that it replaced is kept, if there was one. */
export function restoreSqlite(path: string, backup: string): string | undefined {
  checkBackup(backup, path);
  createFile(path);
  const unlock = lockStore(path, `A bot is running on ${path}: stop it, then restore.`);
  const store = realpathSync(path);
  const time = fileTime(Date.now());
  const draft = `${store}-restoring-${time}`;
  try {
    reading(backup, (connection) => copyStore(connection, draft));
    copyAccess(store, draft);
    const kept = keep(store, `${store}-replaced-${time}`);
    // In this order there is always a store, and a start refuses the new one while the old log lies beside it.
    renameSync(draft, store);
    for (const ending of [...LOGS, '-shm']) rmSync(store + ending, { force: true });
    flushName(store);
    return kept;
  } catch (error) {
    throw error instanceof OperatorError ? error : cannotWrite(store, error);
  } finally {
    rmSync(draft, { force: true });
    unlock();
  }
}

function checkBackup(backup: string, store: string): void {
  const refusal = (finding: string): OperatorError =>
    new OperatorError(`${finding}, so nothing was restored: choose another backup.`);
  if (!existsSync(backup)) throw refusal(`There is no file ${backup}`);
  if (!statSync(backup).isFile()) throw refusal(`${backup} is not a file`);
  if (existsSync(store) && realpathSync.native(store) === realpathSync.native(backup))
    throw refusal(`${backup} is the store itself`);
  const known = readMigrations('sqlite');
  try {
    accessSync(backup, constants.R_OK);
    checkLogBelongs(backup);
    reading(backup, (connection) => {
      if (checkSchema(connection, known).length === known.length) throw refusal(`${backup} is empty`);
      checkFully(connection);
    });
  } catch (error) {
    if (error instanceof UnusableStoreError) throw refusal(error.finding);
    throw codeOf(error) === 'EACCES' ? refusal(`This user may not read ${backup}`) : error;
  }
}

/** A restore by root must leave a store that the bot's own user can write. */
function copyAccess(from: string, to: string): void {
  const { mode, uid, gid } = statSync(from);
  chmodSync(to, mode);
  if (process.getuid?.() === 0) chownSync(to, uid, gid);
}

/** Byte for byte and with its logs, since SQLite may be unable to read it. */
function keep(store: string, kept: string): string | undefined {
  const endings = ['', ...LOGS].filter((ending) => statSync(store + ending, { throwIfNoEntry: false })?.size);
  for (const ending of endings) {
    try {
      linkSync(store + ending, kept + ending);
    } catch {
      // Some file systems have no links.
      copyFileSync(store + ending, kept + ending);
      flush(kept + ending);
    }
  }
  return endings.length > 0 ? kept : undefined;
}
