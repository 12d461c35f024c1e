// Exports and erases.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Round as RoundRow } from '../generated/sqlite/client.js';
import { Status } from '../generated/sqlite/enums.js';
import { PRIVATE_MODES, SUPPLIED_MODES } from '../rules/modes.js';
import { personalPlace } from '../rules/place.js';
import { addresseeOf, isPrivate, type Round, setterOf } from '../rules/round.js';
import { IS_OPEN } from './contests/stage-row.js';
import type { Db } from './database/open.js';
import type { Decks } from './learning/decks.js';
import { deleteInPages, PAGE, pagesOf, PLACES_KEYS, updateInPages } from './pages.js';
import { fromRow } from './round-row.js';

const FILE = { fileName: true, createdAt: true } as const;
const HOMEWORK = { id: true, placeId: true, name: true, setAt: true, dueAt: true } as const;

const OWN_MODES = [...PRIVATE_MODES, ...SUPPLIED_MODES];

/** How a player appears in an open round's moves. */
const inMoves = (userId: string): string => `,${userId},`;

/** A person's part in a round, for their export. It leaves out any word that they did not set, which may still be in play. */
function partIn(round: Round, userId: string): object {
  const { id, mode, status, placeId, channelId, starterId, secret, moves, startedAt } = round;
  return {
    id,
    mode,
    status,
    placeId,
    channelId,
    startedAt: new Date(startedAt),
    startedByYou: starterId === userId,
    supplied: setterOf(round) === userId ? { secret, clue: 'clue' in round ? round.clue : null } : undefined,
    addressedToYou: addresseeOf(round) === userId || undefined,
    meaningAskedByYou: round.hinterId === userId || undefined,
    guesses: moves
      .filter((move) => isPrivate(round) || move.playerId === userId)
      .map(({ guess, at, isHint }) => ({ guess, at: new Date(at), isHint })),
  };
}

export class PersonalData {
  constructor(
    private readonly db: Db,
    private readonly decks: Decks,
    private readonly forgetCaches: () => void,
  ) {}

  /** Everything stored about a person, as JSON with one record a line. */
  async exportPerson(userId: string): Promise<Buffer> {
    const { member, contest, crown, deck, homework, learner, person, phrase, pupil, rating, seat, upload, vote } =
      this.db;
    const own = { where: { userId }, omit: { userId: true } } as const;
    const sections: Record<string, AsyncIterable<object> | object[]> = {
      names: await member.findMany(own),
      choices: await person.findMany({ where: { id: userId }, omit: { id: true } }),
      totals: this.#totalsOf(userId),
      ratings: await rating.findMany(own),
      crowns: await crown.findMany(own),
      seats: await seat.findMany(own),
      votes: await vote.findMany(own),
      results: this.#resultsOf(userId),
      rounds: this.#roundsOf(userId),
      feedback: this.#feedbackOf(userId),
      contests: await contest.findMany({ where: { hostId: userId }, select: { id: true, kind: true, placeId: true } }),
      phrases: await phrase.findMany({ where: { authorId: userId }, select: { placeId: true, text: true } }),
      learning: await learner.findMany(own),
      decks: await deck.findMany({ where: { userId }, omit: { userId: true, queue: true } }),
      cards: this.#cardsOf(userId),
      files: await upload.findMany({ where: { placeId: personalPlace(userId) }, select: FILE }),
      homeworkSet: await homework.findMany({ where: { setterId: userId }, select: HOMEWORK }),
      homework: await pupil.findMany(own),
      homeworkTries: this.#attemptsOf(userId),
    };
    // Encoded as they come: joining and encoding megabytes of text at the end would take one long turn.
    const parts = [Buffer.from(`{\n"userId": ${JSON.stringify(userId)}`)];
    for (const [name, records] of Object.entries(sections)) {
      parts.push(Buffer.from(`,\n"${name}": [`));
      let comma = '';
      for await (const record of records) {
        parts.push(Buffer.from(`${comma}\n${JSON.stringify(record)}`));
        comma = ',';
      }
      parts.push(Buffer.from('\n]'));
    }
    return Buffer.concat([...parts, Buffer.from('\n}\n')]);
  }

  /** The rounds that are a person's alone, and are still open or began since then. */
  async recentOf(starterId: string, since: number): Promise<Round[]> {
    const recent = [{ status: 'open' as const }, { startedAt: { gte: new Date(since) } }];
    const own = [{ mode: { in: OWN_MODES } }, { placeId: personalPlace(starterId) }];
    return (await this.db.round.findMany({ where: { starterId, AND: [{ OR: own }, { OR: recent }] } })).map(fromRow);
  }

