import { describe, expect, it } from 'vitest';
import { maskOf, stateOf, statsOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE } from '../support/world.js';
import { censusOfToday, rowsOfToday } from './census.js';
import { recordsOf, upgradedWorld, WORD } from './fixture.js';

const DM = { dm: true };

const linesOf = ({ content, embeds }) =>
  [
    content,
    ...embeds.flatMap(({ title, description, fields = [] }) => [
      title,
      description,
      ...fields.map(({ name, value }) => `${name}: ${value}`),
    ]),
  ].flatMap((text) => text?.match(/.+/g) ?? []);

/** The results that were written since the upgrade. Those of the release must all stand as they were. */
async function newResults({ databaseUrl, before }) {
  const results = await rowsOfToday(databaseUrl, 'results');
  expect(results).toEqual(expect.arrayContaining(before.results));
  const old = new Set(before.results.map((row) => JSON.stringify(row)));
  expect(results.filter((row) => old.has(JSON.stringify(row)))).toHaveLength(old.size);
  return results.filter((row) => !old.has(JSON.stringify(row)));
}

const playedBy = async (player) => Number(await statsOf(player, 'Played'));
const totalsOf = (player) => statsOf(player, 'Played', 'Wins', 'Accuracy', 'Current streak', 'Points');

describe.each(DATABASES)('a released store on $name', (database) => {
  it('keeps every row, and shows the totals, settings and lists that the release showed', async () => {
    const world = await upgradedWorld(database);
    const { servers, ...rest } = world.before;
    for (const [name, rows] of Object.entries(world.before)) expect(rows, name).not.toEqual([]);
    expect(await censusOfToday(world.databaseUrl)).toEqual({ ...rest, servers: expect.arrayContaining(servers) });

    for (const answer of recordsOf(database, 'answer')) {
      const { owner, seat, command, options } = answer;
      const { message } = await world.player(owner, seat).command(command, options);
      const asked = JSON.stringify({ owner, seat, command, options });
      // A list now names its language too.
      const lines = linesOf(message).map((line) => line.replace(' in English,', ','));
      expect(lines, asked).toEqual(expect.arrayContaining(linesOf(answer)));
    }
  });

  it('lets each open round be won from its board, and pays it once', async () => {
    const world = await upgradedWorld(database);
    const rounds = [
      ['open together', 'Bo'],
      ['open solo', 'Ada'],
      ['open daily', 'Bo'],
      ['open evil', 'Ada'],
      ['open challenge', 'Bo'],
      ['open digits', 'Bo', '1820'],
      ['open doubted', 'Cy'],
      ['erased together', 'Cy'],
      ['open DM together', 'Ada'],
      ['open DM solo of Ada', 'Ada'],
      ['open DM solo of Bo', 'Bo'],
      ['open DM daily', 'Bo'],
      ['erased DM together', 'Eve'],
    ];
    const stillOpen = world.before.rounds.filter(({ status, race }) => status === 'open' && !race);
    expect(rounds.map(([name]) => world.posted(name).roundId).sort()).toEqual(stillOpen.map(({ id }) => id).sort());

    // In this round Ada found a letter before the upgrade, and so shares in the win.
    const due = [`${world.posted('open together').roundId} ${world.player('Ada').id}`];
    for (const [name, who, secret] of rounds) {
      const board = world.posted(name);
      const player = board.owner.neighbour(who);
      const [, strikes] = stateOf(board.message);
      await board.win(player, secret);
      expect(stateOf(board.message)[1], name).toBe(strikes);
      due.push(`${board.roundId} ${player.id}`);
    }
    const paid = await newResults(world);
    expect(paid.map(({ roundId, userId }) => `${roundId} ${userId}`).sort()).toEqual(due.sort());
  });

  it('adds new wins to the record that each person had in direct messages', async () => {
    const world = await upgradedWorld(database);
    const [ada, bo] = [world.player('Ada', DM), world.player('Bo', DM)];
    const [adas, bos] = [await playedBy(ada), await playedBy(bo)];
    await world.posted('open DM together').win();
    await world.posted('open DM solo of Ada').win();
    await world.posted('open DM daily').win();
    expect([await playedBy(ada), await playedBy(bo)]).toEqual([adas + 2, bos + 1]);
  });

  it('still allows one round to a place and one try at the same daily word', async () => {
    const world = await upgradedWorld(database);
    const commands = [
      ['open together', 'hangman'],
      ['open solo', 'hangman', { mode: 'solo' }],
      ['open daily', 'daily'],
      ['finished daily', 'daily'],
      ['open DM together', 'hangman'],
      ['open DM solo of Ada', 'hangman', { mode: 'solo' }],
      ['open DM solo of Bo', 'hangman', { mode: 'solo' }],
      ['open DM daily', 'daily'],
      ['finished DM daily', 'daily'],
    ];
    for (const [name, command, options] of commands) {
      const { message, owner } = world.posted(name);
      const state = stateOf(message);
      expect(stateOf((await owner.command(command, options)).message), name).toEqual(state);
    }
    for (const name of ['running match', 'running DM race']) {
      expect(titleOf((await world.posted(name).owner.command('hangman')).message), name).toMatch(/^Race/);
    }

    const cy = world.player('Cy');
    expect(maskOf(await tapAll(cy, (await cy.command('daily')).message, WORD))).toBe(WORD);
  });

  it('pays each racer of a running match once, and ranks them over both words', async () => {
    const world = await upgradedWorld(database);
    const match = world.posted('running match');
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => match.owner.neighbour(name));
    const [adas, bos] = [await totalsOf(ada), await playedBy(bo)];

    await world.posted('open racer').win();
    await tapAll(cy, (await match.tap('Join', cy)).message, WORD);
    await match.tap('Finish');
    await expect.poll(() => match.message.text).toMatch(/Ada\W* is the winner of the match/);
    expect(match.message.field('Top five')).toMatch(
      /Ada · 2 solved, 0 strikes.*\n.*Bo · 2 solved, 1 strike.*\n.*Cy · 1 solved/,
    );

    await match.tap('Finish');
    await world.restart();
    expect((await newResults(world)).map(({ userId }) => userId).sort()).toEqual([bo.id, cy.id].sort());
    expect([await totalsOf(ada), await playedBy(bo), await playedBy(cy)]).toEqual([adas, bos + 1, 1]);
  });

  it('closes the running races on time without a tap, and pays only those who were not paid', async () => {
    const world = await upgradedWorld(database);
    const [ada, bo, alone] = [world.player('Ada'), world.player('Bo'), world.player('Bo', DM)];
    const [adas, bos, own] = [await totalsOf(ada), await playedBy(bo), await playedBy(alone)];
    await world.posted('open DM racer').win();
    world.pass(3 * MINUTE);
    await world.restart();
    for (const name of ['running match', 'running DM race']) {
      await expect.poll(() => world.posted(name).message.text).toContain(`The word was **${WORD}**`);
    }

    const paid = Object.fromEntries((await newResults(world)).map(({ roundId, won }) => [roundId, Boolean(won)]));
    expect(paid).toEqual({
      [world.posted('open racer').roundId]: false,
      [world.posted('open DM racer').roundId]: true,
    });
    expect([await totalsOf(ada), await playedBy(bo), await playedBy(alone)]).toEqual([adas, bos + 1, own + 1]);
  });

  it('counts its wins toward badges, and their strikes', async () => {
    const world = await upgradedWorld(database);
    const { message } = await world.player('Ada').command('stats');
    const byStrikes = message.field('Strikes in won').match(/\d+$/gm).map(Number);
    expect(byStrikes.reduce((sum, wins) => sum + wins)).toBe(Number(message.field('Wins')));
    expect(message.field('Badges')).toMatch(/\*\*🌱.*\*\*🎯/);
  });

  it('pays nothing more for a race that was over', async () => {
    const world = await upgradedWorld(database);
    const cancelled = world.posted('cancelled racer');
    for (const key of 'pl') await cancelled.tap(key);
    expect(titleOf(cancelled.message)).toMatch(/cancelled/);
    for (const name of ['finished race', 'finished DM race', 'first word of the match']) {
      expect((await world.posted(name).tap('My board')).text, name).toMatch(/won/);
    }
    await world.discord.quiet();
    expect(await newResults(world)).toEqual([]);
  });

  it('expires its idle rounds, and erases a server 30 days after the bot was removed from it', async () => {
    const world = await upgradedWorld(database);
    const rows = (name) => rowsOfToday(world.databaseUrl, name);
    const places = async () => new Set((await rows('standings')).map(({ place }) => place));
    const all = await places();

    // The removal was ten days before the upgrade.
    world.pass(20 * DAY - HOUR);
    await world.restart();
    await expect.poll(async () => (await rows('rounds')).filter(({ status }) => status === 'open')).toEqual([]);
    await world.discord.quiet();
    expect(await places()).toEqual(all);

    world.pass(2 * HOUR);
    await world.restart();
    const kept = new Set(['dm', ...[...world.discord.servers].map(({ id }) => id)]);
    expect(all.size).toBe(kept.size + 1);
    await expect.poll(places).toEqual(kept);
  });
});
