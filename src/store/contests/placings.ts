// The statements that time, rank and rate all of a stage's entrants at once.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import type { Seat } from '../../rules/contests/pairing.js';
import type { Stage } from '../../rules/contests/stage.js';
import { dealtId } from '../../rules/deal.js';
import type { Heat } from '../../rules/rating.js';
import type { Tx } from '../database/open.js';
import type { Provider } from '../database/url.js';
import type { Payout } from '../payouts.js';
import { insertRow } from '../sql.js';
import { stageRow, writeSeats } from './stage-row.js';

/** For a contest with seats: how they stand now, who took each pair, and the stage that carries on. */
interface Paired {
  readonly seats: readonly Seat[];
  readonly placings: ReadonlyMap<string, number>;
  readonly next: Stage | null;
}

/** What follows from the rounds of a stage that has ended. */
export interface Settlement {
  readonly payout: Payout;
  /** Who met whom, for the ratings. */
  readonly heats: readonly Heat[];
  readonly paired?: Paired;
}

type RatingChanges = ReadonlyMap<string, number>;

/** Time is a tie-break, so the open boards are taken to have been opened later by as long as the bot was away. */
export async function stopClocks(tx: Tx, provider: Provider, { id, aliveAt }: Stage, lostMs: number): Promise<void> {
  if (lostMs <= 0) return;
  const now = new Date(aliveAt);
  const later =
    provider === 'postgresql'
      ? sql`LEAST(${now}, "startedAt" + ${`${lostMs} milliseconds`}::interval)`
      : sql`MIN(${now}, strftime('%Y-%m-%dT%H:%M:%f+00:00', "startedAt", ${`+${lostMs / 1000} seconds`}))`;
  await tx.$executeRaw`
    UPDATE "Round" SET "startedAt" = ${later}, "version" = "version" + 1 WHERE "dealId" = ${id} AND "status" = 'open'`;
}

/** Those who solved the word rank by fewest strikes, and then by least time. Equal results share a place. */
export async function rankSolvers(tx: Tx, stageId: string): Promise<void> {
  await nextTurn();
  await tx.$executeRaw`
    UPDATE "Round" SET "placing" = ranked."placing" FROM (
      SELECT "id", RANK() OVER (ORDER BY "strikes", "milliseconds") AS "placing"
      FROM "Round" WHERE "dealId" = ${stageId} AND "status" = 'won') ranked
    WHERE ranked."id" = "Round"."id"`;
  await nextTurn();
}

export async function noteRatings(tx: Tx, provider: Provider, stageId: string, changes: RatingChanges): Promise<void> {
  const json = JSON.stringify(Object.fromEntries(changes));
  const byUser = provider === 'postgresql' ? sql`json_each_text(${json}::json)` : sql`json_each(${json})`;
  await tx.$executeRaw`
    UPDATE "Round" SET "ratingChange" = CAST(changes."value" AS INTEGER) FROM ${byUser} changes
    WHERE "Round"."id" = ${dealtId(stageId, '')} || changes."key"`;
}

/** Stores how the pairs came out, and the stage that follows. */
export async function moveOn(
  tx: Tx,
  provider: Provider,
  stage: Stage,
  paired: Paired,
  changes: RatingChanges,
): Promise<void> {
  const { seats, placings, next } = paired;
  for (const placing of new Set(placings.values())) {
    const starterId = { in: [...placings.keys()].filter((userId) => placings.get(userId) === placing) };
    await tx.round.updateMany({ where: { dealId: stage.id, starterId }, data: { placing } });
  }
  const rated = seats.map((seat) => ({ ...seat, ratingChange: changes.get(seat.userId ?? '') ?? null }));
  await writeSeats(tx, provider, stage, rated);
  if (!next) return;
  // A card may have been posted since the stage was read.
  const { messageId } = await tx.stage.findUniqueOrThrow({ where: { id: stage.id }, select: { messageId: true } });
  await insertRow(tx, 'Stage', { ...stageRow(next), messageId });
}
