import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** An empty database that is thrown away after use. */
export interface Scratch {
  url: string;
  drop: () => Promise<void>;
}

export async function scratchSqlite(parent = tmpdir()): Promise<Scratch> {
  const folder = await mkdtemp(join(parent, 'hangman-store-'));
  // On Windows, a killed process holds its files for a moment longer.
  const drop = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 5 });
  return { url: `file:${join(folder, 'store.db')}`, drop };
}

/** Makes a new database on the server, and leaves the one that `serverUrl` names alone. */
export async function scratchPostgres(serverUrl: string): Promise<Scratch> {
  const name = `hangman_scratch_${randomUUID().replaceAll('-', '')}`;
  const run = async (sql: string): Promise<void> => {
    const client = new pg.Client(serverUrl);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { url: url.href, drop: () => run(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`) };
}
