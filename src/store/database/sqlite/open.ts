import { PrismaClient } from '../../../generated/sqlite/client.js';
import { CLIENT_OPTIONS, type Connection } from '../client.js';
import { readMigrations } from '../migrations.js';
import { sqliteAdapter } from './adapter.js';
import { createFile } from './file.js';
import { lockStore } from './lock.js';
import { migrateSqlite } from './migrate.js';

export async function openSqlite(path: string): Promise<Connection> {
  createFile(path);
  const unlock = lockStore(path);
  try {
    migrateSqlite(path, readMigrations('sqlite'));
    const db = new PrismaClient({ ...CLIENT_OPTIONS, adapter: sqliteAdapter(path) });
    await db.$connect();
    return { db, location: path, close: () => db.$disconnect().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
