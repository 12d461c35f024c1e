import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { withMove } from '../../src/rules/round.js';
import { channelSlot } from '../../src/rules/slots.js';
import { faults } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import { Store } from '../../src/store/store.js';
import { maskOf, playRound, startRound, stateOf, tapAll } from '../support/boards.js';
import { POSTGRES } from '../support/databases.js';
import { startProxy } from '../support/proxy.js';
import { MINUTE, startWorld } from '../support/world.js';

const isCallback = ({ path }) => path.endsWith('/callback');

/** Takes the store's write lock as another program would, and gives the way to let go. */
function lockStore(world) {
  const other = new Database(world.databaseUrl.replace('file:', ''));
  other.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void other.close());
  return () => other.exec('ROLLBACK');
}

describe('while another program holds the lock', () => {
  it('everything is acknowledged, and answered to the right eyes afterwards', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.discord.quiet();
    const release = lockStore(world);
    const asked = [
      ada.tap(board, 'p'),
      world.player('Bo').command('guess', { text: 'a' }),
      world.player('Cy', { channel: 'other' }).command('hangman'),
      world.player('Di').command('hangman', { mode: 'solo' }),
    ];
    const form = await world.player('Eve', { channel: 'third' }).command('hangman', { mode: 'challenge' });
    await expect.poll(() => [...world.discord.unanswered].filter(({ callback }) => callback)).toHaveLength(4);
    release();
    const [tap, repeat, started, solo] = await Promise.all(asked);
    expect([tap, repeat, started, solo, form].map(({ exchange }) => exchange.callback.type)).toEqual([6, 5, 5, 5, 9]);
    expect([maskOf(board), repeat.private, started.private, solo.private]).toEqual(['pa**', true, false, true]);
    expect(ada.screen.filter((message) => !message.deleted)).toEqual([board]);
  });

  it('suggestions, which cannot be deferred, come back empty', async () => {
    const world = await startWorld({ words: ['palm'] });
    const release = lockStore(world);
    expect(await world.player('Ada', { moderator: true }).autocomplete('settings unblock', { word: '' })).toEqual([]);
    release();
  });

  it('a move that cannot be stored gets a private sentence and a log line, and is not counted', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.discord.quiet();
    const release = lockStore(world);
    expect((await ada.tap(board, 'e')).note).toMatch(/cannot reach my database/);
    release();
    expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 0]);
    expect(world.logLines).toContainEqual(expect.objectContaining({ msg: 'A handler failed', command: 'key' }));
    expect(JSON.stringify(world.logLines)).not.toContain('palm');
  });

  it('stopping waits for the move in hand', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.discord.quiet();
    const release = lockStore(world);
    const tap = ada.tap(board, 'p');
    await ada.command('help');
    const stopped = world.stop();
    expect((await ada.command('help')).note).toMatch(/restarting/);
    release();
    await Promise.all([tap, stopped]);
    expect(maskOf(board)).toBe('pa**');
  });
});

