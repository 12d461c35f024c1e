import { existsSync } from 'node:fs';
import { inject } from 'vitest';
import { type Scratch, scratchPostgres, scratchSqlite } from '../../scripts/migrations/scratch.js';

export interface TestDatabase {
  name: 'SQLite' | 'PostgreSQL';
  /** A new, empty database. `openDatabase` migrates it. */
  create(): Promise<Scratch>;
}

const server = process.env.TEST_POSTGRES_URL;

export const SQLITE: TestDatabase = { name: 'SQLite', create: scratchSqlite };

/** A world commits thousands of times, and where Linux has a folder in memory, no commit waits for a disk. */
export const createQuickSqlite = () => scratchSqlite(existsSync('/dev/shm') ? '/dev/shm' : undefined);

async function createOn(serverUrl: string): Promise<Scratch> {
  if (inject('project') === 'quick') throw new Error("Put PostgreSQL in this test's name, which makes it a slow one.");
  return scratchPostgres(serverUrl);
}

export const POSTGRES: TestDatabase | undefined = server
  ? { name: 'PostgreSQL', create: () => createOn(server) }
  : undefined;

/** For `describe.each`. PostgreSQL is among them when TEST_POSTGRES_URL names a server. */
export const DATABASES: TestDatabase[] = POSTGRES ? [SQLITE, POSTGRES] : [SQLITE];
