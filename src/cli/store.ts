import { resolve } from 'node:path';
import { readDatabaseUrl } from '../config.js';
import { loadEnvironment } from './env-file.js';
import { checkDriverFor, checkSqliteDriver } from './installation.js';

export async function runBackup(file: string): Promise<void> {
  const url = readDatabaseUrl(await loadEnvironment());
  checkDriverFor(url);
  const { backUp } = await import('../store/database/backup.js');
  await backUp(url, resolve(file));
  console.log(`The store is backed up in ${resolve(file)}`);
}

export async function runTransfer(postgresUrl: string): Promise<void> {
  checkSqliteDriver();
  const { transfer } = await import('../store/database/transfer.js');
  const copied = await transfer(readDatabaseUrl(await loadEnvironment()), postgresUrl);
  for (const [table, rows] of Object.entries(copied)) console.log(`${table}: ${rows} ${rows === 1 ? 'row' : 'rows'}`);
  console.log('The copy is verified. Set DATABASE_URL to the PostgreSQL address and start the bot.');
}
