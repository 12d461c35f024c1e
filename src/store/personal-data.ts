import { PRIVATE_MODES, SUPPLIED_MODES } from '../rules/round.js';
import type { Db } from './database/open.js';
import { fromRow } from './round-row.js';

/** How a player appears in an open round's moves. */
const inMoves = (userId: string): string => `,${userId},`;

/** Standings have no index by player, but nobody has one in a server without a result there. */
async function standingsOf(db: Db, userId: string) {
  const servers = await db.result.groupBy({ by: 'guildId', where: { userId } });
  return { userId, guildId: { in: servers.map((server) => server.guildId) } };
}

/** Everything stored about a person. It holds no word but those that they supplied, so it spoils no round. */
export async function exportPerson(db: Db, userId: string): Promise<object> {
  const theirs = [{ starterId: userId }, { status: 'open' as const, moves: { contains: inMoves(userId) } }];
  const rounds = (await db.round.findMany({ where: { OR: theirs } })).map(fromRow);
  return {
    userId,
    names: await db.member.findMany({ where: { userId }, omit: { userId: true } }),
    totals: await db.standing.findMany({ where: await standingsOf(db, userId), omit: { userId: true } }),
    results: await db.result.findMany({ where: { userId }, omit: { userId: true } }),
    rounds: rounds.map(({ id, mode, status, guildId, channelId, starterId, secret, clue, moves, startedAt }) => ({
      id,
      mode,
      status,
      guildId,
      channelId,
      startedAt: new Date(startedAt),
      startedByYou: starterId === userId,
      supplied: starterId === userId && SUPPLIED_MODES.includes(mode) ? { secret, clue } : undefined,
      guesses: moves
        .filter((move) => PRIVATE_MODES.includes(mode) || move.playerId === userId)
        .map(({ guess, at }) => ({ guess, at: new Date(at) })),
    })),
  };
}

/** Deletes what is the person's alone, and takes their id out of the rounds that they shared. */
export async function erasePerson(db: Db, userId: string): Promise<void> {
  const standings = await standingsOf(db, userId);
  await db.$transaction(async (tx) => {
    await tx.round.deleteMany({ where: { starterId: userId, mode: { in: [...PRIVATE_MODES, ...SUPPLIED_MODES] } } });
    await tx.round.updateMany({ where: { starterId: userId }, data: { starterId: null, version: { increment: 1 } } });
    await tx.$executeRaw`
      UPDATE "Round" SET "moves" = REPLACE("moves", ${inMoves(userId)}, ',,'), "version" = "version" + 1
      WHERE "status" = 'open' AND "moves" LIKE ${`%${inMoves(userId)}%`}`;
    await tx.standing.deleteMany({ where: standings });
    await tx.result.deleteMany({ where: { userId } });
    await tx.member.deleteMany({ where: { userId } });
  });
}

/** The server's own row goes last, so a purge that is cut short is taken up again. */
export async function eraseServer(db: Db, guildId: string): Promise<void> {
  const where = { guildId };
  await db.round.deleteMany({ where });
  await db.standing.deleteMany({ where });
  await db.result.deleteMany({ where });
  await db.member.deleteMany({ where });
  await db.wordList.deleteMany({ where });
  await db.dailyWord.deleteMany({ where });
  await db.server.deleteMany({ where: { id: guildId } });
}