describe('a Discord that misbehaves', () => {
  it.each([
    ['a 5xx', faults.serverError],
    ['a 403', faults.forbidden],
    ['a reset', 'reset'],
  ])('jams no channel and loses no move with %s', async (_name, fault) => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada');
    const board = await startRound(ada);
    world.discord.intercept = () => fault;
    const unseen = world.player('Ada', { channel: 'other' });
    await Promise.allSettled([ada.tap(board, 'a'), unseen.command('hangman')]);
    world.discord.intercept = undefined;
    expect([maskOf(await tapAll(ada, board, 'p')), maskOf(await playRound(unseen, 'm'))]).toEqual(['pa**', '***m']);
  });

  it('gets one board when its answer to the reply is lost', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada');
    world.discord.intercept = (request, apply) => {
      if (!isCallback(request)) return undefined;
      world.discord.intercept = undefined;
      apply();
      return faults.serverError;
    };
    const board = await startRound(ada);
    await world.discord.quiet();
    expect(ada.screen).toEqual([board]);
    await startRound(ada);
    await expect.poll(() => board.text).toMatch(/newer board/);
  });

  it('is waited for after a 429, and resumed after a dropped gateway', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const board = await startRound(ada);
    const answers = [faults.rateLimited(0.1)];
    world.discord.intercept = (request) => (isCallback(request) ? answers.shift() : undefined);
    await ada.tap(board, 'a');
    world.discord.gateway.drop();
    expect([answers, maskOf(await tapAll(ada, board, 'p'))]).toEqual([[], 'pa**']);
  });

  it('does not stop the start by failing to list the commands', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    world.discord.intercept = ({ path }) => (path.endsWith('/commands') ? faults.serverError : undefined);
    await world.restart();
    expect(maskOf(await playRound(world.player('Ada'), 'a'))).toBe('*a**');
    expect(world.logLines.map(({ msg }) => msg)).toContainEqual(expect.stringMatching(/could not be registered/));
  });

  it('gives a deleted board back, and needs no permission to play', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada', { appPermissions: 0n });
    world.discord.messages.delete(await playRound(ada, 'a'));
    await world.restart();
    expect(maskOf(await playRound(ada, 'p'))).toBe('pa**');
  });
});

it('limits each person to their actions per minute', async () => {
  const world = await startWorld({ words: ['palm'], env: { ACTIONS_PER_MINUTE: '3' } });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'pa');
  expect((await ada.tap(board, 'l')).note).toMatch(/too many actions/);
  expect(maskOf(await tapAll(world.player('Bo'), board, 'm'))).toBe('pa*m');
  world.pass(MINUTE);
  expect(maskOf(await tapAll(ada, board, 'l'))).toBe('palm');
});

it.each(['gone:1', 'key', 'key:nothing:a', 'again:', 'join:nothing', 'replay:?', 'compose::what', 'constructor'])(
  'answers the stray control %s in private',
  async (customId) => {
    const ada = (await startWorld({ words: ['palm'] })).player('Ada');
    expect((await ada.tap(await startRound(ada), { customId })).private).toBe(true);
  },
);

it('logs the command, the server and the duration, and sends and logs no unfinished word', async () => {
  const world = await startWorld({ words: ['plethora | hard | | too many of something'] });
  const ada = world.player('Ada');
  await playRound(ada, 'aei');
  await ada.command('privacy export');
  expect(world.logLines).toContainEqual(
    expect.objectContaining({ command: '/hangman', server: ada.server.id, ms: expect.any(Number) }),
  );
  const files = ada.screen.flatMap((message) => message.files).map((file) => file.bytes.toString());
  expect(files).toHaveLength(1);
  expect(JSON.stringify([world.discord.requests, world.logLines, files])).not.toMatch(/plethora|too many of/);
});

it.skipIf(!POSTGRES)('carries on when PostgreSQL comes back', async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES, rough: true });
  const proxy = await startProxy(world.databaseUrl);
  onTestFinished(() => proxy.close());
  await world.restart({ DATABASE_URL: proxy.url });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  await proxy.cut();
  expect((await ada.tap(board, 'e')).note).toMatch(/cannot reach my database/);
  await proxy.restore();
  expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 0]);
});

it.skipIf(!POSTGRES)('keeps the moves that another process stored meanwhile', async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  const { db, close } = await openDatabase(world.databaseUrl);
  onTestFinished(close);
  const { rounds } = new Store(db);
  const round = await rounds.inSlot(channelSlot(ada.channel.id));
  await rounds.save([withMove(round, { guess: 'e', playerId: ada.id, at: round.touchedAt })], []);
  expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 1]);
});

it('goes on with a round after the shard count changes', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  await world.restart({ SHARD_COUNT: '2' });
  expect(maskOf(await tapAll(ada, board, 'p'))).toBe('pa**');
});
