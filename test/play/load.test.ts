// What a crowd costs, in counts. Times and memory are in the benchmark.
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { fillRace, racerName } from '../../bench/fill-race.js';
import { startProxy } from '../../scripts/database-proxy.js';
import { Statements } from '../../src/store/database/sqlite/statements.js';
import { hintOf, maskOf, startRound, statsOf, tapAll, titleOf } from '../support/boards.js';
import { POSTGRES, SQLITE } from '../support/databases.js';
import { MINUTE, SECOND, startWorld } from '../support/world.js';

const WORDS = ['plethora | easy | | far more than is needed'];
const stageIdOn = (card) => card.controls[0].customId.split(':')[1];

async function distantWorld() {
  const world = await startWorld({ words: WORDS, database: POSTGRES });
  const proxy = await startProxy(world.databaseUrl);
  onTestFinished(() => world.stop().then(proxy.close));
  const start = () => world.start({ DATABASE_URL: proxy.url });
  await world.stop().then(start);
  return { world, proxy, start };
}

/** A race of this many, with the bot started afresh on it. */
async function crowdedRace(world, racers, start = world.start) {
  const card = await startRound(world.player('Host', { channel: `race-${racers}` }), { mode: 'race' });
  await world.stop();
  await fillRace(world.databaseUrl, stageIdOn(card), racers);
  await start();
  return { card, racer: (n) => world.player(racerName(n), { channel: `race-${racers}` }) };
}

describe.skipIf(!POSTGRES)('with PostgreSQL a network away', () => {
  it('counts every word that arrived before the deadline, however long it waits', async () => {
    const { world, proxy } = await distantWorld();
    const racers = Array.from({ length: 40 }, (_, n) => world.player(racerName(n)));
    const card = await startRound(racers[0], { mode: 'race' });
    const boards = await Promise.all(racers.map(async (racer) => (await racer.tap(card, 'Join')).message));
    const forms = await Promise.all(racers.slice(20).map((racer, n) => racer.tap(boards[20 + n], 'Solve')));
    await world.pass(2 * MINUTE - SECOND);
    proxy.roundTripMs = 60;
    const solving = racers.map((racer, n) =>
      n < 20 ? racer.command('guess', { text: 'plethora' }) : racer.fill(forms[n - 20], 'plethora'),
    );
    // This command needs no database, so its answer shows that the bot has received all that went before.
    await racers[0].command('privacy policy');
    world.clock.jump(MINUTE);
    const closing = racers[0].tap(card, 'Finish');
    const outcomes = (await Promise.all(solving)).map(({ message }) => titleOf(message));
    await closing;
    expect(outcomes).toEqual(Array(40).fill(expect.stringContaining('won')));
    expect(card.field('Standings (40)')).toEqual(expect.any(String));
  });

  it('takes three round trips to join, and one for a guess', async () => {
    const { world, proxy } = await distantWorld();
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const card = await startRound(ada, { mode: 'race' });
    // The first Join redraws the card, which then rests for two seconds.
    await ada.tap(card, 'Join');
    await world.idle();
    expect(card.field('Playing')).toBe('Ada');
    const before = proxy.requests;
    const { message: board } = await bo.tap(card, 'Join');
    const joined = proxy.requests;
    await bo.tap(board, 'p');
    expect([joined - before, proxy.requests - joined]).toEqual([3, 1]);
  });

  it('closes a race of 5,000 in as many round trips as one of 550', async () => {
    const { world, proxy, start } = await distantWorld();
    const trips = [];
    for (const size of [550, 5000]) {
      const { card, racer } = await crowdedRace(world, size, start);
      // Opening a connection is no part of the count.
      await Promise.all(Array.from({ length: 30 }, (_, n) => racer(n).command('stats')));
      await world.pass(2 * MINUTE - SECOND);
      await world.jump(SECOND);
      const before = proxy.requests;
      await racer(0).tap(card, 'Finish');
      await world.idle();
      trips.push(proxy.requests - before);
      expect(card.field(`Standings (${(size / 2).toLocaleString('en')})`)).toMatch(/^🥇 Racer 0 [^]*more$/);
      expect(await statsOf(racer(size - 1), 'Played', 'Wins')).toEqual(['1', '0']);
    }
    expect(trips[1]).toBe(trips[0]);
    expect(trips[0]).toBeLessThan(45);
  });
});

