// How the entrants of a stage or a whole contest are doing. It only reads.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sqltag as sql } from '@prisma/client/runtime/client';
import { LRUCache } from 'lru-cache';
import type { Prisma } from '../../generated/sqlite/client.js';
import type { Stage } from '../../rules/contests/stage.js';
import { bestFirst, type Entrant, type Lineup, together } from '../../rules/contests/entrant.js';
import type { Move } from '../../rules/round.js';
import type { Db } from '../database/open.js';
import { readMoves } from '../round-row.js';

const PAGE = 500;
/** Equal results are listed by who joined first. */
const BEST_FIRST = sql`"strikes", "milliseconds", "startedAt", "id"`;
const SOLVED = sql`CASE WHEN "status" = 'won' THEN 1 ELSE 0 END AS "solved"`;

type EntrantRow = Record<keyof Entrant, string | number | bigint | null>;

/** One entrant's try at a stage's word. */
export interface Attempt {
  readonly userId: string;
  readonly solved: boolean;
  readonly moves: readonly Move[];
  readonly milliseconds: number;
}

export class Entrants {
  /** A stage that has ended never changes, and a whole crowd may ask at once. */
  readonly #standings = new LRUCache<string, Promise<Entrant[]>>({ max: 20 });

  constructor(private readonly db: Db) {}

  async lineup(stageId: string, most: number): Promise<Lineup> {
    const group = async (which: Prisma.Sql) => {
      const rows = await this.db.$queryRaw<(EntrantRow & { count: number | bigint; ratingChange: number | null })[]>`
        SELECT "starterId" AS "userId", "strikes", "milliseconds", "ratingChange", COUNT(*) OVER () AS "count",
          ${SOLVED}
        FROM "Round" WHERE "dealId" = ${stageId} AND ${which} ORDER BY ${BEST_FIRST} LIMIT ${most}`;
      const first = rows.map((row) => ({ ...readEntrant(row), ratingChange: row.ratingChange }));
      return { count: Number(rows[0]?.count ?? 0), first };
    };
    const [solved, playing, out] = await Promise.all([
      group(sql`"status" = 'won'`),
      group(sql`"status" = 'open'`),
      group(sql`"status" NOT IN ('won', 'open')`),
    ]);
    return { solved, playing, out };
  }

  /** Everyone in a contest up to an ended stage, best first: by most words solved, and then as in a stage. */
  standings(stage: Stage): Promise<Entrant[]> {
    const known = this.#standings.get(stage.id) ?? this.#addUp(stage);
    this.#standings.set(stage.id, known);
    known.catch(() => this.#standings.delete(stage.id));
    return known;
  }

  async *attempts(stageId: string): AsyncGenerator<Attempt> {
    const select = { id: true, starterId: true, status: true, moves: true, startedAt: true, touchedAt: true } as const;
    for (let after = ''; ;) {
      const page = await this.db.round.findMany({
        where: { dealId: stageId, id: { gt: after } },
        select,
        orderBy: { id: 'asc' },
        take: PAGE,
      });
      for (const { id, starterId: userId, status, moves, startedAt, touchedAt } of page) {
        after = id;
        const milliseconds = touchedAt.getTime() - startedAt.getTime();
        if (userId) yield { userId, solved: status === 'won', moves: readMoves(moves, userId), milliseconds };
      }
      if (page.length < PAGE) return;
      await nextTurn();
    }
  }

  /** Whether anyone, or anyone but this person, is still playing. */
  async hasPlayers(stageId: string, besides = ''): Promise<boolean> {
    const where = { dealId: stageId, status: 'open', starterId: { not: besides } } as const;
    return (await this.db.round.findFirst({ where, select: { id: true } })) !== null;
  }

  /** Whether anyone has made a move at its word. */
  async wasPlayed(stageId: string): Promise<boolean> {
    const where = { dealId: stageId, moves: { not: '' } };
    return (await this.db.round.findFirst({ where, select: { id: true } })) !== null;
  }

  countFinished(stageId: string): Promise<number> {
    return this.db.round.count({ where: { dealId: stageId, status: { not: 'open' } } });
  }

  forget(): void {
    this.#standings.clear();
  }

  /** It reads a stage at a time, since reading a large match at once would hold SQLite up. A cancelled stage counts for nobody. */
  async #addUp({ contest, position }: Stage): Promise<Entrant[]> {
    const where = { contestId: contest.id, position: { lte: position }, phase: 'closed' } as const;
    const totals = new Map<string, Entrant>();
    for (const { id } of await this.db.stage.findMany({ where, select: { id: true }, orderBy: { position: 'asc' } })) {
      const rows = await this.db.$queryRaw<EntrantRow[]>`
        SELECT "starterId" AS "userId", "strikes", "milliseconds", ${SOLVED}
        FROM "Round" WHERE "dealId" = ${id} AND "starterId" IS NOT NULL ORDER BY "startedAt", "id"`;
      await nextTurn();
      for (const one of rows.map(readEntrant)) totals.set(one.userId, together(one, totals.get(one.userId)));
      await nextTurn();
    }
    return [...totals.values()].sort(bestFirst);
  }
}

/** Numbers come back as big integers, and as null for a word that was not solved. */
const readEntrant = (row: EntrantRow): Entrant => ({
  userId: String(row.userId),
  solved: Number(row.solved),
  strikes: Number(row.strikes),
  milliseconds: Number(row.milliseconds),
});
