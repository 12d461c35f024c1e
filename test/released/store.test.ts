import { describe, expect, it } from 'vitest';
import { idFor } from '../../src/sandbox/discord/ids.js';
import { openDatabase } from '../../src/store/database/open.js';
import { runSql } from '../database/fixtures.js';
import { endOf, stateOf, statsOf, tapAll, titleOf, wordOf } from '../support/boards.js';
import { DAY, HOUR, MINUTE, SECOND } from '../support/world.js';
import { asMigrated, censusOfRelease, censusOfToday } from './census.js';
import { FIXTURES, recordsOf, releasedStore, upgradedWorld, WORD } from './fixture.js';

const DM = { dm: true };
const WON_IN_GERMAN = /gewonnen/i;

/** The message, who wins it, and where they are not the usual ones, its secret and its title once it is won. */
const OPEN_SINCE_2 = [
  ['open addressed', 'Bo'],
  ['open with a letter', 'Bo'],
  ['open with a meaning', 'Bo'],
  ['open beside a solo', 'Flo'],
  ['open solo beside it', 'Flo'],
  ['open in a group', 'Ada'],
  ['open without the bot', 'Ada'],
  ['open phrase', 'Mia', 'diestrasse', WON_IN_GERMAN],
  ['open practice', 'Di', 'derhund', WON_IN_GERMAN],
];

/** Format 1 did not name a list's language, so that is left out where it is English. Nor could a command be tapped. */
const linesOf = ({ content, embeds }) =>
  [
    content,
    ...embeds.flatMap(({ title, description, fields = [] }) => [
      title,
      description,
      ...fields.map(({ name, value }) => `${name}: ${value}`),
    ]),
  ].flatMap(
    (text) =>
      text
        ?.replaceAll(' in English,', ',')
        .replace(/<(\/[^:]+):\d+>/g, '`$1`')
        .replace(/ Get started with `.*`!/, '')
        .match(/.+/g) ?? [],
  );

/** A line of a release as it is worded today. Only held badges are listed now, and a missing rating is left out. */
const reworded = (line) =>
  line
    .replace(/your rank is \*\*/, "you're **#")
    .replace(/you have no rank here yet\./, "you're not on here yet.")
    .replace(/^Nobody is here yet(.*)\.$/, "Nobody's here yet$1!")
    .replace(/A rating with \? rests on (fewer than \d+ games)/, 'A ? means $1 so far')
    .replace(/(?<=^Badges \(.+\): ).*/, (all) =>
      Array.from(all.matchAll(/\*\*(.+?)\*\*/g), ([, held]) => held).join(' · '),
    )
    .replace(/^Your play in all.*/, 'From everywhere you play. Streaks are your longest in any one server or chat.')
    .replace('win a ranked round', 'win a round')
    .replace('without a miss or a hint', 'with no strikes and no hint')
    .replace('come first on a word', 'finish a word first')
    .replace(', earns rank', ', counts on the leaderboard')
    .replace(', earns no rank', ', just for fun')
    .replace('days running', 'days in a row')
    .replace(/^(Rating: —|Badges \(0.*|🔒.*)$/, '');

/** The lines behind Details, in the form of the fields that they were. */
async function detailsOf(player, stats) {
  const { message } = await player.tap(stats, 'Details');
  return linesOf(message).map((line) => line.replace(/ · \*\*(.+)\*\*$/, ': $1'));
}

/** The settings are worded anew, so a line of theirs is known by its values: numbers, names, mentions and choices. */
const valuesIn = (line) =>
  `${line.match(/`.*?`|<.*?>|\|\|.*?\|\||[\d:]{2,}|\d|English|easy|(?<!no )turns(?! off)|balloons|gallows|pictures|text|everyone/g)?.sort()}`;

const playedBy = async (player) => Number(await statsOf(player, 'Played'));
const totalsOf = (player) => statsOf(player, 'Played', 'Wins', 'Accuracy', 'Current streak', 'Points');

const isServer = (placeId) => /^\d+$/.test(placeId);

/** Ada had solved the running match's word before the upgrade, when her totals were these. */
async function expectAdaPaidOnce(world, totals) {
  const now = await totalsOf(world.player('Ada'));
  expect(now.slice(0, 2).map(Number)).toEqual(totals.slice(0, 2).map((count) => Number(count) + 1));
}

/** Format 1 had paid Ada on solving the running match's word. Closed with nobody else in it, that word pays her the same. */
async function paysAnEarlyRacerAgain(world) {
  await runSql(world.databaseUrl, `DELETE FROM "Round" WHERE "id" = '${world.posted('open racer').roundId}'`);
  await world.posted('running match').tap('Finish');
  expect(await world.rows('standings')).toEqual(world.before.standings);
  const anyTime = (row) => ({ ...row, at: expect.anything() });
  expect(await world.rows('results')).toEqual(expect.arrayContaining(world.before.results.map(anyTime)));
  expect(await world.rows('results')).toHaveLength(world.before.results.length);
}

async function repeatsAnswers(world, fixture) {
  for (const answer of recordsOf(fixture, 'answer')) {
    const { owner, seat, command, options } = answer;
    const player = world.player(owner, seat);
    const { message } = await player.command(command, options);
    const shown = [...linesOf(message), ...(command === 'stats' ? await detailsOf(player, message) : [])];
    const asked = JSON.stringify({ owner, seat, command, options });
    const released = linesOf(answer).map(reworded).filter(Boolean);
    const read = (lines) => (command === 'settings show' ? lines.map(valuesIn) : lines);
    expect(read(shown), asked).toEqual(expect.arrayContaining(read(released)));
  }
}

async function countsWinsTowardBadges(world) {
  const [bars, allWins, badges] = await statsOf(world.player('Ada'), 'Strikes in won', 'Wins', 'Badges');
  const byStrikes = bars.match(/\d+$/gm).map(Number);
  expect(byStrikes.reduce((sum, wins) => sum + wins)).toBe(Number(allWins));
  expect(badges).toMatch(/🌱.*🎯/);
}

async function paysNothingForRacesThatWereOver(world) {
  const cancelled = world.posted('cancelled racer');
  // Only format 1 left the keys on the board of a cancelled race.
  if (world.format === 1) {
    for (const key of 'pl') await cancelled.tap(key);
    expect(titleOf(cancelled.message)).toMatch(/canceled/);
  }
  for (const name of ['finished race', 'finished DM race', 'first word of the match']) {
    expect((await world.posted(name).tap('My board')).text, name).toMatch(/won/);
  }
  expect(await world.newResults()).toEqual([]);
}

async function allowsNoSecondRound(world) {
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
    const { message: shown } = await owner.command(command, options);
    expect(name.startsWith('finished') ? await endOf(owner, shown) : stateOf(shown), name).toEqual(state);
  }
  for (const name of ['running match', 'running DM race']) {
    expect(titleOf((await world.posted(name).owner.command('hangman')).message), name).toMatch(/^Race/);
  }

  const cy = world.player('Cy');
  expect(wordOf(await tapAll(cy, (await cy.command('daily')).message, WORD))).toBe(WORD);
}

