import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it, onTestFinished } from 'vitest';
import { writeReports } from '../../src/cli/reports.js';
import { FEEDBACK_LIMITS } from '../../src/rules/feedback.js';
import { erase, giveUp, labelsOf, openBoard, playRound, startRound, tapAll } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

const PALM = ['palm | easy | plants | a fish'];

async function server(options) {
  const world = await startWorld({ words: PALM, ...options });
  const [ada, bo, cy] = [world.player('Ada', { moderator: true }), world.player('Bo'), world.player('Cy')];
  const add = async (player, word, meaning, list = 'unit') =>
    (await player.command('addword', { list, word, ...(meaning && { meaning }) })).note;
  const listed = async (name = 'unit') =>
    String((await ada.command('settings lists', { name })).message.files[0].bytes)
      .split('\n')
      .filter((line) => line && !line.startsWith('#'))
      .map((line) => line.replace(' |  |  | ', ': '));
  const review = async () => (await ada.command('settings review')).message;
  return { world, ada, bo, cy, add, listed, review };
}

const openReport = async (player, board) => player.tap((await player.tap(board, 'More')).message, 'Report word');
const report = async (player, board, comment) => (await player.fill(await openReport(player, board), comment)).note;
const exported = async (player) => JSON.parse((await player.command('privacy export')).message.files[0].bytes).feedback;