it('reads as little for My board among 5,000 racers as among 50, on SQLite', { tags: 'slow' }, async () => {
  const world = await startWorld({ words: WORDS, database: SQLITE });
  const reads = vi.spyOn(Statements.prototype, 'query');
  onTestFinished(() => reads.mockRestore());
  const costs = [];
  for (const size of [50, 5000]) {
    const { card, racer } = await crowdedRace(world, size);
    await world.jump(2 * MINUTE);
    await racer(0).tap(card, 'Finish');
    await world.idle();
    reads.mockClear();
    expect((await racer(48).tap(card, 'My board')).note).toContain(
      `You finished **#25** of ${size.toLocaleString('en')}`,
    );
    costs.push({
      statements: reads.mock.calls.length,
      rows: reads.mock.results.reduce((sum, { value }) => sum + value.rows.length, 0),
    });
  }
  // One of the statements asks whether the racer uses a screen reader, and finds no row.
  expect(costs).toEqual([
    { statements: 4, rows: 3 },
    { statements: 4, rows: 3 },
  ]);
});

describe('word lists', () => {
  const upload = (player, name, bytes) => player.command('settings words', { name, file: { name: 'list.txt', bytes } });

  it('stay within 25 when many managers upload at once, and those who wait too long are told', async () => {
    const world = await startWorld({ words: WORDS });
    const managers = Array.from({ length: 60 }, (_, n) => world.player(`Manager ${n}`, { moderator: true }));
    for (let n = 0; n < 24; n++) await upload(managers[0], `old${n}`, 'fig');
    const notes = await Promise.all(managers.map(async (manager, n) => (await upload(manager, `new${n}`, 'fig')).note));
    const counts = [/^Saved/, /can have 25 lists|Too many files are waiting/].map(
      (kind) => notes.filter((note) => kind.test(note)).length,
    );
    expect([...counts, (await managers[0].command('settings lists')).note.split('\n').length]).toEqual([1, 59, 25]);
  });

  it('have a limit on every field, and one stored with a 2 MB meaning still opens', async () => {
    const world = await startWorld({ words: WORDS });
    const ada = world.player('Ada', { moderator: true });
    const long = `fig | | ${'c'.repeat(500)} | ${'sweet '.repeat(340_000)}`;
    expect((await upload(ada, 'ours', `e${'\u0301\u0323'.repeat(50_000)}`)).note).toMatch(/longer than 40 characters/);
    expect((await upload(ada, 'ours', long)).note).toMatch(/1 meaning was cut to the limit of 1,000 characters/);
    expect((await ada.command('settings lists', { name: 'ours' })).message.files[0].bytes.length).toBeLessThan(1200);

    await world.stop();
    const store = new Sqlite(world.databaseUrl.replace('file:', ''));
    onTestFinished(() => void store.close());
    store.prepare('UPDATE WordList SET words = ?').run(long);
    await world.start();
    const board = await startRound(ada, { category: 'ours' });
    await tapAll(ada, board, ['Hint', 'Hint']);
    expect([maskOf(board), hintOf(board)]).toEqual(['f**', expect.stringMatching(/\nsweet sweet.{250,290}…$/)]);
    expect(store.prepare('SELECT length(meaning) FROM Round').pluck().get()).toBe(1000);
  });
});

it('exports and erases a person in pages, without missing a row', async () => {
  const world = await startWorld({ words: WORDS });
  const ada = world.player('Ada');
  await ada.command('guess', { text: (await startRound(ada)) && 'plethora' });
  const store = new Sqlite(world.databaseUrl.replace('file:', ''));
  onTestFinished(() => void store.close());
  for (const [table, id] of [
    ['Round', 'id'],
    ['Result', 'roundId'],
  ]) {
    store.exec(`CREATE TEMP TABLE copies AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
        SELECT t.* FROM ${table} t, n;
      UPDATE copies SET ${id} = 'copy' || rowid; INSERT INTO ${table} SELECT * FROM copies; DROP TABLE copies`);
  }
  const [reads, writes] = [vi.spyOn(Statements.prototype, 'query'), vi.spyOn(Statements.prototype, 'execute')];
  onTestFinished(() => vi.restoreAllMocks());
  const { rounds, results } = JSON.parse((await ada.command('privacy export')).message.files[0].bytes);
  await ada.tap((await ada.command('privacy delete')).message, 'Delete my data');
  const left = store.prepare('SELECT count(starterId) + (SELECT count(*) FROM Result) FROM Round').pluck().get();
  expect([new Set(rounds.map(({ id }) => id)).size, results.length, left]).toEqual([1000, 1000, 0]);
  const sizes = [
    ...reads.mock.results.map(({ value }) => value.rows.length),
    ...writes.mock.results.map(({ value }) => value),
  ];
  expect(Math.max(...sizes)).toBe(250);
});
