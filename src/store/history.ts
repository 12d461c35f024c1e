// What has been played in a channel or a place, in rounds and stages alike. It only reads.
import { join, sqltag as sql } from '@prisma/client/runtime/client';
import { OPEN_KINDS } from '../rules/contests/contest.js';
import { PERSONAL_MODES, PRIVATE_MODES } from '../rules/modes.js';
import { IS_OPEN } from './contests/stage-row.js';
import type { Db } from './database/open.js';
import { LONGEST_ROUND_MS } from './rounds.js';

export class History {
  constructor(private readonly db: Db) {}

  /** Whether anyone else has finished a round in the channel since then. */
  async hadCompany(channelId: string, userId: string, since: number): Promise<boolean> {
    const rows = await this.db.$queryRaw<unknown[]>`
      SELECT 1 FROM "Result" WHERE "userId" <> ${userId} AND "at" > ${new Date(since)} AND "roundId" IN (
        SELECT "id" FROM "Round" WHERE "channelId" = ${channelId} AND "mode" NOT IN (${join(PRIVATE_MODES)})
        ORDER BY "startedAt" DESC LIMIT 20)
      LIMIT 1`;
    return rows.length > 0;
  }

  /** Whether a game that this person could guess at has begun or ended in the channel since then, other than this round. */
  async hasChanged(channelId: string, userId: string, since: number, exceptId: string): Promise<boolean> {
    const [then, longBefore] = [new Date(since), new Date(since - LONGEST_ROUND_MS)];
    const changes = await this.db.$queryRaw<unknown[]>`
      SELECT 1 FROM (
        SELECT "status", "startedAt", "touchedAt" FROM "Round"
        WHERE "channelId" = ${channelId} AND "startedAt" > ${longBefore} AND "id" <> ${exceptId}
          AND "mode" NOT IN (${join(PRIVATE_MODES)}) AND COALESCE("addresseeId", ${userId}) = ${userId}
        ORDER BY "startedAt" DESC LIMIT 20) newest
      WHERE "startedAt" > ${then} OR ("status" <> 'open' AND "touchedAt" > ${then})
      UNION ALL
      SELECT 1 FROM "Stage" JOIN "Contest" ON "Contest"."id" = "contestId"
      WHERE "channelId" = ${channelId} AND "startedAt" > ${longBefore} AND "kind" IN (${join(OPEN_KINDS)})
        AND ("startedAt" > ${then} OR (NOT ${IS_OPEN} AND "deadline" > ${then}))
      LIMIT 1`;
    return changes.length > 0;
  }

  /** When the channel last had each of these words, for those that it has had. */
  async lastSeen(channelId: string, words: string[]): Promise<Map<string, number>> {
    const played = sql`WHERE "channelId" = ${channelId} AND "secret" IN (${join(words)})`;
    const rows = await this.db.$queryRaw<{ secret: string; at: Date | string }[]>`
      SELECT "secret", MAX("startedAt") AS "at" FROM "Round" ${played} AND "mode" NOT IN (${join(PERSONAL_MODES)}) GROUP BY "secret"
      UNION ALL SELECT "secret", MAX("startedAt") FROM "Stage" ${played} GROUP BY "secret" ORDER BY "at"`;
    return new Map(rows.map(({ secret, at }) => [secret, new Date(at).getTime()]));
  }

  async playedSince(placeId: string, time: number): Promise<boolean> {
    const where = { placeId, startedAt: { gte: new Date(time) }, mode: { notIn: PERSONAL_MODES } };
    return (await this.db.round.findFirst({ where, select: { id: true } })) !== null;
  }
}
