import type { Connection } from './client.js';
import { parseDatabaseUrl, type Provider } from './url.js';

export type { Db, Tx } from './client.js';

export interface Database extends Connection {
  provider: Provider;
  /** Rejects while the database does not answer. */
  ping(): Promise<void>;
}

/** Checks, migrates and connects to the store, loading only the driver that it needs. */
export async function openDatabase(url: string): Promise<Database> {
  const target = parseDatabaseUrl(url);
  const connection =
    target.provider === 'sqlite'
      ? await (await import('./sqlite/open.js')).openSqlite(target.path)
      : await (await import('./postgresql/open.js')).openPostgres(target);
  return {
    ...connection,
    provider: target.provider,
    async ping() {
      await connection.db.$queryRaw`SELECT 1`;
    },
  };
}
