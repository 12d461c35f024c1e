// How much a server plays, as totals by week and topic.
import { sqltag as sql } from '@prisma/client/runtime/client';
import { mondayOf } from '../rules/calendar.js';
import type { Db, Tx } from './database/open.js';
import type { Provider } from './database/url.js';
import type { Payout } from './payouts.js';

export interface WeekOfPlay {
  readonly players: number;
  readonly newPlayers: number;
  readonly rounds: number;
  readonly wins: number;
  /** The most played first. */
  readonly topics: readonly { readonly topic: string; readonly rounds: number }[];
}

const countRounds = (results: Payout['results']): number => new Set(results.map(({ roundId }) => roundId)).size;

/** Adds results to their week, before they are stored. `arrivedIds` are the players whom the week has not counted yet. */
export async function countActivity(tx: Db | Tx, provider: Provider, payout: Payout, arrivedIds: readonly string[]) {
  const { placeId, topic, moment, at, results } = payout;
  const ids = JSON.stringify(arrivedIds);
  const arrived = provider === 'postgresql' ? sql`json_array_elements_text(${ids}::json)` : sql`json_each(${ids})`;
  const newPlayers = sql`SELECT COUNT(*) FROM ${arrived} AS arrived
    WHERE (SELECT 1 FROM "Result" WHERE "userId" = arrived."value" AND "placeId" = ${placeId} LIMIT 1) IS NULL`;
  const wins = countRounds(results.filter(({ won }) => won));
  await tx.$executeRaw`
    INSERT INTO "Activity" ("placeId", "week", "topic", "players", "newPlayers", "rounds", "wins", "since")
    VALUES (${placeId}, ${mondayOf(moment.day)}, ${topic ?? ''}, ${arrivedIds.length}, (${newPlayers}),
      ${countRounds(results)}, ${wins}, ${new Date(at)})
    ON CONFLICT ("placeId", "week", "topic") DO UPDATE SET
      "players" = "Activity"."players" + excluded."players",
      "newPlayers" = "Activity"."newPlayers" + excluded."newPlayers",
      "rounds" = "Activity"."rounds" + excluded."rounds",
      "wins" = "Activity"."wins" + excluded."wins",
      "since" = CASE WHEN excluded."since" < "Activity"."since" THEN excluded."since" ELSE "Activity"."since" END`;
}

export class Activity {
  constructor(private readonly db: Db) {}

  async inWeek(placeId: string, week: string): Promise<WeekOfPlay> {
    const orderBy = [{ rounds: 'desc' as const }, { topic: 'asc' as const }];
    const rows = await this.db.activity.findMany({ where: { placeId, week }, orderBy });
    const total = (name: Exclude<keyof WeekOfPlay, 'topics'>): number => rows.reduce((sum, row) => sum + row[name], 0);
    return {
      players: total('players'),
      newPlayers: total('newPlayers'),
      rounds: total('rounds'),
      wins: total('wins'),
      topics: rows.filter(({ topic }) => topic).map(({ topic, rounds }) => ({ topic, rounds })),
    };
  }

  /** Whether a round that began between these times was played before the server had totals. It stops at the first. */
  async lacksPlay(placeId: string, from: number, until: number): Promise<boolean> {
    const first = await this.db.activity.findFirst({
      where: { placeId },
      orderBy: [{ week: 'asc' }, { since: 'asc' }],
    });
    const countedFrom = new Date(Math.min(until, first?.since.getTime() ?? Infinity));
    const found = await this.db.$queryRaw<unknown[]>`
      SELECT 1 FROM "Round"
      WHERE "placeId" = ${placeId} AND "startedAt" >= ${new Date(from)} AND "startedAt" < ${countedFrom}
        AND (SELECT "at" FROM "Result" WHERE "roundId" = "Round"."id" LIMIT 1) < ${countedFrom}
      LIMIT 1`;
    return found.length > 0;
  }
}
