// The buttons under a refusal.
import { expect, it } from 'vitest';
import { labelsOf, maskOf, openBoard, startRound, tapAll, titleOf } from '../support/boards.js';
import { REST, startWorld } from '../support/world.js';

const guess = async (player, text = 'p') => (await player.command('guess', { text })).message;

it('starts a game from the note that there is none, and brings back one that is in the way', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const none = await guess(ada);
  expect(labelsOf((await ada.tap(none, 'Pick a game')).message).join()).toMatch(/Solo.*Race/);
  const board = (await ada.tap(await guess(ada), 'Play')).message;
  expect([board.private, maskOf(board)]).toEqual([false, '****']);

  await ada.tap(board, 'p');
  const busy = async () => (await bo.command('hangman', { mode: 'challenge' })).message;
  expect(maskOf((await bo.tap(await busy(), 'Show the game')).message)).toBe('p***');
  const own = (await bo.tap(await busy(), 'Play solo')).message;
  expect([own.private, maskOf(own)]).toEqual([true, '****']);

  const stale = await busy();
  await guess(ada, 'palm');
  const answer = (await bo.tap(stale, 'Show the game')).message;
  expect([answer.private, answer.text]).toEqual([true, expect.stringMatching(/No game here/)]);
});

it('offers someone who is alone the computer', async () => {
  const ada = (await startWorld()).player('Ada', { dm: true });
  const alone = (await ada.command('hangman', { mode: 'challenge' })).message;
  expect((await ada.tap(alone, 'Stump me')).form.title).toBe('Stump me');
});

it('deals the board that a guess lacked, and leaves the card where it is', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  const race = await startRound(ada, { mode: 'race' });
  const refusal = await guess(cy);
  const board = await openBoard(cy, refusal, 'Join');
  await world.pass(REST);
  expect([maskOf(board), refusal.embeds, race.field('Playing')]).toEqual(['****', [], 'Cy']);

  const duel = (await ada.command('duel', { member: 'Bo' })).message;
  await openBoard(bo, duel, 'Accept');
  const own = await openBoard(ada, await guess(ada), 'My board');
  expect([titleOf(own), maskOf(await tapAll(ada, own, 'p'))]).toEqual([expect.stringMatching(/Duel/), 'p***']);
});