async function closesRacesOnTime(world) {
  const [ada, bo, alone] = [world.player('Ada'), world.player('Bo'), world.player('Bo', DM)];
  const [adas, bos, own] = [await totalsOf(ada), await playedBy(bo), await playedBy(alone)];
  await world.posted('open DM racer').win();
  await world.sleepFor(3 * MINUTE);
  await world.pass(SECOND);
  for (const name of ['running match', 'running DM race']) {
    await expect.poll(() => wordOf(world.posted(name).message)).toBe(WORD);
  }

  // Contests that closed in other servers have tests of their own.
  const elsewhere = ({ placeId }) => isServer(placeId) && placeId !== ada.server.id;
  const results = (await world.newResults()).filter((result) => !elsewhere(result));
  expect(Object.fromEntries(results.map(({ roundId, won }) => [roundId, Boolean(won)]))).toEqual({
    [world.posted('open DM racer').roundId]: true,
    [`${world.posted('running match').roundId}.${ada.id}`]: true,
  });
  // Bo had not finished the match's word, and the bot was off when it ran out.
  expect([await playedBy(bo), await playedBy(alone)]).toEqual([bos, own + 1]);
  await expectAdaPaidOnce(world, adas);
}

async function expiresAndErases(world) {
  const places = async () => new Set((await world.rows('standings')).map(({ placeId }) => placeId));
  const all = await places();

  // The removal was ten days before the upgrade.
  await world.sleepFor(20 * DAY - HOUR);
  // The words of duels and tournaments get their time again.
  await world.pass(10 * MINUTE);
  await expect.poll(async () => (await world.rows('rounds')).filter(({ status }) => status === 'open')).toEqual([]);
  expect(await places()).toEqual(all);

  await world.sleepFor(2 * HOUR);
  expect(all.delete(idFor('server', 'Gone'))).toBe(true);
  await expect.poll(places).toEqual(all);
}

