import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readStore } from '../../bench/soak/stored.js';
import { callOff, erase, labelsOf, openBoard, statsOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { MINUTE, REST, startWorld } from '../support/world.js';

const newWorld = (more) =>
  startWorld({ words: ['palm'], prepare: ({ discord }) => discord.allowUserInstall(), ...more });

/** The first of the names is the host. */
async function lobby(world, names, seat) {
  const players = names.map((name) => world.player(name, seat));
  const { message: card } = await players[0].command('tournament');
  for (const player of players) await player.tap(card, 'Join');
  return { players, card, play: async (player, keys) => tapAll(player, await openBoard(player, card), keys) };
}

it('seeds by rating, gives the best a bye, hides the word, and counts the title', async () => {
  const world = await newWorld();
  const {
    players: [ada, bo, cy],
    card,
    play,
  } = await lobby(world, ['Ada', 'Bo', 'Cy']);
  const duel = (await cy.command('duel', { member: ada, rounds: 1 })).message;
  await tapAll(ada, await openBoard(ada, duel, 'Accept'), 'epalm');
  await tapAll(cy, await openBoard(cy, duel), 'palm');
  await world.idle();
  expect(duel.text).toMatch(/wins/);

  expect((await bo.tap(card, 'Start')).note).toMatch(/Only the host/);
  await ada.tap(card, 'Start');
  expect([card.field('Semifinals'), card.field('Straight')]).toEqual(['Bo – Ada', 'Cy']);
  expect((await cy.tap(card, 'My board')).note).toMatch(/straight through to the next round/);
  const lost = await play(bo, 'bcdefg');
  expect(lost.text + card.text).not.toMatch(/palm/);
  await play(ada, 'palm');
  await world.idle();
  expect(card.field('Semifinals')).toBe('~~Bo~~ – **Ada**');
  expect((await ada.tap(card, 'My board')).note).toMatch(/next word starts <t:/);
  await ada.tap(card, 'Next');
  expect((await bo.tap(card, 'My board')).note).toMatch(/You're out/);
  // The clock stands still, so this is a tie.
  for (const player of [ada, cy]) await play(player, 'palm');
  await world.idle();
  expect(card.text).toMatch(/\*\*Cy\*\* wins/);
  expect([await statsOf(cy, 'Titles'), await statsOf(ada, 'Titles')]).toEqual([['1'], ['0']]);
});

it('needs three, lets people leave, and goes on by itself without its host', async () => {
  const world = await newWorld();
  const {
    players: [ada, bo, cy],
    card,
    play,
  } = await lobby(world, ['Ada', 'Bo', 'Cy']);
  await ada.tap(card, 'Leave');
  expect((await ada.tap(card, 'Start')).note).toMatch(/at least 3/);
  await world.player('Di').tap(card, 'Join');
  await erase(ada);
  await world.pass(30 * MINUTE);
  expect(card.field('Semifinals')).toBe('Cy – Di');
  await play(cy, 'palm');
  await world.pass(3 * MINUTE);
  await world.pass(MINUTE);
  expect(labelsOf(card)).not.toContain('Next');
  await play(bo, 'palm');
  await play(cy, 'epalm');
  await world.idle();
  expect(card.text).toMatch(/\*\*Bo\*\* wins/);
});

it('is cancelled by a moderator with no title and no rating', async () => {
  const world = await newWorld();
  const {
    players: [ada, bo, cy],
    card,
    play,
  } = await lobby(world, ['Ada', 'Bo', 'Cy']);
  await ada.tap(card, 'Start');
  await play(bo, 'palm');
  await play(cy, 'epalm');
  await world.idle();
  expect(labelsOf(card)).toContain('Next');
  expect((await ada.tap(card, 'Cancel')).note).toMatch(/moderator/);
  const mod = world.player('Mod', { moderator: true });
  expect(await world.noteOf(mod.tap(card, 'Cancel'))).toMatch(/Cancel it for everyone\?/);
  expect(titleOf(card)).toBe('Tournament');
  await callOff(mod, card);
  expect([titleOf(card), await statsOf(bo, 'Rating', 'Wins')]).toEqual(['Tournament: canceled', [undefined, '1']]);
});

it('rates the loss of a finalist who stays away, and takes a title from someone who is unranked', async () => {
  const world = await newWorld();
  const {
    players: [ada, bo, cy],
    card,
    play,
  } = await lobby(world, ['Ada', 'Bo', 'Cy']);
  await ada.tap(card, 'Start');
  await play(bo, 'palm');
  await play(cy, 'epalm');
  await world.pass(MINUTE);
  await play(ada, 'palm');
  await world.pass(3 * MINUTE);
  expect(card.field('Rating')).toMatch(/Ada \*\*10\d\d\*\* \(\+\d+\)\nBo \*\*99\d/);
  const mod = world.player('Mod', { moderator: true });
  const { message: question } = await mod.command('settings unrank', { member: ada });
  await mod.tap(question, question.controls[0]);
  expect(await statsOf(ada, 'Titles')).toEqual(['0']);
});

it('shows a lobby that began out of reach as begun, at any tap', async () => {
  const world = await newWorld();
  const { players, card } = await lobby(world, ['Ada', 'Bo', 'Cy'], { group: 'Club' });
  await world.pass(30 * MINUTE);
  await players[1].tap(card, 'Join');
  expect(labelsOf(card)).toEqual(['My board']);
});

it('holds 64 who join at once with the longest names, and turns the next away', async () => {
  const world = await newWorld();
  const players = Array.from({ length: 65 }, (_, n) => world.player(`${'*_'.repeat(14)}${n}`, { group: 'Club' }));
  const { message: card } = await players[0].command('tournament');
  await Promise.all(players.slice(0, 64).map((player) => player.tap(card, 'Join')));
  expect(await world.noteOf(players[64].tap(card, 'Join'))).toMatch(/full, with 64/);
  await players[0].tap(card, 'Start');
  expect(card.text.match(/ – /g)).toHaveLength(32);
});

const SLOW = { tags: 'slow', timeout: 180_000 };

describe.each(DATABASES)('on $name', (database) => {
  const turn = fc.record({
    keys: fc.constantFrom(null, '', 'p', 'palm', 'palm', 'epalm', 'bcdefg'),
    restart: fc.nat(11),
  });
  const event = fc.record({ size: fc.integer({ min: 3, max: 9 }), turns: fc.infiniteStream(turn) });

  it('any bracket, with any no-shows and restarts, ends with each result paid once', SLOW, async () => {
    const world = await newWorld({ database });
    let events = 0;
    const property = fc.asyncProperty(event, async ({ size, turns }) => {
      const names = Array.from({ length: size }, (_, n) => `P${n}`);
      const { players, card } = await lobby(world, names, { server: `Server ${events++}` });
      const played = new Map(players.map(({ id }) => [id, 0]));
      for (let stage = 0; !/over/.test(titleOf(card)); stage++) {
        expect(stage).toBeLessThan(4);
        await players[0].tap(card, stage === 0 ? 'Start' : 'Next');
        const seen = card.snapshot();
        for (const player of players) {
          const { keys, restart } = turns.next().value;
          if (restart === 11) await world.restart();
          const board = keys === null ? undefined : (await player.tap(card, 'My board', seen)).message;
          if (!board?.private || !board.embeds.length || !keys) continue;
          await tapAll(player, board, keys);
          played.set(player.id, played.get(player.id) + 1);
        }
        // The stage may have closed, and then the next one only waits for its host.
        await world.idle();
        if (!/over/.test(titleOf(card)) && !labelsOf(card).includes('Next')) await world.pass(3 * MINUTE);
        expect(labelsOf(card).join()).toMatch(/Next|again/);
      }

      const stored = await readStore(world.databaseUrl);
      const here = (table, id) =>
        stored[table].filter(({ placeId, userId }) => placeId === players[0].server.id && userId === id);
      const seats = players.flatMap(({ id }) => here('seats', id));
      const winners = seats.filter(({ isWinner }) => isWinner);
      expect(winners).toHaveLength(/wins/.test(card.text) ? 1 : 0);
      for (const { userId, number, lostTo } of seats) {
        const pairings = seats.filter((other) => other.lostTo === number).length + Number(lostTo !== null);
        expect([
          here('results', userId).length,
          here('standings', userId).find(({ period }) => period === 'all')?.played ?? 0,
          here('ratings', userId)[0]?.games ?? 0,
        ]).toEqual([played.get(userId), played.get(userId), pairings * winners.length]);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 6, endOnFailure: true });
  });
});

it('lets any player start a lobby whose host has erased their data', async () => {
  const world = await newWorld();
  const { players, card } = await lobby(world, ['Ada', 'Bo', 'Cy', 'Di'], { group: 'Club' });
  await erase(players[0]);
  await players[1].tap(card, 'Start');
  expect(labelsOf(card)).toContain('My board');
});

it('keeps its words when its list is removed', async () => {
  const world = await newWorld();
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name, { moderator: name === 'Ada' }));
  await ada.command('settings words', { name: 'ours', file: { name: 'a.txt', bytes: 'otter' } });
  const { message: card } = await ada.command('tournament', { category: 'ours' });
  for (const player of [ada, bo, cy]) await player.tap(card, 'Join');
  await ada.tap(card, 'Start');
  await ada.tap((await ada.command('settings remove', { name: 'ours' })).message, /^Yes/);
  await tapAll(bo, await openBoard(bo, card), 'oter');
  await tapAll(cy, await openBoard(cy, card), 'aoter');
  await world.idle();
  expect(labelsOf(card)).toContain('Next');
  await ada.tap(card, 'Next');
  expect(card.text).toContain('**5 letters**');
});

it.each([{}, { group: 'Friends' }])('pings those who have to play, once for each word, in %o', async (seat) => {
  const world = await newWorld();
  const { players, card, play } = await lobby(world, ['Ada', 'Bo', 'Cy'], seat);
  const [ada, bo, cy] = players;
  const calls = () => ada.screen.filter(({ pings }) => pings.length > 0);
  // In a group, only a recent tap lets the bot speak.
  await (seat.group ? ada.tap(card, 'Start') : world.pass(30 * MINUTE));
  await world.pass(REST);
  expect(calls().map(({ pings }) => pings)).toEqual([[bo.id, cy.id]]);
  await tapAll(bo, await openBoard(bo, calls()[0]), 'palm');
  const lost = await play(cy, 'bcdefg');
  await world.pass(MINUTE + REST);
  expect(lost.text).toMatch(/You're out of the tournament/);
  await world.restart();
  expect(calls().map(({ pings }) => pings)).toEqual([
    [bo.id, cy.id],
    [ada.id, bo.id],
  ]);
});

it('counts the players of a level, ticks only solvers, and tells like names apart', async () => {
  const world = await newWorld();
  const names = ['Alexandrina Jones', 'Alexandrina Smith', 'Twin', 'Di', 'Ed'];
  const { players, card, play } = await lobby(world, names);
  players[3].rename('Twin');
  await players[0].tap(card, 'Start');
  await play(players[3], 'bcdefg');
  await world.pass(REST);
  expect([card.field('Round of 5'), card.field('Straight')]).toEqual([
    'Twin (4) ✗ – Ed',
    'Alexan…Jones, Alexan…Smith, Twin (3)',
  ]);
});