  /** Deletes what is the person's alone, and takes their id out of what they shared. It is safe to repeat. */
  async erasePerson(userId: string, now: number): Promise<void> {
    const { db } = this;
    await db.$executeRaw`
      UPDATE "Round" SET "moves" = REPLACE("moves", ${inMoves(userId)}, ',,'), "version" = "version" + 1
      WHERE "status" = 'open' AND "moves" LIKE ${`%${inMoves(userId)}%`}`;
    await db.$executeRaw`
      UPDATE "Round" SET "version" = "version" + 1, "hinterId" = NULLIF("hinterId", ${userId}),
        "addresseeId" = NULLIF("addresseeId", ${userId}), "slot" = CASE WHEN "addresseeId" = ${userId} THEN NULL ELSE "slot" END
      WHERE "status" = 'open' AND ${userId} IN ("hinterId", "addresseeId")`;
    await this.#delete('Vote', sql`"userId" = ${userId}`);
    await this.#delete('Round', sql`"starterId" = ${userId} AND "mode" IN (${join(OWN_MODES)})`);
    await updateInPages(db, 'Round', sql`"starterId" = NULL, "version" = "version" + 1`, sql`"starterId" = ${userId}`);
    await db.$transaction([
      // Raising the version makes any change that was worked out with the old seats fail, so it cannot restore this one.
      db.$executeRaw`
        UPDATE "Stage" SET "version" = "version" + 1, "slot" = CASE WHEN "slot" LIKE ${`%:${userId}`} THEN NULL ELSE "slot" END
        WHERE ${IS_OPEN} AND "contestId" IN (SELECT "contestId" FROM "Seat" WHERE "userId" = ${userId})`,
      db.seat.updateMany({ where: { userId }, data: { userId: null } }),
    ]);
    await db.contest.updateMany({ where: { hostId: userId }, data: { hostId: null } });
    for (const placeId of await this.#placesOf(userId)) {
      await this.#delete('Standing', sql`"placeId" = ${placeId} AND "userId" = ${userId}`);
    }
    // A role that the bot gave has to be taken back first. The place's job does that, and then deletes the row.
    await db.crown.updateMany({ where: { userId }, data: { state: 'erased', points: 0 } });
    await db.crown.deleteMany({ where: { userId, givenRoleId: null } });
    await this.#delete('Result', sql`"userId" = ${userId}`);
    await this.#delete('Rating', sql`"userId" = ${userId}`);
    await this.#delete('Phrase', sql`"authorId" = ${userId}`);
    await this.#delete('Feedback', sql`"userId" = ${userId}`);
    // A try is stored only for a pupil, so in this order none can be left behind.
    await this.#delete('Pupil', sql`"userId" = ${userId}`);
    await this.#delete('Attempt', sql`"userId" = ${userId}`);
    await db.homework.updateMany({ where: { setterId: userId }, data: { setterId: null } });
    for (const { id } of await this.decks.of(userId)) await this.decks.remove(id, now);
    await db.learner.deleteMany({ where: { userId } });
    await db.person.deleteMany({ where: { id: userId } });
    // The names go last, since a repeat finds the person's places by them.
    await this.#delete('Member', sql`"userId" = ${userId}`);
    await this.erasePlace(personalPlace(userId));
  }

  /** Its jobs go last, so that an erasure that is cut short is taken up again. */
  async erasePlace(placeId: string): Promise<void> {
    for (const table of Object.keys(PLACES_KEYS).filter(isTable))
      await this.#delete(table, sql`"placeId" = ${placeId}`);
    await this.db.place.deleteMany({ where: { id: placeId } });
    await this.db.job.deleteMany({ where: { placeId } });
    this.forgetCaches();
  }

  #delete(table: keyof typeof PLACES_KEYS, which: Sql): Promise<void> {
    return deleteInPages(this.db, table, which);
  }

  /** Standings have no index by player, so their places are found through the player's results. */
  async #placesOf(userId: string): Promise<string[]> {
    return (await this.db.result.groupBy({ by: 'placeId', where: { userId } })).map(({ placeId }) => placeId);
  }

  async *#totalsOf(userId: string): AsyncGenerator<object> {
    for (const placeId of await this.#placesOf(userId)) {
      yield* await this.db.standing.findMany({ where: { placeId, userId }, omit: { userId: true } });
      await nextTurn();
    }
  }

  async *#resultsOf(userId: string): AsyncGenerator<object> {
    for (const placeId of await this.#placesOf(userId)) {
      yield* pagesOf((last: { roundId: string } | undefined) => {
        const where = { userId, placeId, roundId: { gt: last?.roundId ?? '' } };
        return this.db.result.findMany({ where, omit: { userId: true }, orderBy: { roundId: 'asc' }, take: PAGE });
      });
    }
  }

  #feedbackOf(userId: string): AsyncGenerator<object> {
    return pagesOf((last: { id: string } | undefined) => {
      const where = { userId, id: { gt: last?.id ?? '' } };
      return this.db.feedback.findMany({ where, omit: { userId: true }, orderBy: { id: 'asc' }, take: PAGE });
    });
  }

  /** The words of a server's list that they have not been asked yet are the server's, and stay out. */
  async *#cardsOf(userId: string): AsyncGenerator<object> {
    for (const { id: deckId, source } of await this.decks.of(userId))
      yield* pagesOf((last: { key: string } | undefined) => {
        const where = { deckId, key: { gt: last?.key ?? '' }, ...(source === 'list' && { dueDay: { not: null } }) };
        return this.db.card.findMany({ where, orderBy: { key: 'asc' }, take: PAGE });
      });
  }

  async *#attemptsOf(userId: string): AsyncGenerator<object> {
    for (const { homeworkId } of await this.db.pupil.findMany({ where: { userId } })) {
      yield* await this.db.attempt.findMany({ where: { homeworkId, userId }, omit: { userId: true } });
      await nextTurn();
    }
  }

  async *#roundsOf(userId: string): AsyncGenerator<object> {
    const { round } = this.db;
    for (const status of Object.values(Status)) {
      const started = pagesOf((last: RoundRow | undefined) => {
        const where = { starterId: userId, status, id: { gt: last?.id ?? '' } };
        return round.findMany({ where, orderBy: { id: 'asc' }, take: PAGE });
      });
      for await (const row of started) yield partIn(fromRow(row), userId);
    }
    const parts = [{ moves: { contains: inMoves(userId) } }, { hinterId: userId }, { addresseeId: userId }];
    const joined = await round.findMany({ where: { status: 'open', OR: parts } });
    for (const row of joined) if (row.starterId !== userId) yield partIn(fromRow(row), userId);
  }
}

const isTable = (name: string): name is keyof typeof PLACES_KEYS => name in PLACES_KEYS;
