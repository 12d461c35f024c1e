// What backups are called. The names of the scheduled ones are the schedule's whole memory.
import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { codeOf } from '../../untyped.js';

export interface ScheduledFile {
  readonly path: string;
  readonly time: number;
  /** What a backup that was cut short left behind. */
  readonly isDraft: boolean;
}

const TIME_AND_ENDING = /^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)(\d{3})Z\.db(-[\da-f]{8}\.partial(?:-journal)?)?$/;

/** Sorts by time, and is allowed in a file's name on every system. */
export const fileTime = (time: number): string => new Date(time).toISOString().replace(/[-:.]/g, '');

export const manualName = (store: string, time: number): string => `${parse(store).name}-${fileTime(time)}.db`;

export const scheduledName = (store: string, time: number): string => `${prefixOf(store)}${fileTime(time)}.db`;

/** The files that this store's schedule wrote, newest first. */
export async function findScheduled(store: string, folder: string): Promise<ScheduledFile[]> {
  const prefix = prefixOf(store);
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return [];
    throw error;
  });
  return entries
    .filter((entry) => entry.isFile() && entry.name.startsWith(prefix))
    .flatMap(({ name }) => {
      const rest = name.slice(prefix.length);
      if (!TIME_AND_ENDING.test(rest)) return [];
      const time = Date.parse(rest.replace(TIME_AND_ENDING, '$1-$2-$3T$4:$5:$6.$7Z'));
      return Number.isNaN(time) ? [] : { path: join(folder, name), time, isDraft: !name.endsWith('.db') };
    })
    .sort((a, b) => b.time - a.time);
}

/** The mark of the store's path keeps two bots that share a folder from counting and deleting each other's files. */
const prefixOf = (store: string): string =>
  `${parse(store).name}-auto-${createHash('sha256').update(store).digest('hex').slice(0, 6)}-`;
