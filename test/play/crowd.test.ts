import { describe, expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import {
  endOf,
  giveUp,
  labelsOf,
  maskOf,
  playRound,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { SECOND, startWorld } from '../support/world.js';

const crowd = (world, size) => Array.from({ length: size }, (_, n) => world.player(`Player ${n}`));
const fullBoards = (player) => player.screen.filter((message) => !message.private && labelsOf(message).length > 0);

function jumble(world) {
  const trips = [380, 40, 300, 10, 240, 120, 340, 20, 180, 80, 280, 30];
  let n = 0;
  world.discord.latencyMs = () => trips[n++ % trips.length];
}

describe.each(DATABASES)('people acting at once on $name', (database) => {
  it('all count, and the board ends on the newest state', async () => {
    const world = await startWorld({ words: ['uncopyrightable'], database });
    const board = await startRound(world.player('Ada'));
    jumble(world);
    await Promise.all(crowd(world, 12).map((player, n) => player.tap(board, 'uncopyrighta'[n])));
    await world.idle();
    expect(stateOf(board)).toEqual(['uncopyrighta***', 0]);
  });

  it('leave one full board, with the newest state, when they type', async () => {
    const world = await startWorld({ words: ['uncopyrightable'], database });
    const ada = world.player('Ada');
    await startRound(ada);
    jumble(world);
    await Promise.all(crowd(world, 12).map((player, n) => player.command('guess', { text: 'uncopyrighta'[n] })));
    await world.idle();
    expect(fullBoards(ada).map(maskOf)).toEqual(['uncopyrighta***']);
    expect(fullBoards(ada)[0]).toBe(ada.screen.at(-1));
  });

  it('make one strike of one letter, and one win of two winning taps', async () => {
    const world = await startWorld({ words: ['palm'], database });
    const players = crowd(world, 5);
    const board = await startRound(players[0]);
    await Promise.all(players.map((player) => player.tap(board, 'e')));
    expect(stateOf(await tapAll(players[0], board, 'pal'))).toEqual(['pal*', 1]);
    await Promise.all([0, 0].map((n) => players[n].tap(board, 'm')));
    expect(await statsOf(players[0], 'Played', 'Wins')).toEqual(['1', '1']);
  });

  it('start one round, and draw one daily word', async () => {
    const world = await startWorld({ database });
    const players = crowd(world, 5);
    const boards = await Promise.all(players.map(async (player) => (await startRound(player)).controls[0].customId));
    expect(new Set(boards).size).toBe(1);
    const dailies = await Promise.all(players.map(async (player) => (await player.command('daily')).message));
    await Promise.all(players.map((player, n) => giveUp(player, dailies[n])));
    expect([...new Set(dailies.map(wordOf))]).toEqual([expect.any(String)]);
  });

  it('count once when Discord delivers each event twice', async () => {
    const world = await startWorld({ words: ['palm'], database });
    world.discord.gateway.copies = 2;
    const ada = world.player('Ada');
    await playRound(ada, 'epalm');
    await world.idle();
    expect([ada.screen.length, await statsOf(ada, 'Played', 'Accuracy')]).toEqual([1, ['1', '80%']]);
  });

  it('cannot pass the daily cap by finishing many rounds together', async () => {
    const world = await startWorld({ words: ['ab | hard'], database });
    const seats = Array.from({ length: 12 }, (_, n) => world.player('Ada', { channel: `room-${n}` }));
    const boards = await Promise.all(seats.map((seat) => playRound(seat, 'a')));
    await Promise.all(seats.map((seat, n) => seat.tap(boards[n], 'b')));
    expect(await statsOf(seats[0], 'Wins', 'Points')).toEqual(['12', '1,500']);
  });
});

it("keeps a finished round's board away from the next round", async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await startRound(ada);
  const seen = old.snapshot();
  await tapAll(ada, old, 'palm');
  const next = await startRound(ada);
  expect(await world.noteOf(ada.tap(old, 'e', seen))).toMatch(/already over/);
  expect(stateOf(await tapAll(ada, next, 'a'))).toEqual(['*a**', 0]);
});

it('keeps an old board working, and the new one in step, if it could not be shrunk', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await startRound(ada);
  world.discord.intercept = ({ method }) => (method === 'PATCH' ? faults.forbidden : undefined);
  const board = await startRound(ada);
  await world.idle();
  world.discord.intercept = undefined;
  expect(maskOf(await tapAll(ada, old, 'a'))).toBe('*a**');
  await world.idle();
  expect(maskOf(board)).toBe('*a**');
});

it('shrinks a board that was posted before a restart', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await startRound(ada);
  await world.restart();
  await ada.command('guess', { text: 'a' });
  await world.idle();
  expect([old.text, labelsOf(old)]).toEqual(['-# The board has moved down.', []]);
});

it('holds a right guess just like a wrong one after a strike in a crowd', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo, cy] = crowd(world, 3);
  const board = await tapAll(bo, await playRound(ada, 'p'), 'b');
  const [right, wrong] = [await cy.tap(board, 'a'), await cy.tap(board, 'e')];
  expect([right.note, ...stateOf(board)]).toEqual([wrong.note, 'p***', 1]);
  expect(right.note).toMatch(/Try again in/);
  await world.pass(2 * SECOND);
  expect(maskOf(await tapAll(cy, board, 'a'))).toBe('pa**');
});

it('lets nobody throw a round that another is playing, and takes turns where a manager says so', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada', { moderator: true }), world.player('Bo')];
  const board = await tapAll(bo, await startRound(ada), 'bcd');
  expect((await bo.tap(board, 'e')).note).toMatch(/half of the strikes.*<t:\d+:R>/);
  await ada.command('settings game', { turns: true });
  await world.pass(2 * SECOND);
  await world.player('Cy').tap(board, 'm');
  await ada.tap(board, 'p');
  expect((await ada.tap(board, 'a')).note).toMatch(/take turns/);
  await world.pass(30 * SECOND);
  expect(await endOf(ada, await tapAll(ada, board, 'al'))).toEqual(['palm', 3]);
});

it('counts a late tap on a shrunk board, and shrinks it again', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await startRound(ada);
  const seen = old.snapshot();
  await ada.command('guess', { text: 'a' });
  await world.idle();
  await ada.tap(old, 'p', seen);
  await world.idle();
  expect(fullBoards(ada).map(maskOf)).toEqual(['pa**']);
  expect(labelsOf(old)).toEqual([]);
});

it('keeps the winner named after a late tap, and posts one board for many taps on Play again', async () => {
  const world = await startWorld({ words: ['palm'] });
  const players = crowd(world, 4);
  const board = await playRound(players[1], 'pal');
  const seen = board.snapshot();
  for (const player of players) await player.tap(board, 'm', seen);
  expect(board.text).toContain('**Player 0** got it!');
  const replies = await Promise.all(players.map((player) => player.tap(board, 'Play again')));
  expect(replies.filter((reply) => !reply.private)).toHaveLength(1);
});
