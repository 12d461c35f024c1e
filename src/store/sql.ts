// Writes as SQL through Prisma, for what its model methods cannot say or take over twice as long to do.
import { join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type {
  Attempt,
  Card,
  Contest,
  HomeworkWord,
  Member,
  Pupil,
  Rating,
  Result,
  Round,
  Seat,
  Stage,
  Standing,
} from '../generated/sqlite/client.js';
import type { Db, Tx } from './database/open.js';
import type { Provider } from './database/url.js';

interface Rows {
  Attempt: Attempt;
  Card: Card;
  Contest: Contest;
  HomeworkWord: HomeworkWord;
  Member: Member;
  Pupil: Pupil;
  Rating: Rating;
  Result: Result;
  Round: Round;
  Seat: Seat;
  Stage: Stage;
  Standing: Standing;
}

export const NO_TOTALS = { points: 0, lonePoints: 0, played: 0, wins: 0, hits: 0, misses: 0, streak: 0, bestStreak: 0 };

/** A time for its column. Null clears that, and undefined leaves it as it is. */
export const asDate = (time: number | null | undefined) => (typeof time === 'number' ? new Date(time) : time);

/** The share of the places that a process serves. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** Whether a row's place is among those. A server's shard follows from its id, and every other place goes with shard 0. */
export const servedBy = ({ count, ids }: Shards): Sql =>
  sql`CASE WHEN "placeId" LIKE '%:%' THEN 0 ELSE (CAST("placeId" AS BIGINT) >> 22) % ${count} END IN (${join(ids)})`;

const columnsOf = (row: object): Sql => raw(`"${Object.keys(row).join('", "')}"`);

/** False if the condition does not hold, or a row with one of its unique values is already there. */
export async function insertRow<Table extends keyof Rows>(
  db: Db | Tx,
  table: Table,
  row: Partial<Rows[Table]>,
  condition: Sql = sql`true`,
): Promise<boolean> {
  const inserted = await db.$executeRaw`
    INSERT INTO "${raw(table)}" (${columnsOf(row)}) SELECT ${join(Object.values(row))} WHERE ${condition}
    ON CONFLICT DO NOTHING`;
  return inserted > 0;
}

/** False if the row is gone, or is no longer at that version. */
export async function updateRow<Table extends 'Round' | 'Stage'>(
  db: Db | Tx,
  table: Table,
  { id, version }: { id: string; version: number },
  columns: Partial<Rows[Table]>,
): Promise<boolean> {
  const settings = Object.keys(columns).map((name, n) => `${n === 0 ? `UPDATE "${table}" SET` : ','} "${name}" = `);
  const texts = [...settings, ' WHERE "id" = ', ' AND "version" = ', ''];
  return (await db.$executeRaw(sql(texts, ...Object.values<unknown>(columns), id, version))) > 0;
}

/** An insert of any number of rows, in their order, to which a conflict clause can be added. They travel as one value. */
export function insertAll<Table extends keyof Rows>(
  provider: Provider,
  table: Table,
  rows: readonly Partial<Rows[Table]>[],
): Sql {
  const [first = {}] = rows;
  const json = JSON.stringify(rows);
  const into = sql`INSERT INTO "${raw(table)}" (${columnsOf(first)})`;
  if (provider === 'postgresql') {
    return sql`${into} SELECT ${columnsOf(first)} FROM json_populate_recordset(NULL::"${raw(table)}", ${json}::json)`;
  }
  // Prisma stores a time in SQLite with an offset, where JSON has a Z.
  const values = Object.entries(first).map(([name, value]) =>
    value instanceof Date ? `REPLACE(value ->> '${name}', 'Z', '+00:00')` : `value ->> '${name}'`,
  );
  return sql`${into} SELECT ${raw(values.join(', '))} FROM jsonb_each(${json}) WHERE true`;
}
