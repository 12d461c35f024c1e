// A board that has ended says so, without a tap where Discord allows it.
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { erase, labelsOf, maskOf, playRound, startRound, tapAll, titleOf } from '../support/boards.js';
import { DAY, HOUR, MINUTE, REST, SECOND, startWorld } from '../support/world.js';

it('says when a round expires, and shows the expiry with its word', async () => {
  const world = await startWorld({ words: ['palm'] });
  const board = await playRound(world.player('Ada'), 'a');
  expect(board.text).toContain(`Expires <t:${Date.parse('2027-03-11T12:00:00Z') / 1000}:R>`);
  await world.pass(DAY);
  expect(board.text).toMatch(/Time's up[^]*loss for everyone who guessed[^]*### palm/);
  expect(labelsOf(board)).toEqual(['Play again', 'Review', 'More']);
});

it('shows an expiry that a new round found', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await startRound(ada);
  await world.jump(DAY);
  expect(maskOf(await startRound(ada))).toBe('****');
  await world.idle();
  expect(old.text).toMatch(/Time's up[^]*### palm/);
  expect(old.text).not.toMatch(/counts as a loss/);
});

it('says that an expired solo round was a loss, on its board and with the next one', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const old = await playRound(ada, 'a', { mode: 'solo' });
  await world.jump(DAY);
  await world.restart();
  expect(await world.noteOf(ada.command('hangman', { mode: 'solo' }))).toMatch(/counted as a loss.*\*\*palm\*\*/);
  await ada.tap(old, 'p');
  expect(old.text).toMatch(/Time's up[^]*It counts as a loss\./);

  await tapAll(ada, await startRound(ada, { mode: 'solo' }), 'palm');
  await world.pass(MINUTE);
  const next = await ada.command('hangman', { mode: 'solo' });
  await world.idle();
  expect(next.messages).toHaveLength(1);
});

it('blanks the boards of someone who erases their data, at once or at the next touch', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const unreachable = (await ada.command('daily')).message;
  await world.restart();
  const { message: challenge } = await ada.fill(
    await ada.command('hangman', { mode: 'challenge' }),
    'walrus',
    'my clue',
  );
  const solo = await startRound(ada, { mode: 'solo' });
  await erase(ada);
  const gone = ['-# This round is gone.', []];
  await world.idle();
  expect([challenge, solo].map((board) => [board.text, labelsOf(board)])).toEqual([gone, gone]);
  await ada.tap(unreachable, 'a');
  expect([unreachable.text, labelsOf(unreachable)]).toEqual(gone);
});

it('shows a private round that is given up after a restart, where the question stood', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'a', { mode: 'solo' });
  await world.noteOf(ada.tap(board, 'Give up'));
  const question = ada.screen.at(-1);
  await world.restart();
  await ada.tap(question, 'Yes, give up');
  expect([titleOf(question), labelsOf(question)]).toEqual([
    '🏳️ Given up: round lost',
    ['Play again', 'Review', 'More'],
  ]);
  expect(titleOf(await tapAll(ada, board, 'p'))).toBe('🏳️ Given up: round lost');
});

it('shares a daily result once, however it is tapped', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada');
  const board = await tapAll(ada, (await ada.command('daily')).message, 'palm');
  const seen = board.snapshot();
  await Promise.all([ada.tap(board, 'Share'), ada.tap(board, 'Share')]);
  await world.restart();
  expect((await ada.tap(board, 'Share', seen)).note).toMatch(/already shared/);
  expect([world.player('Bo').screen.length, labelsOf((await ada.command('daily')).message)]).toEqual([
    1,
    ['Review', 'More'],
  ]);
});

it('edits a deleted card once, and not again', async () => {
  const world = await startWorld({ words: ['palm'], rough: true });
  const ada = world.player('Ada', { moderator: true });
  const race = await startRound(ada, { mode: 'race' });
  const seen = race.snapshot();
  world.discord.messages.delete(race);
  await ada.tap(race, 'Join', seen);
  await world.idle();
  expect(world.discord.violations).toHaveLength(1);
  await ada.command('settings block', { word: 'palm' });
  await world.pass(MINUTE);
  expect(titleOf(ada.screen.find((message) => message.private))).toBe('Race: canceled');
  expect(world.discord.violations).toHaveLength(1);
});

it("shows the last call on the racers' own boards", async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const card = await startRound(ada, { mode: 'race' });
  const { message: board } = await bo.tap(card, 'Join');
  await ada.tap(card, 'Finish');
  await world.idle();
  expect(board.text).toContain(`<t:${Date.parse('2027-03-10T12:00:15Z') / 1000}:R>`);
});

it('blanks a board in a direct message, and takes a finished racer off the card, when they erase their data', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, alone] = [world.player('Ada'), world.player('Ada', { dm: true })];
  const board = await playRound(alone, 'p');
  const card = await startRound(world.player('Bo'), { mode: 'race' });
  await tapAll(ada, (await ada.tap(card, 'Join')).message, 'palm');
  await world.pass(REST);
  expect(card.field('Solved (1)')).toContain('Ada');
  await erase(ada);
  await world.pass(REST);
  expect([labelsOf(board), card.text.includes('Ada')]).toEqual([[], false]);
});

describe('as the bot starts', () => {
  const pictureOf = ({ embeds }) => embeds.find(({ thumbnail }) => thumbnail)?.thumbnail.url;

  it('a board that expires keeps its picture', async () => {
    const world = await startWorld({ words: ['palm'], pictures: true });
    const board = await playRound(world.player('Ada'), 'e');
    await world.sleepFor(DAY + HOUR);
    expect([board.text, pictureOf(board)]).toEqual([
      expect.stringMatching(/word was/),
      expect.stringMatching(/emojis/),
    ]);
  });

  it('an upload that hangs holds up no job for long, and takes no other picture away', async () => {
    const world = await startWorld({ words: ['palm'], pictures: true });
    const { discord } = world;
    const board = await playRound(world.player('Ada'), 'e');
    discord.emojis.shift();
    const expired = once(discord, 'messageEdit');
    discord.intercept = async ({ route, method }) => {
      if (route !== 'emojis' || method !== 'POST') return;
      discord.skipTime(5 * SECOND);
      await expired;
    };
    await world.sleepFor(DAY + HOUR);
    expect([board.text, pictureOf(board)]).toEqual([
      expect.stringMatching(/word was/),
      expect.stringMatching(/emojis/),
    ]);
  });
});

it('speaks of no loss in a round that is not ranked', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { moderator: true });
  await ada.command('settings words', { name: 'unit', file: { name: 'unit.txt', bytes: 'fern\n' } });
  const board = await playRound(ada, 'f', { category: 'unit' });
  expect(JSON.stringify(board.components)).toContain('"End the round"');
  expect(await world.noteOf(ada.tap(board, 'Give up'))).toMatch(/^Give up\? That ends the round\.$/m);
  await ada.tap(board, 'Cancel round');
  await world.idle();
  expect(board.text).toMatch(/canceled this round\.$/);
});