describe('/addword', () => {
  it('changes a list at once for a manager, who can take a word out, and loses no meaning unsaid', async () => {
    const { ada, add, listed } = await server();
    expect(await add(ada, 'otter', 'it swims', 'Lección')).toMatch(/Started the list `lección`/);
    await Promise.all([add(ada, 'Pine marten', 'a | b', 'LECCION'), add(ada, 'heron', '', 'leccion')]);
    expect(await add(ada, 'otter', '', 'leccion')).toMatch(/already has/);
    expect(await add(ada, 'otter', 'it dives', 'leccion')).toMatch(/Updated[^]*it swims/);
    expect(await add(ada, 'кот', '', 'leccion')).toMatch(/English keypad/);
    expect(await add(ada, 'fern', '', 'Plants')).toMatch(/my own topics/);
    expect(await add(ada, 'fern', '', '@everyone')).toMatch(/name/);
    expect((await listed('lección')).sort()).toEqual(['Pine marten: a | b', 'heron', 'otter: it dives']);

    const suggested = await ada.autocomplete('settings removeword', { list: 'leccion', word: 'MART' });
    expect(suggested.map(({ value }) => value)).toEqual(['Pine marten']);
    const remove = async (word) => (await ada.command('settings removeword', { list: 'leccion', word })).note;
    expect(await remove('OTTER')).toMatch(/Took[^]*it dives/);
    expect(await remove('otter')).toMatch(/isn't in that list/);
    const long = `${'a_'.repeat(495)} the end`;
    await add(ada, 'Pine marten', long, 'leccion');
    expect(await remove('pine marten')).toContain(long);
    expect(await remove('heron')).toMatch(/last word/);
    expect(await listed('lección')).toEqual(['heron']);
  });

  it("keeps a member's word for a manager to add, correct, block or dismiss", async () => {
    const { world, ada, bo, cy, add, listed, review } = await server();
    await add(ada, 'otter', 'it swims');
    const replies = [];
    for (const [player, word] of [
      [bo, 'heron'],
      [cy, 'heron'],
      [bo, 'bagder'],
      [bo, 'dork'],
      [bo, 'otter'],
    ]) {
      replies.push(await add(player, word, '[x](https://a.b) @everyone'));
      await world.pass(1);
    }
    // Whether the list has a word is a secret of its rounds.
    expect(replies.at(-1).replace('otter', 'heron')).toBe(replies[0]);
    await world.restart();
    const [{ message: card }, stale] = [await ada.command('settings show'), await review()];
    expect(card.text).toMatch(/5 suggestions and reports/);
    await ada.tap(card, 'Review words');
    expect(card.text).toMatch(/1 of 4[^]*heron[^]*\\\[x[^]*Bo[^]*Cy/);
    await ada.tap(card, 'Add');
    expect((await ada.tap(stale, 'Block')).text).toMatch(/already been dealt with/);
    expect((await ada.fill(await ada.tap(card, 'Correct'), 'b4dger', 'it digs')).note).toMatch(/digits[^]*it digs/);
    await ada.fill(await ada.tap(card, 'Correct'), 'badger', 'it digs');
    expect((await ada.tap(card, 'Skip')).text).toMatch(/already has this word[^]*it swims/);
    await ada.tap(card, 'Dismiss');
    expect((await world.player('Ada').tap(card, 'Block')).note).toMatch(/Manage Server/);
    expect((await ada.tap(card, 'Block')).text).toMatch(/all caught up/);
    expect(await listed()).toEqual(['otter: it swims', 'heron: [x](https://a.b) @everyone', 'badger: it digs']);
    expect((await ada.command('settings show')).text).not.toMatch(/Waiting/);
    expect(await add(ada, 'dork')).toMatch(/blocked here/);
  });

  it('keeps the language of a suggestion that starts a list, and finds a list that has come since', async () => {
    const { ada, bo, add, listed, review } = await server({ words: undefined });
    await ada.command('settings language', { language: 'ru' });
    await add(bo, 'кот', 'a cat');
    await ada.command('settings language', { language: 'en' });
    expect((await ada.tap(await review(), 'Add')).text).toMatch(/Started the list/);
    expect(await listed()).toEqual(['кот: a cat']);

    await add(bo, 'otter', 'it dives', 'leccion');
    await add(ada, 'otter', 'it swims', 'lección');
    expect((await review()).text).toMatch(/already has this word[^]*it swims/);
  });

  it("puts a member's text through the gate, and limits each person and each server", async () => {
    const { world, ada, bo, cy, add, review } = await server();
    const usual = { ...FEEDBACK_LIMITS };
    onTestFinished(() => void Object.assign(FEEDBACK_LIMITS, usual));
    Object.assign(FEEDBACK_LIMITS, { day: 2, person: 3, server: 4 });
    for (const texts of [['shit'], ['fig', 'shit'], ['fig', '', 'shit']])
      expect(await add(bo, ...texts)).toMatch(/block/);
    const atOnce = await Promise.all(['ash', 'elm', 'oak'].map((word) => add(bo, word)));
    expect(atOnce.filter((note) => /tomorrow/.test(note))).toHaveLength(1);
    await world.skip(DAY);
    await add(bo, 'yew');
    expect(await add(bo, 'fir')).toMatch(/3 of your words/);
    await add(cy, 'fir');
    expect(await add(cy, 'box')).toMatch(/4 words and reports/);
    expect((await ada.tap(await review(), 'Add')).text).toMatch(/Started the list/);
    expect(await add(cy, 'box')).toMatch(/once a manager/);
    await ada.command('settings role', { role: 'Writers' });
    expect(await add(cy, 'bay')).toMatch(/<@&/);
  });
});

describe('Report word', () => {
  it("corrects a list's word in its list, or takes it out", async () => {
    const { world, ada, bo, add, listed, review } = await server();
    await add(ada, 'oter', 'it flies');
    const board = await playRound(bo, 'oter', { category: 'unit' });
    await report(bo, board, 'no');
    expect(await report(bo, board, 'two Ts')).toMatch(/managers/);
    await add(ada, 'heron');
    const card = await review();
    expect(card.text).toMatch(/1 of 1[^]*oter[^]*it flies[^]*`unit`\.\n\*\*Bo:\*\* two Ts$/);
    await ada.fill(await ada.tap(card, 'Correct'), 'otter', 'it swims');
    expect(await listed()).toEqual(['otter: it swims', 'heron']);
    expect((await openReport(bo, board)).note).toMatch(/already been changed/);

    await report(bo, await playRound(bo, 'oter', { category: 'unit', from: 1 }), 'too easy');
    await ada.tap(await review(), 'Remove');
    expect(await listed()).toEqual(['heron']);
    expect(await writeReports(world.databaseUrl, 'unwritten.csv')).toMatch(/Nobody/);
  });

  it('corrects a shared word for that server alone, in every mode, and again', async () => {
    const { world, ada, bo, cy, review } = await server();
    await tapAll(cy, (await cy.command('daily')).message, 'palm');
    await report(bo, await playRound(bo, 'palm'), 'a tree');
    await ada.fill(await ada.tap(await review(), 'Correct'), undefined, 'a tree');
    await world.restart();
    expect((await tapAll(bo, (await bo.command('daily')).message, 'palm')).text).toMatch(/a tree/);
    const evil = await playRound(bo, 'palm', { mode: 'evil' });
    expect(evil.text).toMatch(/a tree/);
    await report(bo, evil, 'plural');
    await ada.fill(await ada.tap(await review(), 'Correct'), 'palms', 'trees');
    expect((await playRound(bo, 'palms')).text).toMatch(/palms[^]*trees/i);
    expect((await playRound(world.player('Bo', { server: 'Other' }), 'palm')).text).toMatch(/a fish/);
  });

  it("lays a correction neither on today's other letters nor on a server's own list", async () => {
    const { ada, bo, cy, add, review } = await server();
    await tapAll(cy, (await cy.command('daily')).message, 'palm');
    await report(bo, await playRound(bo, 'palm'), 'dull');
    await ada.fill(await ada.tap(await review(), 'Correct'), 'calm', 'at ease');
    expect((await tapAll(bo, (await bo.command('daily')).message, 'palm')).text).toMatch(/palm[^]*a fish/i);
    await add(ada, 'palm', 'a fish');
    expect((await playRound(bo, 'palm', { mode: 'evil', category: 'unit' })).text).toMatch(/won[^]*a fish/i);
  });

  it("hides yesterday's daily word from a manager whose try is still open", async () => {
    const { world, ada, bo, review } = await server();
    await report(bo, await tapAll(bo, (await bo.command('daily')).message, 'palm'), 'on the daily');
    const { message: board } = await ada.command('daily');
    await world.skip(DAY - MINUTE);
    expect((await review()).text).toMatch(/^No spoilers/);
    await tapAll(ada, board, 'palm');
    expect((await review()).text).toMatch(/on the daily/);
  });

  it('gives no word away to a racer or a manager who may still play it', async () => {
    const { world, ada, bo, cy, review } = await server();
    await report(bo, await tapAll(bo, (await bo.command('daily')).message, 'palm'), 'on the daily');
    expect((await review()).text).toMatch(/^No spoilers: 1 report[^]*over\.$/);
    await tapAll(ada, (await ada.command('daily')).message, 'palm');
    expect((await ada.tap(await review(), 'Dismiss')).text).toMatch(/Dismissed \*\*palm/);

    const race = await startRound(bo, { mode: 'race' });
    const [won, lost] = [await openBoard(bo, race, 'Join'), await openBoard(cy, race, 'Join')];
    const [, roundId] = lost.controls[0].customId.split(':');
    await openBoard(ada, race, 'Join');
    await report(bo, await tapAll(bo, won, 'palm'), 'in the race');
    await tapAll(cy, lost, 'bcdefg');
    expect(labelsOf((await cy.tap(lost, 'More')).message)).not.toContain('Report word');
    expect((await cy.tap(lost, { customId: `flag:${roundId}` })).note).toMatch(/once its board shows it/);
    expect((await review()).text).toMatch(/^No spoilers: 1 report[^]*over\.$/);
    await world.pass(5 * MINUTE);
    const analysis = (await cy.tap(await openBoard(cy, race), 'Review')).message;
    await cy.fill(await cy.tap(analysis, 'Report word'), 'me too');
    expect((await review()).text).toMatch(/palm[^]*a fish[^]*in the race[^]*me too/);
  });

  it("is on a contest's card once that shows the word, also for someone who only watched", async () => {
    const { world, ada, bo, cy, review } = await server();
    const race = await startRound(bo, { mode: 'race' });
    const [, stageId] = race.controls[0].customId.split(':');
    expect((await cy.tap(race, { customId: `flag:${stageId}` })).note).toMatch(/once its board shows it/);
    await tapAll(bo, await openBoard(bo, race, 'Join'), 'palm');
    await world.pass(5 * MINUTE);
    await report(cy, race, 'from the race');

    const { message: duel } = await bo.command('duel', { rounds: 1 });
    await tapAll(ada, await openBoard(ada, duel, 'Accept'), 'palm');
    await tapAll(bo, await openBoard(bo, duel), 'bcdefg');
    await world.pass(MINUTE);
    await report(bo, duel, 'from the duel');
    expect((await review()).text).toMatch(/1 of 1[^]*palm[^]*a fish[^]*from the race[^]*from the duel/);
  });
});

describe.each(DATABASES)('on $name', (database) => {
  it('exports reports on built-in words with nobody named, and keeps them until an erasure or for 180 days', async () => {
    const prepare = ({ discord }) => discord.allowUserInstall();
    const { world, ada, bo, cy, add, review } = await server({ database, prepare, words: undefined });
    const folder = mkdtempSync(join(tmpdir(), 'hangman-reports-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const comments = ['=1+1', `ask <@${ada.id}> or ada@example.org`, 'wrong;=2\0\n"sense"'];
    const players = [world.player('Bo', { dm: true }), world.player('Bo', { group: 'Friends' }), cy];
    for (const [n, player] of players.entries()) {
      const board = await startRound(player, player === cy ? { category: 'countries' } : {});
      await giveUp(player, board);
      expect(await report(player, board, comments[n])).toMatch(n < 2 ? /whoever runs this bot/ : /managers/);
    }
    await ada.fill(await ada.tap(await review(), 'Correct'), undefined, '+ better');
    await add(bo, 'heron');
    expect(await add(ada, 'Atlantis', '', 'Countries')).toMatch(/my own topics/);

    const file = join(folder, 'reports.csv');
    expect(await writeReports(world.databaseUrl, file)).toMatch(/^3 reports/);
    await expect(writeReports(world.databaseUrl, file)).rejects.toThrow(/exists already/);
    const text = readFileSync(file, 'utf8');
    const rows = Papa.parse(text.trim(), { header: true }).data;
    expect(
      rows
        .map(({ date, source, comment, outcome, ...row }) => [date, source, comment, outcome, row['corrected meaning']])
        .sort(),
    ).toEqual([
      ['2027-03-10', 'built-in', "'=1+1", '', ''],
      ['2027-03-10', 'built-in', 'ask … or …', '', ''],
      ['2027-03-10', 'built-in', 'wrong;=2 "sense"', 'corrected', "'+ better"],
    ]);
    expect(text).not.toMatch(/\d{15}|\bBo\b|\bCy\b/);

    expect([(await exported(bo)).length, (await exported(cy)).length]).toEqual([3, 1]);
    await erase(bo);
    expect([await exported(bo), (await review()).text]).toEqual([[], expect.stringMatching(/all caught up/)]);
    await world.sleepFor(179 * DAY);
    expect(await exported(cy)).toHaveLength(1);
    await world.sleepFor(DAY);
    expect(await exported(cy)).toEqual([]);
  });
});

it('blocks a phrase, and none of its words alone', async () => {
  const { world, ada, bo, add } = await server();
  await add(ada, 'Ice cream van');
  const board = await startRound(bo, { category: 'unit' });
  await ada.command('settings block', { word: '“Ice  Cream”' });
  await world.restart();
  expect(labelsOf(board)).not.toContain('Solve');
  expect((await bo.command('hangman', { category: 'unit' })).note).toMatch(/blocked/);
  expect(await add(bo, 'cone', 'for ice-creams')).toMatch(/block/);
  expect(await add(bo, 'cream', 'not ice')).toMatch(/once a manager/);
  await ada.command('settings unblock', { word: 'ice-cream' });
  expect(labelsOf(await startRound(bo, { category: 'unit' }))).toContain('Solve');

  const replies = [await ada.command('settings block', { word: 'https://a.io' }), await ada.command('settings show')];
  for (const { text } of replies) expect(text).toContain('||https:\u200b//a.io||');
});
