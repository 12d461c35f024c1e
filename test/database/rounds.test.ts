import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { deal, openStage } from '../../src/rules/contests/stage.js';
import { openRound, withMove } from '../../src/rules/round.js';
import { openDatabase } from '../../src/store/database/open.js';
import { Stale } from '../../src/store/rounds.js';
import { createStore } from '../../src/store/store.js';
import { DATABASES } from '../support/databases.js';
import { alphabet } from '../support/english.js';

// Rounds are written as SQL and read through the models, so the two must agree on every type, in any time zone.
beforeEach(() => void vi.stubEnv('TZ', 'Asia/Tokyo'));

const ALL = { count: 1, ids: [0] };
const NOW = Date.parse('2027-03-10T12:00:00.123Z');
const WORD = { placeId: '1', channelId: '2', secret: 'café', spelling: 'Café', alphabet, maxStrikes: 6 };
const facts = {
  meaning: `it's "quoted"; $1 ?`,
  difficulty: 'hard',
  category: '007',
  topic: 'Côte d’Azur',
  ranked: true,
};
const options = {
  strikes: 6,
  difficulty: 'easy',
  category: '007',
  rounds: 2,
  language: 'fr',
  prompt: true,
  seconds: 30,
  from: 7,
};
const roundOn = (terms) => openRound({ id: 'r', starterId: '3', ...WORD, ...terms }, NOW);
const ROUND = roundOn({ source: 'pool', mode: 'evil', facts, options });
const STAGE = openStage({
  ...WORD,
  facts,
  contest: { id: 's', kind: 'race', hostId: '3', eventId: null, options },
  position: 1,
  seats: [],
  startedAt: NOW,
});
const move = (round, guess) => withMove(round, { guess, playerId: '3', at: NOW + 5 });

describe.each(DATABASES)('on $name', (database) => {
  async function openStore() {
    const scratch = await database.create();
    const opened = await openDatabase(scratch.url);
    onTestFinished(() => opened.close().then(scratch.drop));
    return createStore(opened);
  }

  it.each([
    ROUND,
    roundOn({ source: 'day', mode: 'daily', facts, day: '2027-03-10' }),
    roundOn({ source: 'member', mode: 'challenge', addresseeId: null, clue: '2027-03-10T12:00:00.000Z', options }),
    roundOn({ source: 'member', mode: 'addressed', addresseeId: '4', clue: null, options }),
    roundOn({ source: 'phrase', mode: 'digits', counts: { special: 0, uppercase: 1, lowercase: 2 } }),
  ])('a round of mode $mode reads back as it was written, and is found by its times', async (round) => {
    const { rounds, history } = await openStore();
    await rounds.create(round);
    expect(await rounds.find('r')).toEqual(round);
    await rounds.save(round, move(round, 'e'));
    expect(await rounds.find('r')).toEqual(move(round, 'e'));
    expect([await rounds.idleSince(NOW + 4, 9, ALL), await rounds.idleSince(NOW + 5, 9, ALL)]).toEqual([[], ['r']]);
    expect(await history.lastSeen('2', ['café', 'palm'])).toEqual(new Map([['café', NOW]]));
  });

  it('a stage and its rounds read back as they were written, and its word counts as seen', async () => {
    const { rounds, stages, history } = await openStore();
    const dealt = deal(STAGE, '3', NOW + 1);
    expect(await stages.addRound(STAGE, dealt)).toBe(false);
    await stages.open(STAGE);
    expect(await history.lastSeen('2', ['café'])).toEqual(new Map([['café', NOW]]));
    await stages.addRound(STAGE, dealt);
    expect([await stages.find('s'), await rounds.find('s.3')]).toEqual([STAGE, dealt]);
    expect(await history.lastSeen('2', ['café'])).toEqual(new Map([['café', NOW + 1]]));
  });

  it('a channel holds one round or one stage', async () => {
    const { rounds, stages } = await openStore();
    await rounds.create(ROUND);
    expect([await rounds.create({ ...ROUND, id: 'rival' }), await stages.open(STAGE)]).toEqual([false, false]);
    expect(await stages.open({ ...STAGE, channelId: '9' })).toBe(true);
    expect(await rounds.create({ ...ROUND, id: 'rival', channelId: '9' })).toBe(false);
  });

  it('a round takes one change to each version, and a stale copy is never remembered', async () => {
    const { rounds } = await openStore();
    await rounds.create(ROUND);
    await rounds.save(ROUND, move(ROUND, 'e'));
    await expect(rounds.save(ROUND, move(ROUND, 'z'))).rejects.toThrow(Stale);
    await expect(rounds.setMessage(ROUND, '77')).rejects.toThrow(Stale);
    expect([await rounds.find('r'), rounds.recall('r')]).toEqual([move(ROUND, 'e'), undefined]);
  });
});
