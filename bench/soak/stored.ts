// Reads the store with plain SQL, so that a fault in the bot's own store code cannot hide itself.
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { z } from 'zod';
import { OPEN_PHASES } from '../../src/rules/contests/stage.js';

const readMoves = (text: string) =>
  text
    .split(' ')
    .filter(Boolean)
    .map((move) => {
      const [guess = '', playerId = ''] = move.split(',');
      return { guess, playerId };
    });

const flag = z.coerce.boolean();
/** The bot itself has no id. */
const personOrBot = z
  .string()
  .nullable()
  .transform((id) => id ?? '');
const person = { placeId: z.string(), userId: z.string(), points: z.int(), hits: z.int(), misses: z.int() };
const round = z.object({
  id: z.string(),
  mode: z.string(),
  status: z.string(),
  placeId: z.string(),
  channelId: z.string(),
  starterId: personOrBot,
  secret: z.string(),
  setAside: flag,
  stageId: z.string().nullable(),
  placing: z.int().nullable(),
  moves: z.string().transform(readMoves),
});
const stage = z
  .object({
    id: z.string(),
    phase: z.string(),
    channelId: z.string(),
    startedAt: z.coerce.date(),
    deadline: z.coerce.date(),
    wasInterrupted: flag,
    hostId: personOrBot,
    askedSeconds: z.int().nullable(),
  })
  .transform(({ phase, startedAt, deadline, ...same }) => ({
    ...same,
    status: OPEN_PHASES.some((open) => open === phase) ? 'open' : phase,
    lastedMs: deadline.getTime() - startedAt.getTime(),
  }));
const result = z.object({ ...person, roundId: z.string(), ranked: flag, won: flag, credited: z.int() });
const standing = z.object({ ...person, period: z.string(), played: z.int(), wins: z.int() });
const seat = z.object({
  contestId: z.string(),
  placeId: z.string(),
  userId: z.string(),
  number: z.int(),
  lostTo: z.int().nullable(),
  isWinner: flag,
});
const rating = z.object({ placeId: z.string(), userId: z.string(), games: z.int() });
const tables = z.tuple([round.array(), stage.array(), result.array(), standing.array(), seat.array(), rating.array()]);

const QUERIES = [
  `SELECT *, CASE WHEN "dealer" = 'stage' THEN "dealId" END AS "stageId" FROM "Round"`,
  'SELECT "Stage".*, "hostId", "askedSeconds" FROM "Stage" JOIN "Contest" ON "Contest"."id" = "contestId"',
  ...['Result', 'Standing', 'Seat', 'Rating'].map((table) => `SELECT * FROM "${table}"`),
];

export interface Stored {
  readonly rounds: z.infer<typeof round>[];
  readonly stages: z.infer<typeof stage>[];
  readonly results: z.infer<typeof result>[];
  readonly standings: z.infer<typeof standing>[];
  readonly seats: z.infer<typeof seat>[];
  readonly ratings: z.infer<typeof rating>[];
}

/** One consistent snapshot, even while a bot is writing. */
export async function readStore(url: string): Promise<Stored> {
  const rows = url.startsWith('file:') ? readSqlite(url.slice('file:'.length)) : await readPostgres(url);
  const [rounds, stages, results, standings, seats, ratings] = tables.parse(rows);
  return { rounds, stages, results, standings, seats, ratings };
}

function readSqlite(path: string): unknown[] {
  const db = new Sqlite(path, { readonly: true });
  try {
    return db.transaction(() => QUERIES.map((query) => db.prepare(query).all()))();
  } finally {
    db.close();
  }
}

async function readPostgres(url: string): Promise<unknown[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const rows: unknown[] = [];
    for (const query of QUERIES) rows.push((await client.query(query)).rows);
    return rows;
  } finally {
    await client.end();
  }
}
