// What is left when Discord does not take a reply, a note or an edit.
import { expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { labelsOf, startRound, tapAll, titleOf } from '../support/boards.js';
import { MINUTE, startWorld } from '../support/world.js';

async function table(seat = {}) {
  const world = await startWorld({ words: ['palm'], rough: true });
  const failing = (matches) =>
    (world.discord.intercept = (request) => (matches(request) ? faults.serverError : undefined));
  const [ada, mo] = [world.player('Ada', seat), world.player('Mo', { ...seat, moderator: true })];
  return { world, ada, mo, failing };
}
const challenge = async (setter) =>
  (await setter.fill(await setter.command('hangman', { mode: 'challenge' }), 'smelly', 'what Cy is')).message;
const isCallback = ({ path }) => path.includes('/callback');

it('lets a result be shared after a try that was lost', async () => {
  const { world, ada, failing } = await table();
  const board = await tapAll(ada, (await ada.command('daily')).message, 'palm');
  failing(isCallback);
  await ada.tap(board, 'Share').catch(() => undefined);
  await world.idle();
  failing(() => false);
  expect((await ada.tap(board, 'Share')).message.private).toBe(false);
});

it('wipes a cancelled board although the reply to Cancel was lost', async () => {
  const { world, ada, mo, failing } = await table();
  const board = await challenge(ada);
  failing(isCallback);
  await mo.tap(board, 'Cancel round').catch(() => undefined);
  await world.idle();
  expect(board.text).not.toContain('what Cy is');
});

it('keeps track of a board whose note was lost', async () => {
  const { world, ada, mo, failing } = await table();
  const first = await challenge(ada);
  failing(({ method, path }) => method === 'POST' && path.includes('/webhooks/'));
  await mo.command('hangman', { strikes: 3 });
  await world.idle();
  expect(first.embeds).toEqual([]);
});

it("shows a race's ending once Discord is back", async () => {
  const { world, ada, failing } = await table();
  const card = await startRound(ada, { mode: 'race', rounds: 2 });
  failing(({ method }) => method === 'PATCH');
  await world.pass(3 * MINUTE);
  expect(world.logLines.map(({ msg }) => msg)).toContain('A message could not be edited');
  failing(() => false);
  await world.pass(MINUTE);
  expect(labelsOf(card)).toEqual(['Race again: next word', 'More']);
});

it('shows the ending at a tap on Join, where nothing else reaches the card', async () => {
  const { world, ada } = await table({ server: 'Guests', install: 'commands' });
  const card = await startRound(ada, { mode: 'race', rounds: 2 });
  await tapAll(ada, (await ada.tap(card, 'Join')).message, 'palm');
  await world.sleepFor(3 * MINUTE);
  const reply = await ada.tap(card, 'Join');
  expect([titleOf(card), labelsOf(card)]).toEqual([
    expect.stringMatching(/1 of 2/),
    ['Race again: next word', 'My board', 'Practice', 'Report', 'More'],
  ]);
  await world.idle();
  expect(ada.screen.at(-1).text).toContain('You finished');
  expect(reply.message).toBe(card);
});

it('names the board that blocking its word could not change', async () => {
  const { world, ada, mo } = await table({ server: 'Guests', install: 'commands' });
  const board = await startRound(ada);
  await world.restart();
  expect((await mo.command('settings block', { word: 'palm' })).note).toContain(`/${board.id}`);
});
