// The votes of open rounds. Each voter has one row, which a new vote overwrites.
import type { Candidate, Round } from '../rules/round.js';
import type { Part } from '../rules/scoring.js';
import type { Db, Tx } from './database/open.js';

/** What the earlier counts gave someone, and their latest vote. */
export type Voter = Part & { readonly turn: number; readonly guess: string };

export class Votes {
  #cast = 0;

  constructor(private readonly db: Db) {}

  /** Voting for the same again keeps the vote's place. A round that has been erased takes none. */
  async cast({ id, placeId, moves }: Round, userId: string, guess: string, at: number): Promise<void> {
    const castAt = at + (this.#cast++ % 1000) / 1000;
    await this.db.$executeRaw`
      INSERT INTO "Vote" ("roundId", "userId", "placeId", "turn", "guess", "castAt")
      SELECT ${id}, ${userId}, ${placeId}, ${moves.length}, ${guess}, ${castAt}
      WHERE EXISTS (SELECT 1 FROM "Round" WHERE "id" = ${id} AND "status" = 'open')
      ON CONFLICT ("roundId", "userId") DO UPDATE SET "turn" = excluded."turn", "guess" = excluded."guess", "castAt" = excluded."castAt"
      WHERE "Vote"."guess" <> excluded."guess" OR "Vote"."turn" <> excluded."turn"`;
  }

  /** The candidates of the count that is open, favourite first. A tie goes to the one with the earliest vote. */
  async tally({ id, moves }: Round): Promise<Candidate[]> {
    const rows = await this.db.$queryRaw<{ guess: string; votes: number | bigint }[]>`
      SELECT "guess", COUNT(*) AS "votes" FROM "Vote" WHERE "roundId" = ${id} AND "turn" = ${moves.length}
      GROUP BY "guess" ORDER BY "votes" DESC, MIN("castAt")`;
    return rows.map(({ guess, votes }) => ({ guess, votes: Number(votes) }));
  }

  voters(roundId: string): Promise<Voter[]> {
    return this.db.$queryRaw`
      SELECT "userId", "turn", "guess", "found", "hits", "misses" FROM "Vote" WHERE "roundId" = ${roundId}`;
  }

  /** Gives those who voted for a move what it came to. */
  async credit(
    tx: Db | Tx,
    roundId: string,
    move: { turn: number; guess: string; yielded: Omit<Part, 'userId'> },
  ): Promise<void> {
    const { turn, guess, yielded: part } = move;
    await tx.$executeRaw`
      UPDATE "Vote" SET "found" = "found" + ${part.found}, "hits" = "hits" + ${part.hits}, "misses" = "misses" + ${part.misses}
      WHERE "roundId" = ${roundId} AND "turn" = ${turn} AND "guess" = ${guess}`;
  }

  async clear(tx: Db | Tx, roundId: string): Promise<void> {
    await tx.vote.deleteMany({ where: { roundId } });
  }
}
