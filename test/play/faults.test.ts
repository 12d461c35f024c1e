import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Lateness } from '../../src/discord/limits.js';
import { channelSlot, withMove } from '../../src/rules/round.js';
import { faults } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import { createStore } from '../../src/store/store.js';
import { maskOf, playRound, startRound, stateOf, tapAll, wordOf } from '../support/boards.js';
import { POSTGRES } from '../support/databases.js';
import { startProxy } from '../../scripts/database-proxy.js';
import { MINUTE, SECOND, startWorld } from '../support/world.js';

const isCallback = ({ path }) => path.endsWith('/callback');

/** Takes the store's write lock as another program would, and gives the way to let go. */
function lockStore(world) {
  const other = new Database(world.databaseUrl.replace('file:', ''));
  other.exec('BEGIN IMMEDIATE');
  onTestFinished(() => void other.close());
  return () => other.exec('ROLLBACK');
}

/** Lets two of Discord's three seconds go by, once the bot has read all that it was sent. */
async function keepWaiting({ discord }) {
  for (let unread; (unread = discord.gateway.workInHand()).length > 0;) await Promise.all(unread);
  discord.skipTime(2 * SECOND);
}

describe('while another program holds the lock', () => {
  it('everything is acknowledged, and answered to the right eyes afterwards', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.idle();
    const release = lockStore(world);
    const asked = [
      ada.tap(board, 'p'),
      world.player('Bo').command('guess', { text: 'a' }),
      world.player('Cy', { channel: 'other' }).command('hangman'),
      world.player('Di').command('hangman', { mode: 'solo' }),
    ];
    const form = await world.player('Eve', { channel: 'third' }).command('hangman', { mode: 'challenge' });
    await keepWaiting(world);
    await expect.poll(() => [...world.discord.unanswered].filter(({ callback }) => callback)).toHaveLength(4);
    release();
    const [tap, repeat, started, solo] = await Promise.all(asked);
    expect([tap, repeat, started, solo, form].map(({ exchange }) => exchange.callback.type)).toEqual([6, 5, 5, 5, 9]);
    expect([maskOf(board), repeat.private, started.private, solo.private]).toEqual(['pa**', true, false, true]);
    expect(ada.screen.filter((message) => !message.deleted)).toEqual([board]);
  });

  it('suggestions, which cannot be deferred, come back empty', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { moderator: true });
    // A place's first use stores its row, so even this has to wait.
    const release = lockStore(world);
    const suggestions = ada.autocomplete('hangman', { category: '' });
    await keepWaiting(world);
    expect(await suggestions).toEqual([]);
    release();
    expect(await ada.autocomplete('hangman', { category: '' })).toEqual([{ name: 'any', value: 'any' }]);
  });

  it('a move that cannot be stored gets a private sentence and a log line, and is not counted', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.idle();
    const release = lockStore(world);
    // The store's patience goes by real time, which runs ten times as fast here.
    const [now, since] = [performance.now.bind(performance), performance.now()];
    const hurry = vi.spyOn(performance, 'now').mockImplementation(() => since + 10 * (now() - since));
    expect((await ada.tap(board, 'e')).note).toMatch(/can't get to my saved games/);
    hurry.mockRestore();
    release();
    expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 0]);
    expect(world.logLines).toContainEqual(expect.objectContaining({ msg: 'A handler failed', command: 'key' }));
    expect(JSON.stringify(world.logLines)).not.toContain('palm');
  });

  it('stopping waits for the move in hand', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'a');
    await world.idle();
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
    await world.idle();
    expect(ada.screen).toEqual([board]);
    await startRound(ada);
    await world.idle();
    expect(board.text).toMatch(/board has moved down/);
  });

  it('is sent no extra edit when a tap overtakes its answer to the reply', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    let answer;
    world.discord.intercept = (request, apply) => {
      if (!isCallback(request)) return undefined;
      world.discord.intercept = undefined;
      const outcome = apply();
      return new Promise((resolve) => (answer = () => resolve(outcome)));
    };
    const board = await startRound(ada);
    await ada.tap(board, 'a');
    answer();
    await world.idle();
    expect([maskOf(board), board.edits]).toEqual(['*a**', 1]);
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
  expect((await ada.tap(board, 'l')).note).toMatch(/too much for one minute/);
  expect(maskOf(await tapAll(world.player('Bo'), board, 'm'))).toBe('pa*m');
  await world.pass(MINUTE);
  expect(wordOf(await tapAll(ada, board, 'l'))).toBe('palm');
});

it.each(['gone:1', 'key', 'key:nothing:a', 'again:', 'join:nothing', 'replay:?', 'compose::what', 'constructor'])(
  'answers the stray control %s in private',
  async (customId) => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada');
    expect(await world.noteOf(ada.tap(await startRound(ada), { customId }))).toMatch(/anymore/);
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
  expect(JSON.stringify([world.discord.requests, world.logLines, files])).not.toMatch(
    /p ?l ?e ?t ?h ?o ?r ?a|too many of/i,
  );
});

