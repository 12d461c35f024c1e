// What boards, endings and /stats put before a player, and how little.
import { expect, it } from 'vitest';
import { Library } from '../../src/words/library.js';
import { giveUp, labelsOf, openBoard, playRound, startRound, tapAll, titleOf } from '../support/boards.js';
import { HOUR, SECOND, startWorld } from '../support/world.js';

/** Drawings and times are not read as words. */
const wordCount = ({ text }) => text.replace(/```[^]*?```|`[^`]*`|<t:[^>]*>/g, ' ').match(/\p{L}[\p{L}'’]+/gu).length;

it('has at most 25 words on any new board', async () => {
  const world = await startWorld({ words: ['anchor | medium | numbers and amounts | a hook'], pictures: true });
  const ada = (channel) => world.player('Ada', { channel });
  const boards = [(await ada('daily').command('daily')).message];
  for (const mode of ['together', 'solo', 'vote', 'evil']) boards.push(await startRound(ada(mode), { mode }));
  boards.push(await openBoard(ada('race'), await startRound(ada('race'), { mode: 'race' }), 'Join'));
  expect(boards.filter((board) => wordCount(board) > 25).map(({ text }) => text)).toEqual([]);
  expect(boards[1].text).toMatch(/Tap a letter[^]*6 strikes and you lose[^]*-# Expires/);
  expect(boards[1].embeds[0].thumbnail.description).toBe('A cartoon gallows. Strikes: 0 of 6.');
});

it('ends in at most 36 words, even with the longest built-in meaning and four new badges', async () => {
  const { entries } = await new Library(null, {}).answers('en');
  const [meaning] = entries
    .map((one) => one.meaning)
    .sort((a, b) => wordCount({ text: `${b} an` }) - wordCount({ text: `${a} an` }));
  const world = await startWorld({ words: [`lighthousemen | hard | | ${meaning}`] });
  const ada = world.player('Ada');
  const ending = await playRound(ada, 'lightousemn');
  expect(ending.text).toMatch(/Ada.\*\*\+200\*\*\n🌱.First.word\n🎯.Flawless\n🧠 🦒/);
  const daily = await tapAll(ada.neighbour('Bo'), (await ada.neighbour('Bo').command('daily')).message, 'lightousemn');
  expect(daily.field('Try used')).toBe(`Next word <t:${Date.parse('2027-03-11T00:00Z') / 1000}:R>\n🔥 1 day`);
  const cy = world.player('Cy', { channel: 'games', moderator: true });
  await cy.command('settings autoplay', { channel: 'games' });
  await world.idle();
  const hosted = await tapAll(
    cy,
    cy.screen.findLast(({ isUnprompted }) => isUnprompted),
    'lightousemn',
  );
  for (const one of [ending, daily, hosted]) {
    expect(wordCount(one), one.text).toBeLessThanOrEqual(36);
    expect([one.embeds.length, one.text.match(/lighthousemen/gi).length]).toEqual([1, 1]);
  }
});

it('offers the new daily word to someone who finishes after midnight', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const { message: board } = await ada.command('daily');
  await world.jump(13 * HOUR);
  expect((await tapAll(ada, board, 'palm')).field('New day')).toContain('/daily');
});

it('shows a lost word as it shows a won one, and gives no two endings of a chain the same title', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const endings = [await playRound(ada, 'e', { strikes: 1 })];
  for (const keys of ['e', 'palm', 'palm', 'palm'])
    endings.push(await tapAll(ada, (await ada.tap(endings.at(-1), 'Play again')).message, keys));
  expect(endings.map(({ text }) => text.includes('The word was \n### palm'))).toEqual(Array(5).fill(true));
  expect(new Set(endings.map(titleOf)).size).toBe(5);
  expect(endings[0].field('Points')).toBeUndefined();
  expect(endings.at(-1).field('After')).toBeUndefined();
});

it('gives a crowd one line of points, with nobody at 0, and leaves the reasons to Review', async () => {
  const world = await startWorld({ words: ['background'] });
  const players = Array.from('ABCDEFGHI', (name) => world.player(name));
  const board = await startRound(players[0]);
  await players[8].tap(board, 'e');
  await world.pass(3 * SECOND);
  for (const [n, key] of Array.from('background').entries()) await players[n % 8].tap(board, key);
  const [scores] = board.field('Points').replaceAll('\u00a0', ' ').split('\n');
  expect(scores).toMatch(/^([AB] \*\*\+30\*\* · ){2}([C-H] \*\*\+15\*\* · ){3}and 3 more$/);
  expect(board.text).toMatch(/\*\*B\*\* got it![^]*First.word · [A-I], [A-I], and 7 more/);
  const { message: review } = await players[8].tap(board, 'Review');
  expect(review.field('Points')).toMatch(/^I \*\*0\*\* · 0\/10 found · 1 strike\n/);
  expect(review.field('How the points work')).toMatch(/pays 150\. You score for the letters you found, minus 5%/);
});

it('marks a miss, and offers a hint at the last strike where there is one', async () => {
  const world = await startWorld({ words: ['palm'] });
  const board = await playRound(world.player('Ada'), 'pe', { strikes: 3 });
  expect([board.field('Guessed'), /hint/.test(board.text)]).toEqual(['**P**\u2002✗E', false]);
  await world.player('Ada').tap(board, 'o');
  expect(board.text).toContain('One strike left! Want a hint?');
  const evil = await playRound(world.player('Bo', { channel: 'evil' }), 'e', { strikes: 2, mode: 'evil' });
  expect(evil.text).toMatch(/One strike left!\n/);
});

it("keeps a phrase's spaces on the board, in Review and in the report", async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { moderator: true });
  await ada.command('settings words', { name: 'treats', file: { name: 'treats.txt', bytes: 'ice cream' } });
  const card = await startRound(ada, { mode: 'race', category: 'treats', rounds: 2, strikes: 2 });
  const board = await openBoard(ada, card, 'Join');
  await ada.fill(await ada.tap(board, 'Solve'), 'big dream');
  expect(board.field('Guessed')).toBe('✗BIG DREAM');
  expect(await world.noteOf(ada.fill(await ada.tap(board, 'Solve'), 'bigdream'))).toContain('BIG DREAM');
  await ada.tap(board, 'o');
  await world.pass(600 * SECOND);
  expect((await ada.tap(board, 'Review')).text).toContain('**BIG DREAM**');
  const [csv] = (await ada.tap(card, 'Report')).message.files;
  expect(String(csv.bytes)).toContain('"big dream, o"');
});

it('sends a word back to whoever sent one, or another to the same person', async () => {
  const world = await startWorld();
  const ada = world.player('Ada');
  const bo = ada.neighbour('Bo');
  const { message: first } = await ada.fill(await ada.userCommand('Challenge', bo), 'palm');
  await tapAll(bo, first, 'palm');
  await world.restart();
  const { message: back } = await bo.fill(await bo.tap(first, 'Play again'), 'kiwi');
  expect(back.text).toContain('from **Bo** · for **Ada**');
  await giveUp(ada, back);
  const { message: another } = await ada.fill(await ada.tap(first, 'Play again'), 'lime');
  expect(another.text).toContain('from **Ada** · for **Bo**');
  const cy = ada.neighbour('Cy');
  expect((await cy.fill(await cy.tap(first, 'Play again'), 'plum')).text).toMatch(/from \*\*Cy\*\*\n/);
  expect(first.text).toContain('**Ada** picked this one.');
});

it('shows on /stats what was earned and the next badge, and keeps an Arabic name from turning its line', async () => {
  const world = await startWorld({ words: ['palm'] });
  const layla = world.player('Layla', { nickname: 'ليلى' });
  const ending = await playRound(layla, 'palm');
  expect(ending.field('Points')).toMatch(/^\u2068ليلى\u2069.\*\*\+150/);
  const { message: stats } = await layla.command('stats');
  expect(stats.embeds[0].fields.map(({ name }) => name)).toEqual([
    'Played',
    'Wins',
    'Points',
    'Badges (2/12)',
    'Next badge',
  ]);
  expect(labelsOf(stats)).toEqual(['Details']);
  const { message: details } = await world.player('Bo').tap(stats, 'Details');
  expect([details.private, details.text]).toEqual([
    true,
    expect.stringMatching(/\u2068ليلى\u2069[^]*Win rate · \*\*100%/),
  ]);
});
