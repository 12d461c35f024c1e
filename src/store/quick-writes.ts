// The writes that every round makes. As SQL each costs under half of what Prisma's model methods do.
import { join, raw, sqltag as sql } from '@prisma/client/runtime/client';
import type { Result, Round } from '../generated/sqlite/client.js';
import type { Db, Tx } from './database/open.js';

interface Rows {
  Round: Round;
  Result: Result;
}

/** False if a row with one of its unique values is already there. */
export async function insertRow<Table extends keyof Rows>(
  db: Db | Tx,
  table: Table,
  row: Rows[Table],
): Promise<boolean> {
  const into = raw(`"${table}" ("${Object.keys(row).join('", "')}")`);
  return (await db.$executeRaw`INSERT INTO ${into} VALUES (${join(Object.values(row))}) ON CONFLICT DO NOTHING`) > 0;
}

/** False if the round is gone, or is no longer at that version. */
export async function updateRound(db: Db | Tx, id: string, version: number, columns: Partial<Round>): Promise<boolean> {
  const settings = Object.keys(columns).map((name, n) => `${n === 0 ? 'UPDATE "Round" SET' : ','} "${name}" = `);
  const texts = [...settings, ' WHERE "id" = ', ' AND "version" = ', ''];
  return (await db.$executeRaw(sql(texts, ...Object.values(columns), id, version))) > 0;
}
