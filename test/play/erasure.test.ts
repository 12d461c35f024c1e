// An erasure where it meets a crash, a second process and other people's games.
import { describe, expect, it, vi } from 'vitest';
import { startBot } from '../../src/bot.js';
import { readConfig } from '../../src/config.js';
import { createLogger } from '../../src/log.js';
import { PersonalData } from '../../src/store/personal-data.js';
import { runSql } from '../database/fixtures.js';
import { erase, labelsOf, openBoard, playRound, statsOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES, POSTGRES } from '../support/databases.js';
import { MINUTE, SECOND, startWorld } from '../support/world.js';

const allowGroups = ({ discord }) => discord.allowUserInstall();
const setWord = async (setter, form) => (await setter.fill(await form, 'smelly', 'what Cy is')).message;
const challenge = (setter) => setWord(setter, setter.command('hangman', { mode: 'challenge' }));

describe.each(DATABASES)('on $name', (database) => {
  it('is finished after a crash in its middle, boards included', async () => {
    const world = await startWorld({ words: ['palm'], database, rough: true });
    const ada = world.player('Ada');
    await playRound(ada, 'palm');
    const board = await challenge(ada);
    vi.spyOn(PersonalData.prototype, 'erasePerson').mockImplementationOnce(async () => {
      await runSql(world.databaseUrl, `DELETE FROM "Round" WHERE "mode" = 'challenge'`);
      throw new Error('killed');
    });
    await erase(ada);
    await world.sleepFor(5 * SECOND);
    await world.pass(MINUTE);
    expect([await statsOf(ada, 'Played'), board.text]).toEqual([['0'], expect.stringMatching(/round is gone/)]);
    for (const table of ['Member', 'Result', 'Standing', 'Job'])
      expect(await runSql(world.databaseUrl, `SELECT * FROM "${table}"`), table).toEqual([]);
  });

  it("keeps nothing of a member's word that was cancelled or hidden", async () => {
    const world = await startWorld({ database });
    const [ada, mod] = [world.player('Ada'), world.player('Mod', { moderator: true })];
    await mod.tap(await tapAll(mod, await challenge(ada), 's'), 'Cancel round');
    const hidden = await tapAll(mod, await challenge(ada), 'smely');
    await mod.tap(hidden, 'Hide');
    const stored = await runSql(world.databaseUrl, 'SELECT "secret", "spelling", "clue", "moves" FROM "Round"');
    expect(stored).toEqual(Array(2).fill({ secret: '', spelling: null, clue: null, moves: '' }));
    await world.restart();
    expect((await ada.tap(hidden, 'Play again')).form).toBeDefined();
  });
});

it.runIf(POSTGRES)("reaches another process's games and caches within seconds, on PostgreSQL", async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES, env: { SHARD_COUNT: '2', SHARD_IDS: '1' } });
  const { discord, databaseUrl } = world;
  const config = readConfig({
    ...discord.env,
    DATABASE_URL: databaseUrl,
    SHARD_COUNT: '2',
    SHARD_IDS: '0',
    LOG_LEVEL: 'error',
  });
  const other = await startBot(config, { clock: discord.clock, log: await createLogger(config) });
  const first = discord.bot;
  discord.bot = {
    workInHand: () => [...first.workInHand(), ...other.workInHand()],
    stop: () => Promise.all([first.stop(), other.stop()]),
  };
  const server = ['A', 'B', 'C', 'D', 'E'].find((name) => (BigInt(discord.server(name).id) >> 22n) % 2n === 1n);
  const players = ['Ada', 'Bo', 'Cy', 'Dinah'].map((name) => world.player(name, { server }));
  const { message: card } = await players[0].command('tournament');
  for (const player of players) await player.tap(card, 'Join');
  await players[0].tap(card, 'Start');
  for (const [n, player] of players.slice(0, 3).entries())
    await tapAll(player, await openBoard(player, card), `${'bc'.slice(0, n)}palm`);
  await erase(world.player('Dinah', { dm: true }));
  await world.pass(5 * SECOND);
  expect([labelsOf(card).includes('Next'), card.text.includes('Dinah')]).toEqual([true, false]);
  await players[0].tap(card, 'Next');
  expect(titleOf(await openBoard(players[1], card))).toBe('Tournament');
});

it('lets anyone in a group take down the finished word of someone who has erased their data', async () => {
  const world = await startWorld({ prepare: allowGroups });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name, { group: 'Friends' }));
  const board = await tapAll(bo, await challenge(ada), 'smely');
  await erase(ada);
  await bo.tap(board, 'Hide');
  expect(board.text).not.toMatch(/smelly|what Cy is/);
});

it('says on the board that a word meant for the erased person is open to all', async () => {
  const world = await startWorld();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  const board = await setWord(ada, ada.userCommand('Challenge', bo));
  await erase(bo);
  await world.idle();
  expect(board.text).toMatch(/anyone can guess it/);
  expect(titleOf(await tapAll(cy, board, 'smely'))).toMatch(/won/);
});