it.skipIf(!POSTGRES)('carries on when PostgreSQL comes back', async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES, rough: true });
  const proxy = await startProxy(world.databaseUrl);
  onTestFinished(() => proxy.close());
  await world.restart({ DATABASE_URL: proxy.url });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  await proxy.cut();
  expect((await ada.tap(board, 'e')).note).toMatch(/can't get to my saved games/);
  await proxy.restore();
  expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 0]);
});

it.skipIf(!POSTGRES)('keeps the moves that another process stored in PostgreSQL meanwhile', async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  const database = await openDatabase(world.databaseUrl);
  onTestFinished(database.close);
  const { rounds } = createStore(database);
  const round = await rounds.inSlot(channelSlot(ada.channel.id));
  await rounds.save(round, withMove(round, { guess: 'e', playerId: ada.id, at: round.touchedAt }));
  expect(stateOf(await tapAll(ada, board, 'p'))).toEqual(['pa**', 1]);
});

it('goes on with a round after the shard count changes', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a');
  world.discord.gateway.sessionStartLimit.max_concurrency = 2;
  await world.restart({ SHARD_COUNT: '2' });
  expect(maskOf(await tapAll(ada, board, 'p'))).toBe('pa**');
});

describe('an interaction that seems late', () => {
  it('is dropped if Discord takes no answer: no strike, and no round without a board', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const [ada, bo] = [world.player('Ada'), world.player('Bo', { channel: 'other' })];
    const board = await playRound(ada, 'a');
    await Promise.allSettled([ada.late(5000).tap(board, 'e'), bo.late(120_000).command('hangman')]);
    await world.idle();
    expect(world.logLines.filter(({ msg }) => /came too late/.test(msg))).toHaveLength(2);
    expect([stateOf(await tapAll(ada, board, 'p')), (await bo.command('guess', { text: 'a' })).note]).toEqual([
      ['pa**', 0],
      expect.stringMatching(/No game here/),
    ]);
  });

  it.each([10 * MINUTE, -10 * MINUTE])('is told from one that is not, with the clock off by %i ms', (skew) => {
    const lateness = new Lateness();
    const madeAgo = (ms) => Date.now() - skew - ms;
    expect(lateness.seemsLate(madeAgo(50))).toBe(skew > 0);
    if (skew > 0) lateness.wasInTime(madeAgo(50));
    expect([100, 20, 5000, 100].map((ms) => lateness.seemsLate(madeAgo(ms)))).toEqual([false, false, true, false]);
  });

  it('is still checked after a slow one that was in time', () => {
    const lateness = new Lateness();
    lateness.wasInTime(Date.now() - 2400);
    expect([2400, 3100].map((ms) => lateness.seemsLate(Date.now() - ms))).toEqual([false, true]);
  });

  it('is played if Discord still takes an answer', async () => {
    const ada = (await startWorld({ words: ['palm'] })).player('Ada');
    const board = await startRound(ada);
    const { exchange } = await ada.late(2100).tap(board, 'a');
    expect([exchange.callback.type, maskOf(board)]).toEqual([6, '*a**']);
  });
});

describe('a reply with a file', () => {
  it('is deferred, so that a slow upload does not miss the three seconds', async () => {
    const world = await startWorld({ words: ['palm'] });
    world.discord.uploadMs = () => (world.discord.skipTime(3200), 0);
    expect((await world.player('Ada').command('privacy export')).message.files).toHaveLength(1);
  });

  it('is tried without the Attach Files permission', async () => {
    const world = await startWorld({ words: ['palm'] });
    expect((await world.player('Ada', { appPermissions: 0n }).command('privacy export')).message.files).toHaveLength(1);
  });
});

it('answers to the right eyes after a deferral, even where a follow-up needs its placeholder', async () => {
  const world = await startWorld({ words: ['palm'] });
  world.discord.followUpOutlivesPlaceholder = false;
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  await startRound(bo);
  await world.idle();
  const release = lockStore(world);
  const typed = ada.command('guess', { text: 'a' });
  await keepWaiting(world);
  await expect.poll(() => [...world.discord.unanswered].filter(({ callback }) => callback)).toHaveLength(1);
  expect(bo.screen).toHaveLength(1);
  release();
  await typed;
  await world.idle();
  expect(ada.screen.filter(({ deleted }) => !deleted).map(maskOf)).toEqual([undefined, '*a**']);
  expect(maskOf(bo.screen.at(-1))).toBe('*a**');
});

it.skipIf(!POSTGRES)('names a player who returns after another process has erased them from PostgreSQL', async () => {
  const world = await startWorld({ words: ['palm'], database: POSTGRES });
  const ada = world.player('Ada');
  await playRound(ada, 'palm');
  const database = await openDatabase(world.databaseUrl);
  onTestFinished(database.close);
  await createStore(database).personal.erasePerson(ada.id, world.now());
  await playRound(ada, 'palm');
  await world.restart();
  expect((await world.player('Bo').command('leaderboard')).text).toMatch(/🥇 \*\*Ada\*\* · 150 points/);
});
