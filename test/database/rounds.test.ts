import { describe, expect, it, onTestFinished } from 'vitest';
import { openRound, withMove } from '../../src/rules/round.js';
import { openDatabase } from '../../src/store/database/open.js';
import { Rounds, StaleRound } from '../../src/store/rounds.js';
import { DATABASES } from '../support/databases.js';

// Rounds are written as SQL and read through the models, so the two must agree on every type, in any time zone.
process.env.TZ = 'Asia/Tokyo';

const NOW = Date.parse('2027-03-10T12:00:00.123Z');
const ROUND = openRound(
  {
    id: 'r',
    mode: 'evil',
    guildId: '1',
    channelId: '2',
    starterId: '3',
    secret: 'café',
    meaning: `it's "quoted"; $1 ?`,
    difficulty: 'hard',
    clue: '2027-03-10T12:00:00.000Z',
    counts: { special: 0, uppercase: 1, lowercase: 2 },
    ranked: true,
    maxStrikes: 6,
    deadline: NOW + 1,
    asked: { strikes: 6, difficulty: 'easy', category: '007', rounds: 2 },
  },
  NOW,
);

describe.each(DATABASES)('a round on $name', (database) => {
  async function storeWithRound() {
    const scratch = await database.create();
    const { db, close } = await openDatabase(scratch.url);
    onTestFinished(() => close().then(scratch.drop));
    const rounds = new Rounds(db);
    await rounds.create(ROUND);
    return rounds;
  }

  const move = (guess) => withMove(ROUND, { guess, playerId: '3', at: NOW + 5 });

  it('reads back as it was written, and is found by its times', async () => {
    const rounds = await storeWithRound();
    expect(await rounds.find('r')).toEqual(ROUND);
    await rounds.save([move('e')], []);
    expect(await rounds.find('r')).toEqual(move('e'));
    expect([await rounds.idleSince(NOW + 4), await rounds.idleSince(NOW + 5)]).toEqual([
      [],
      [{ id: 'r', guildId: '1' }],
    ]);
    expect(await rounds.lastSeen('2', ['café', 'palm'])).toEqual(new Map([['café', NOW]]));
  });

  it('keeps its slot, and takes one change to each version', async () => {
    const rounds = await storeWithRound();
    expect(await rounds.create({ ...ROUND, id: 'rival' })).toBe(false);
    await rounds.save([move('e')], []);
    await expect(rounds.save([move('z')], [])).rejects.toThrow(StaleRound);
    expect(await rounds.find('r')).toEqual(move('e'));
  });
});
