// Puts a crowd into a race straight through the store, which is many times quicker than having each tap Join.
import { deal } from '../src/rules/contests/stage.js';
import { withMove } from '../src/rules/round.js';
import { idFor } from '../src/sandbox/discord/ids.js';
import { openDatabase } from '../src/store/database/open.js';
import { toRow } from '../src/store/round-row.js';
import { insertAll } from '../src/store/sql.js';
import { createStore } from '../src/store/store.js';

export const racerName = (n: number): string => `Racer ${n}`;

/** The even racers have solved the word, later ones more slowly, and the odd ones have found one letter. */
export async function fillRace(databaseUrl: string, stageId: string, racers: number): Promise<void> {
  const database = await openDatabase(databaseUrl);
  try {
    const { db, provider } = database;
    const stage = await createStore(database).stages.find(stageId);
    if (!stage) throw new Error(`There is no stage ${stageId}`);
    const { placeId, secret, startedAt } = stage;
    const members = Array.from({ length: racers }, (_, n) => ({
      placeId,
      userId: idFor('user', racerName(n)),
      name: racerName(n),
    }));
    const rounds = members.map(({ userId: playerId }, n) => {
      const guesses = n % 2 === 0 ? new Set(secret) : secret.charAt(0);
      const moves = Array.from(guesses, (guess) => ({ guess, playerId, at: startedAt + n }));
      const round = moves.reduce(withMove, deal(stage, playerId, startedAt));
      return { strikes: null, milliseconds: null, hidden: false, shared: false, setAside: false, ...toRow(round) };
    });
    await db.$executeRaw`${insertAll(provider, 'Member', members)} ON CONFLICT DO NOTHING`;
    await db.$executeRaw(insertAll(provider, 'Round', rounds));
  } finally {
    await database.close();
  }
}
