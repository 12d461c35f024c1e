import { PrismaClient } from '../../../generated/postgresql/client.js';
import { CLIENT_OPTIONS, type Connection, type Db } from '../client.js';
import { readMigrations } from '../migrations.js';
import type { PostgresTarget } from '../url.js';
import { postgresAdapter } from './adapter.js';
import { migratePostgres } from './migrate.js';
import { inSession } from './session.js';

export async function openPostgres(target: PostgresTarget): Promise<Connection> {
  await inSession(target, (session) => migratePostgres(session, target, readMigrations('postgresql')));
  const client = new PrismaClient({ ...CLIENT_OPTIONS, adapter: postgresAdapter(target) });
  await client.$connect();
  // eslint-disable-next-line @typescript-eslint/no-unsafe-type-assertion -- both clients come from one file of models
  const db = client as unknown as Db;
  return { db, location: target.location, close: () => client.$disconnect() };
}
