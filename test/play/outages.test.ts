// The bot's own outage decides no game, and Discord's holds none up.
import { describe, expect, it, vi } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { Stages } from '../../src/store/contests/stages.js';
import { runSql } from '../database/fixtures.js';
import { maskOf, openBoard, startRound, statsOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { MINUTE, SECOND, startWorld } from '../support/world.js';

const secondsLeftOn = (world, card) => Number(/<t:(\d+):R>/.exec(card.text)[1]) - world.now() / SECOND;
const callsTo = (player) => player.screen.filter(({ isUnprompted }) => isUnprompted).map(({ pings }) => pings);

async function duelling(more) {
  const world = await startWorld({ words: ['palm'], ...more });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const { message: card } = await ada.command('duel', { member: bo, rounds: 1 });
  const [bos, adas] = [await openBoard(bo, card, 'Accept'), await openBoard(ada, card)];
  return { world, ada, bo, card, adas, bos };
}

describe.each(DATABASES)('on $name', (database) => {
  it("a duel's word gets back the lost time, which counts against nobody's speed", async () => {
    const { world, ada, bo, card, adas, bos } = await duelling({ database });
    await world.pass(20 * SECOND);
    await tapAll(ada, adas, 'pal');
    await world.sleepFor(40 * SECOND);
    expect([secondsLeftOn(world, card), callsTo(ada)]).toEqual([160, []]);
    await ada.tap(adas, 'm');
    await world.pass(SECOND);
    await tapAll(bo, bos, 'palm');
    await world.idle();
    expect(card.text).toMatch(/\*\*Ada\*\* wins/);
    expect(await runSql(world.databaseUrl, 'SELECT "milliseconds" FROM "Round" ORDER BY 1')).toEqual([
      { milliseconds: 20_000 },
      { milliseconds: 21_000 },
    ]);
  });

  it('a race that ran out meanwhile closes, and counts only for those who had finished', async () => {
    const world = await startWorld({ words: ['palm'], database });
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
    const race = await startRound(ada, { mode: 'race' });
    for (const [racer, keys] of [
      [ada, 'palm'],
      [bo, 'bcdefg'],
      [cy, 'pal'],
    ])
      await tapAll(racer, await openBoard(racer, race, 'Join'), keys);
    await world.sleepFor(10 * MINUTE);
    expect(race.text).toMatch(/\*\*Ada\*\* wins the race[^]*doesn't count for anyone who hadn't finished/);
    expect(await Promise.all([ada, bo, cy].map((racer) => statsOf(racer, 'Played', 'Rating')))).toEqual([
      ['1', '1053 (provisional)'],
      ['1', '947 (provisional)'],
      ['0', undefined],
    ]);
    expect(titleOf(await openBoard(cy, race))).toBe('Race: over');
  });
});

it('a word that ran out meanwhile gets all its time again, and whoever has yet to finish is pinged', async () => {
  const { world, ada, bo, card, bos } = await duelling();
  await tapAll(bo, bos, 'epalm');
  await world.sleepFor(60 * MINUTE);
  await world.pass(SECOND);
  expect([secondsLeftOn(world, card), callsTo(ada)]).toEqual([179, [[ada.id]]]);
  await world.pass(3 * MINUTE);
  expect(card.text).toMatch(/\*\*Bo\*\* wins/);
});

it('a tournament is not called off by an outage', async () => {
  const world = await startWorld({ words: ['palm'] });
  const players = ['Ada', 'Bo', 'Cy', 'Di'].map((name) => world.player(name));
  const { message: card } = await players[0].command('tournament');
  for (const player of players) await player.tap(card, 'Join');
  await players[0].tap(card, 'Start');
  await world.sleepFor(10 * MINUTE);
  await world.pass(SECOND);
  expect([titleOf(card), secondsLeftOn(world, card)]).toEqual(['Tournament', 179]);
});

it('time without the database is given back too, and a guess that comes first finds the word open', async () => {
  const { world, ada, card, adas } = await duelling();
  const away = vi.spyOn(Stages.prototype, 'markAlive').mockRejectedValue(new Error('away'));
  await world.pass(30 * SECOND);
  away.mockRestore();
  await ada.tap(adas, 'p');
  await world.idle();
  expect([maskOf(adas), secondsLeftOn(world, card)]).toEqual(['p***', 180]);
});

it('a word gets no extra time while the bot runs', async () => {
  const { world, bo, card, bos } = await duelling();
  await tapAll(bo, bos, 'palm');
  await world.pass(3 * MINUTE - 1);
  expect(titleOf(card)).toBe('Duel');
  await world.pass(1);
  expect(titleOf(card)).toBe('Duel: over');
});

describe("a vote's count", () => {
  async function voted(world) {
    const voter = world.player('Voter', { server: 'Elsewhere' });
    return tapAll(voter, await startRound(voter, { mode: 'vote', seconds: 5 }), 'a');
  }

  it('is shown a few seconds after Discord takes edits again', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const board = await voted(world);
    world.discord.intercept = () => faults.serverError;
    await world.pass(11 * SECOND);
    world.discord.intercept = undefined;
    await world.pass(SECOND);
    expect(maskOf(board)).toBe('*a**');
  });

  it('is made and shown while twenty edits hang in another server', async () => {
    const world = await startWorld({ words: ['palm'] });
    const hosts = Array.from({ length: 20 }, (_, n) => world.player('Host', { channel: `c${n}` }));
    for (const host of hosts) await startRound(host, { mode: 'race', seconds: 20 });
    await world.pass(16 * SECOND);
    const board = await voted(world);
    await world.pass(3 * SECOND);
    const hanging = [];
    world.discord.intercept = ({ method }) =>
      method === 'PATCH' && hanging.length < hosts.length ? new Promise((resolve) => hanging.push(resolve)) : undefined;
    world.discord.skipTime(SECOND);
    await expect.poll(() => hanging.length).toBe(hosts.length);
    world.discord.skipTime(SECOND);
    await expect.poll(() => maskOf(board)).toBe('*a**');
    for (const release of hanging) release();
  });
});

it('takes nobody to have walked away for the time that an outage added', async () => {
  const { world, ada, bo, card, adas, bos } = await duelling();
  await tapAll(bo, bos, 'bcdefg');
  await world.pass(130 * SECOND);
  await tapAll(ada, adas, 'pal');
  await world.pass(4 * SECOND);
  await world.sleepFor(30 * SECOND);
  await world.pass(MINUTE);
  expect(card.text).toMatch(/\*\*Ada\*\* wins/);
});

it('spreads out the cards and the calls of the duels that it resumes', async () => {
  const world = await startWorld({ words: ['palm'] });
  for (let n = 0; n < 30; n++) {
    const ada = world.player(`Ada ${n}`, { channel: `room-${n}` });
    const bo = ada.neighbour(`Bo ${n}`);
    await bo.tap((await ada.command('duel', { member: bo })).message, 'Accept');
  }
  await world.idle();
  const sentAt = [];
  world.discord.intercept = ({ path }) => void (path.includes('/channels/') && sentAt.push(world.now()));
  await world.sleepFor(20 * MINUTE);
  await world.pass(5 * SECOND);
  expect(sentAt.length).toBeGreaterThanOrEqual(60);
  expect(sentAt[50] - sentAt[0]).toBeGreaterThan(SECOND);
});
