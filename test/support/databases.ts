import { type Scratch, scratchPostgres, scratchSqlite } from '../../scripts/migrations/scratch.js';

export interface TestDatabase {
  name: 'SQLite' | 'PostgreSQL';
  /** A new, empty database. `openDatabase` migrates it. */
  create(): Promise<Scratch>;
}

const server = process.env.TEST_POSTGRES_URL;

export const SQLITE: TestDatabase = { name: 'SQLite', create: scratchSqlite };

export const POSTGRES: TestDatabase | undefined = server
  ? { name: 'PostgreSQL', create: () => scratchPostgres(server) }
  : undefined;

/** For `describe.each`. PostgreSQL is among them when TEST_POSTGRES_URL names a server. */
export const DATABASES: TestDatabase[] = POSTGRES ? [SQLITE, POSTGRES] : [SQLITE];
