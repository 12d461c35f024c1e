import { expect, it } from 'vitest';
import { erase, startRound } from '../support/boards.js';
import { SECOND, startWorld } from '../support/world.js';

/** The plain sentences that an action brings. */
async function heard(world, action) {
  const reply = await action;
  await world.idle();
  return reply.messages.filter((one) => one.private && one.embeds.length === 0).map(({ content }) => content);
}

async function withReader(options, seat) {
  const world = await startWorld(options);
  const ada = world.player('Ada', seat);
  expect((await ada.command('screenreader')).text).toContain('/guess');
  return { world, ada };
}

it('says the board when it is opened and after each guess, to that person alone', async () => {
  const { world, ada } = await withReader({ words: ['paper | easy | school | what you write on'] });
  const bo = ada.neighbour('Bo');
  await world.restart();
  const board = await startRound(bo);
  expect(await heard(world, ada.tap(board, 'p'))).toEqual([
    'P is right. 5 letters: P, blank, P, blank, blank. 6 strikes left.',
  ]);
  expect(await heard(world, bo.tap(board, 'o'))).toEqual([]);
  const opened = ada.command('hangman');
  expect(await heard(world, opened)).toEqual([
    'The last guess, O, was wrong. Topic: school. 5 letters: P, blank, P, blank, blank. Not in the word: O. 5 strikes left.',
  ]);
  expect(await heard(world, ada.command('guess', { text: 'paper' }))).toEqual([
    expect.stringMatching(
      /^PAPER is right\. [\w ,!]*won! The word was paper\. Meaning: what you write on\. You scored 100 points\. New badge: First word\.$/,
    ),
  ]);
});

it("speaks the reader's own language, on a race's board too, and never a word that is still hidden", async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada', { locale: 'de' });
  await ada.command('screenreader', { on: true });
  const card = await startRound(world.player('Bo'), { mode: 'race', strikes: 1 });
  await world.player('Cy').tap(card, 'Join');
  const joined = ada.tap(card, 'Join');
  expect(await heard(world, joined)).toEqual([expect.stringMatching(/^4 Buchstaben: Lücke, Lücke, Lücke, Lücke\./)]);
  const [said] = await heard(world, ada.tap((await joined).message, 'e'));
  expect([said.startsWith('E ist falsch.'), /palm/i.test(said)]).toEqual([true, false]);
});

it('answers a vote even in a crowd, whose votes no longer each redraw the board', async () => {
  const { world, ada } = await withReader({ words: ['palm'] });
  const board = await startRound(ada.neighbour('Bo'), { mode: 'vote' });
  for (const name of 'abcdefgh') await ada.neighbour(name).tap(board, 'e');
  const voting = /Leading the vote: E, P\./;
  expect(await heard(world, ada.tap(board, 'p'))).toEqual([expect.stringMatching(voting)]);
  expect((await heard(world, ada.command('guess', { text: 'p' }))).at(-1)).toMatch(voting);
  await world.pass(12 * SECOND);
  const counts = ada.screen.filter(({ content }) => content.startsWith('The last guess, E, was wrong.'));
  expect(counts.map((one) => one.private)).toEqual([true]);
});

it('speaks of the board that they get where Discord makes every reply private', async () => {
  const prepare = ({ discord }) => discord.allowUserInstall();
  const { world, ada } = await withReader({ words: ['palm'], prepare }, { install: 'account', externalApps: false });
  expect((await heard(world, ada.command('hangman'))).filter((text) => text.includes('blank'))).toHaveLength(1);
});

it('keeps text art off their private boards, and speaks in a direct message', async () => {
  const { world, ada } = await withReader({ words: ['palm'] }, { dm: true });
  const inServer = world.player('Ada');
  const boards = [startRound(inServer, { mode: 'solo' }), startRound(ada), startRound(inServer)];
  expect((await Promise.all(boards)).map(({ text }) => text.includes('+-----+'))).toEqual([false, false, true]);
  await world.idle();
  for (const letter of 'ep') ada.say(letter);
  await world.pass(SECOND);
  expect(ada.screen.map(({ content }) => content).filter((text) => /^[EP] is/.test(text))).toEqual([
    'E is wrong. 4 letters: blank, blank, blank, blank. Not in the word: E. 5 strikes left.',
    'P is right. 4 letters: P, blank, blank, blank. Not in the word: E. 5 strikes left.',
  ]);
});

it('can be turned off, is in the export, and goes with the rest of their data', async () => {
  const { world, ada } = await withReader({ words: ['plethora'] });
  const board = await startRound(ada.neighbour('Bo'));
  await ada.command('screenreader', { on: false });
  expect(await heard(world, ada.tap(board, 'p'))).toEqual([]);
  await ada.command('screenreader', { on: true });
  expect(await heard(world, ada.tap(board, 'l'))).toHaveLength(1);
  const [file] = (await ada.command('privacy export')).message.files;
  expect(JSON.parse(file.bytes).choices).toEqual([{ screenReader: true, topic: null, language: null }]);
  await erase(ada);
  expect(await heard(world, ada.tap(board, 'e'))).toEqual([]);
});
