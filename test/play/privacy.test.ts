import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Prisma } from '../../src/generated/sqlite/client.js';
import { openDatabase } from '../../src/store/database/open.js';
import { playRound, startRound, statsOf, tapAll, wordOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, startWorld } from '../support/world.js';

/** Every row of every table, as text. */
async function dump(world) {
  await world.idle();
  await world.stop();
  const { db, close } = await openDatabase(world.databaseUrl);
  const tables = Object.keys(Prisma.ModelName).map((name) => db[name[0].toLowerCase() + name.slice(1)]);
  const rows = await Promise.all(tables.map((table) => table.findMany()));
  await close();
  await world.start();
  return JSON.stringify(rows);
}

/** Leaves a trace of Adaline in every place that can hold one. */
async function playEverything(world) {
  const seat = (channel) => [world.player('Adaline', { channel, moderator: true }), world.player('Bo', { channel })];
  const [ada, bo] = seat('general');
  await tapAll(bo, await playRound(ada, 'pa'), 'lm');
  await tapAll(ada, (await ada.command('daily')).message, 'palm');
  await playRound(ada, 'p', { mode: 'solo' });
  await playRound(world.player('Adaline', { dm: true }), 'palm');
  await ada.command('settings words', { name: 'ours', file: { name: 'ours.txt', bytes: 'fig' } });
  await ada.command('digits', { phrase: 'born 1999' });
  const [setter] = seat('challenge');
  await setter.fill(await setter.command('hangman', { mode: 'challenge' }), 'walrus', 'my clue');
  const [racer] = seat('race');
  await racer.tap(await startRound(racer, { mode: 'race' }), 'Join');
  return { ada, bo, running: await tapAll(ada, await startRound(bo), 'p') };
}

describe.each(DATABASES)('on $name', (database) => {
  it("exports a person's data and nobody else's", async () => {
    const world = await startWorld({ words: ['palm'], database, rough: true });
    const { ada, bo } = await playEverything(world);
    const reply = await ada.command('privacy export');
    const text = reply.message.files[0].bytes.toString();
    const { names, results, rounds, contests, phrases } = JSON.parse(text);
    expect([names, results, rounds, contests, phrases].map(({ length }) => length)).toEqual([2, 3, 7, 1, 1]);
    expect(reply.private).toBe(true);
    world.discord.repliesNeedAttachFiles = true;
    expect([text.includes('my clue'), text.includes(bo.id), text.includes('palm')]).toEqual([true, false, false]);
    expect((await world.player('Cy', { channel: 'bare', appPermissions: 0n }).command('privacy export')).note).toMatch(
      /in a DM with me/,
    );
  });

  it('erases every trace of a person after a confirmation, and leaves the others their games', async () => {
    const world = await startWorld({ words: ['palm'], database });
    const { ada, bo, running } = await playEverything(world);
    await ada.tap((await ada.command('privacy delete')).message, 'Keep it');
    expect(await statsOf(ada, 'Played')).toEqual(['2']);
    await ada.tap((await ada.command('privacy delete')).message, 'Delete my data');
    expect(wordOf(await tapAll(bo, running, 'alm'))).toBe('palm');
    expect(await statsOf(bo, 'Wins')).toEqual(['2']);
    expect(await dump(world)).not.toMatch(new RegExp(`${ada.id}|Adaline|walrus|my clue|born`));
  });

  it("deletes a server's data 30 days after the bot is removed, and not a day sooner", async () => {
    // The open race's last edit is refused, as the bot is gone.
    const world = await startWorld({ words: ['palm'], database, rough: true });
    const { ada } = await playEverything(world);
    ada.server.remove();
    await world.idle();
    for (const [days, kept] of [
      [29, true],
      [1, false],
    ]) {
      await world.skip(days * DAY);
      const rows = await dump(world);
      expect([rows.includes(ada.server.id), rows.includes(`user:${ada.id}`)]).toEqual([kept, true]);
    }
  });
});

it('leaves nothing of an erased person in the bytes of a SQLite file', async () => {
  const world = await startWorld({ words: ['palm'] });
  const { ada } = await playEverything(world);
  await ada.tap((await ada.command('privacy delete')).message, 'Delete my data');
  // The jobs that blank their boards name their slots until they have run.
  await world.idle();
  await world.stop();
  const bytes = readFileSync(world.databaseUrl.replace('file:', ''), 'latin1');
  expect([ada.id, 'Adaline', 'my clue', 'palm'].filter((text) => bytes.includes(text))).toEqual(['palm']);
});

it.each([
  ['an outage', (server) => server.startOutage()],
  ['a removal that is undone', (server) => (server.remove(), server.join())],
])("keeps a server's data through %s", async (_name, happen) => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  await playRound(ada, 'palm');
  happen(ada.server);
  for (let month = 0; month < 2; month++) await world.skip(31 * DAY).then(world.restart);
  expect(await dump(world)).toContain(ada.id);
});

it('notices a removal that happened while the bot was off', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  await playRound(ada, 'palm');
  await world.stop();
  ada.server.remove();
  await world.start();
  await world.skip(30 * DAY);
  expect(await dump(world)).not.toContain(ada.id);
});
