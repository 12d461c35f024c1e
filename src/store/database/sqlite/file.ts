import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { OperatorError } from '../../../operator-error.js';
import { codeOf } from '../../../untyped.js';
import { reasonOf, UnusableStoreError } from '../errors.js';

/** The endings of the files that belong to a store. */
export const SIDECARS = ['-wal', '-shm', '-journal', '-lock'];

/** There, a plain flush stops at the drive's own cache. Node's flushes go all the way, and with this SQLite's do too. */
export const DURABLE_ON_MACOS = 'PRAGMA fullfsync = ON';

const DENIED = /^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN|PERM))/;
const FILE_FAULTS: [code: RegExp, reason: string][] = [
  [DENIED, 'it or its folder is read-only for this user'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, 'the disk is full'],
  [/^(ENOTDIR|EEXIST)/, 'a part of its path is a file, not a folder'],
  [/^ENOENT/, 'nothing can be created there'],
];

export function cannotWrite(path: string, error: unknown): OperatorError {
  const code = codeOf(error);
  const reason = FILE_FAULTS.find(([codes]) => codes.test(code))?.[1] ?? reasonOf(error);
  const whose = DENIED.test(code) && explainOwner([nearestExisting(path), path, ...SIDECARS.map((end) => path + end)]);
  const advice = whose || `(${reason}): fix that, or choose another place`;
  return new OperatorError(`Cannot write ${path} ${advice}.`, { cause: error });
}

/** Says how to mend it if one of these is closed to the bot and is another user's, as a folder that Docker mounts often is. */
function explainOwner(paths: string[]): string | undefined {
  const [user, group] = [process.getuid?.(), process.getgid?.()];
  // Windows has no such numbers.
  if (user === undefined || group === undefined) return undefined;
  const closed = paths.find((path) => existsSync(path) && statSync(path).uid !== user && !mayWrite(path));
  if (!closed) return undefined;
  return `(${closed} belongs to user ${statSync(closed).uid}, and is read-only for user ${user}, who runs the bot): give the bot a folder of its own with "sudo chown -R ${user}:${group} FOLDER", which under Docker is the mounted folder on the host, or run it as the owner`;
}

function mayWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** What the path would be created in: its folder, or else the nearest thing above that exists. */
function nearestExisting(path: string): string {
  const above = dirname(path);
  return existsSync(above) || above === path ? above : nearestExisting(above);
}

export const damaged = (path: string, reason: string): OperatorError =>
  new UnusableStoreError(
    `The store at ${path} is damaged (${reason})`,
    'restore a backup, or move it away to start afresh',
  );

/** Says what a failure of SQLite or the file system means for the operator. */
export function explain(path: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === 'SQLITE_NOTADB') return damaged(path, 'it is not a SQLite database');
  if (code.startsWith('SQLITE_CORRUPT')) return damaged(path, reasonOf(error));
  if (code.startsWith('SQLITE_BUSY')) {
    return new OperatorError(`Another program has locked the store at ${path}: close it and try again.`);
  }
  return /^(E[A-Z]+$|SQLITE_(READONLY|CANTOPEN|PERM|FULL|IOERR))/.test(code) ? cannotWrite(path, error) : error;
}

/** Node's recursive mkdir can loop for ever where a folder refuses children, as /proc does. */
export function createFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) createFolder(dirname(folder));
  mkdirSync(folder);
  flushName(folder);
}

export function flush(path: string, flags = 'r+'): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** A new or changed name is a part of its folder, so flushing the file does not put it on disk. */
export function flushName(path: string): void {
  try {
    flush(dirname(path), 'r');
  } catch {
    // Windows and some file systems cannot flush a folder. SQLite goes on in that case too.
  }
}

/** Makes sure that the store's file exists and can be written. */
export function createFile(path: string): void {
  requireWritable(path);
  try {
    createFolder(dirname(path));
    // Never open an existing one: closing it would drop the locks that SQLite holds on it in this process.
    if (!existsSync(path)) writeFileSync(path, '', { flag: 'a' });
  } catch (error) {
    throw cannotWrite(path, error);
  }
  requireFile(path);
}

/** Looks at the file and its folder, or at the nearest folder that exists, without writing. */
export function requireWritable(path: string): void {
  const folder = nearestExisting(existsSync(path) ? realpathSync(path) : path);
  try {
    // Windows would not say so itself: it reports a missing path, or nothing.
    if (!statSync(folder).isDirectory()) throw Object.assign(new Error('not a folder'), { code: 'ENOTDIR' });
    accessSync(folder, constants.W_OK | constants.X_OK);
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function requireFile(path: string): void {
  if (!existsSync(path)) throw new OperatorError(`There is no store at ${path}: check DATABASE_URL.`);
  if (!statSync(path).isFile()) throw new OperatorError(`${path} is not a file: DATABASE_URL must name one.`);
}

/** Connects in the way that leaves the store's bytes as they are. */
export function openToRead(path: string): Sqlite.Database {
  requireFile(path);
  // On closing, a writable connection folds a leftover log into the file, and a read-only one leaves a new log behind.
  return new Sqlite(path, { readonly: existsSync(`${realpathSync(path)}-wal`) });
}

export function reading<T>(path: string, read: (connection: Sqlite.Database) => T): T {
  let connection: Sqlite.Database | undefined;
  try {
    connection = openToRead(path);
    return read(connection);
  } catch (error) {
    throw explain(path, error);
  } finally {
    connection?.close();
  }
}