// A start takes time, so checks that do not disturb one another share a world.
describe.each(FIXTURES)('a store of $name', (fixture) => {
  it('keeps every row through the migrations', async () => {
    const url = await releasedStore(fixture);
    const before = await censusOfRelease(fixture.format, url);
    for (const [name, rows] of Object.entries(before)) expect(rows, name).not.toEqual([]);
    await (await openDatabase(url)).close();
    expect(await censusOfToday(fixture.format, url)).toEqual(asMigrated(fixture.format, before));
  });

  it('lets no game be played or paid a second time', async () => {
    const world = await upgradedWorld(fixture);
    await paysNothingForRacesThatWereOver(world);
    await allowsNoSecondRound(world);
  });

  it('shows what the release showed', async () => {
    const world = await upgradedWorld(fixture);
    if (fixture.format === 1) await paysAnEarlyRacerAgain(world);
    await repeatsAnswers(world, fixture);
    await countsWinsTowardBadges(world);
  });

  it('lets each open round be won from its board, and pays it once', async () => {
    const world = await upgradedWorld(fixture);
    const [ada, bo] = [world.player('Ada', DM), world.player('Bo', DM)];
    const [adas, bos] = [await playedBy(ada), await playedBy(bo)];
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
      ...(world.format === 1 ? [['erased DM together', 'Eve']] : OPEN_SINCE_2),
    ];
    const stillOpen = world.before.rounds.filter(
      ({ status, stageId, mode }) => status === 'open' && !stageId && mode !== 'vote',
    );
    expect(rounds.map(([name]) => world.posted(name).roundId).sort()).toEqual(stillOpen.map(({ id }) => id).sort());

    // In this round Ada found a letter before the upgrade, and so shares in the win.
    const due = [`${world.posted('open together').roundId} ${world.player('Ada').id}`];
    for (const [name, who, secret, won] of rounds) {
      const board = world.posted(name);
      const player = board.owner.neighbour(who);
      const strikes = Number(/^(\d+)\/\d+$/m.exec(board.message.text)[1]);
      await board.win(player, secret, won);
      const [result] = await runSql(
        world.databaseUrl,
        `SELECT "strikes" FROM "Result" WHERE "roundId" = '${board.roundId}'`,
      );
      expect(Number(result.strikes), name).toBe(strikes);
      due.push(`${board.roundId} ${player.id}`);
    }
    const paid = await world.newResults();
    expect(paid.map(({ roundId, userId }) => `${roundId} ${userId}`).sort()).toEqual(due.sort());
    // Each person's wins in direct messages add to the record that they had there.
    expect([await playedBy(ada), await playedBy(bo)]).toEqual([adas + 2, bos + 2]);
  });

  it('pays each racer of a running match once, and ranks them over both words', async () => {
    const world = await upgradedWorld(fixture);
    const match = world.posted('running match');
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => match.owner.neighbour(name));
    const [adas, bos] = [await totalsOf(ada), await playedBy(bo)];

    await world.posted('open racer').win();
    await tapAll(cy, (await match.tap('Join', cy)).message, WORD);
    await match.tap('Finish');
    await expect.poll(() => match.message.text).toMatch(/Ada\W* wins the match/);
    expect(match.message.field('Match leaders')).toMatch(
      /Ada · 2 solved, 0 strikes.*\n.*Bo · 2 solved, 1 strike.*\n.*Cy · 1 solved/,
    );

    await match.tap('Finish');
    await world.restart();
    const paid = [ada, bo, cy];
    expect((await world.newResults()).map(({ userId }) => userId).sort()).toEqual(paid.map(({ id }) => id).sort());
    expect([await playedBy(bo), await playedBy(cy)]).toEqual([bos + 1, 1]);
    await expectAdaPaidOnce(world, adas);
  });

  it('closes its races on time, expires its idle rounds, and erases a server 30 days after the bot left', async () => {
    const world = await upgradedWorld(fixture);
    await closesRacesOnTime(world);
    await expiresAndErases(world);
  });
});

describe.each(FIXTURES.filter(({ format }) => format === 1))('results of $name', (fixture) => {
  /** The points are those that format 1 paid: worth × (found / letters, halved for a loss, less 5% a miss). */
  it.each([
    ['letters alone', { moves: 'p l s e t h o r a' }, { hits: 3, misses: 1, points: 65 }, 3],
    ['the whole word', { moves: 'p l plethora' }, { hits: 1, misses: 0, points: 150 }, 6],
    ['letters before the whole word', { moves: 'p l plethora' }, { hits: 2, misses: 0, points: 50 }, 2],
    [
      'a repeated letter, a hint and 12 strikes',
      { moves: 'z x e elephant', hinted: true, strikes: 12 },
      { hits: 2, misses: 2, points: 45 },
      7,
    ],
    ['the least points', { moves: 'z x q p plethora' }, { hits: 1, misses: 3, points: 1 }, 1],
    ['a loss', { moves: 'p z x q j k zzzzzzzz', status: 'lost' }, { hits: 1, misses: 6, points: 1 }, 1],
  ])('get the letters that were found: %s', async (_name, round, { hits, misses, points }, found) => {
    const url = await releasedStore(fixture);
    const [{ id }] = await runSql(url, `SELECT "id" FROM "Round" WHERE "mode" = 'daily' AND "status" = 'won' LIMIT 1`);
    const { moves, hinted = false, strikes = 6, status = 'won' } = round;
    const stored = moves.replace(/\w+/g, '$&,,1804593618000');
    await runSql(
      url,
      `UPDATE "Round" SET "moves" = '${stored}', "hinted" = ${hinted}, "maxStrikes" = ${strikes},
      "status" = '${status}' WHERE "id" = '${id}'`,
    );
    await runSql(
      url,
      `UPDATE "Result" SET "hits" = ${hits}, "misses" = ${misses}, "points" = ${points} WHERE "roundId" = '${id}'`,
    );
    await (await openDatabase(url)).close();
    expect(await runSql(url, `SELECT "found" FROM "Result" WHERE "roundId" = '${id}'`)).toEqual([{ found }]);
    const hinterOf = `SELECT "hinterId", "starterId" FROM "Round" WHERE "id" = '${id}'`;
    const [{ hinterId, starterId }] = await runSql(url, hinterOf);
    expect(hinterId).toBe(hinted ? starterId : null);
  });
});
