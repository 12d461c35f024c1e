// The votes of open rounds. Each voter has one row, which a new vote overwrites.
import type { Candidate, Round } from '../rules/round.js';
import { countedMove, type Voter } from '../rules/votes.js';
import type { Db } from './database/open.js';
import type { Write } from './rounds.js';

export class Votes {
  /** Orders the votes that arrive in the same millisecond. */
  #sequence = 0;

  constructor(private readonly db: Db) {}

  /** Voting for the same again keeps the vote's place. A round that has been erased takes none. */
  async cast({ id, placeId, moves }: Round, userId: string, guess: string, at: number): Promise<void> {
    await this.db.$executeRaw`
      INSERT INTO "Vote" ("roundId", "userId", "placeId", "turn", "guess", "castAt", "sequence")
      SELECT ${id}, ${userId}, ${placeId}, ${moves.length}, ${guess}, ${new Date(at)}, ${this.#sequence++}
      WHERE EXISTS (SELECT 1 FROM "Round" WHERE "id" = ${id} AND "status" = 'open')
      ON CONFLICT ("roundId", "userId") DO UPDATE SET
        "turn" = excluded."turn", "guess" = excluded."guess", "castAt" = excluded."castAt", "sequence" = excluded."sequence"
      WHERE "Vote"."guess" <> excluded."guess" OR "Vote"."turn" <> excluded."turn"`;
  }

  /** The candidates of the count that is open, favourite first. A tie goes to the one with the earliest vote. */
  async tally({ id, moves }: Round): Promise<Candidate[]> {
    const rows = await this.db.$queryRaw<{ guess: string; votes: number | bigint }[]>`
      SELECT "guess", COUNT(*) AS "votes" FROM "Vote" WHERE "roundId" = ${id} AND "turn" = ${moves.length}
      GROUP BY "guess" ORDER BY "votes" DESC, MIN("castAt"), MIN("sequence")`;
    return rows.map(({ guess, votes }) => ({ guess, votes: Number(votes) }));
  }

  voters(roundId: string): Promise<Voter[]> {
    return this.db.$queryRaw`
      SELECT "userId", "turn", "guess", "found", "hits", "misses" FROM "Vote" WHERE "roundId" = ${roundId}`;
  }

  /** What has to be written with a round's next version: a counted move is credited to its voters, and an ending drops the votes. */
  alongside(before: Round, round: Round): Write | undefined {
    if (round.status !== 'open') return (tx) => tx.vote.deleteMany({ where: { roundId: round.id } });
    const counted = countedMove(before, round);
    if (!counted) return undefined;
    const { found, hits, misses } = counted.yielded;
    return (tx) => tx.$executeRaw`
      UPDATE "Vote" SET "found" = "found" + ${found}, "hits" = "hits" + ${hits}, "misses" = "misses" + ${misses}
      WHERE "roundId" = ${round.id} AND "turn" = ${counted.turn} AND "guess" = ${counted.guess}`;
  }
}
