import { describe, expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import {
  giveUp,
  labelsOf,
  maskOf,
  playRound,
  startRound,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, startWorld } from '../support/world.js';

async function threeIn(options) {
  const world = await startWorld(options);
  return { world, mod: world.player('Ada', { moderator: true }), bo: world.player('Bo'), cy: world.player('Cy') };
}

const challenge = async (setter, ...texts) =>
  setter.fill(await setter.command('hangman', { mode: 'challenge' }), ...texts);
const solve = async (player, board, text) => player.fill(await player.tap(board, 'Solve'), text);

describe('Hide', () => {
  it('takes down a challenge that its setter revealed, for good', async () => {
    const { world, mod, bo, cy } = await threeIn();
    const { message: board } = await challenge(bo, 'smelly', 'what Cy is');
    const keypad = board.snapshot();
    await cy.tap(board, 's');
    await giveUp(bo, board);
    const ended = board.snapshot();
    expect((await cy.tap(board, 'Hide')).note).toMatch(/Only a moderator/);
    await mod.tap(board, 'Hide');
    await world.restart();
    await cy.tap(board, 'm', keypad);
    expect([board.text, labelsOf(board)]).toEqual([
      'Challenge: hidden\nA moderator hid this message.',
      ['Play again', 'More'],
    ]);
    expect((await cy.tap(board, 'Review', ended)).note).toMatch(/no review/);
  });

  it('is what a Cancel does that comes a moment too late, or after the round has expired', async () => {
    const { world, mod, bo, cy } = await threeIn();
    for (const end of [(board) => tapAll(cy, board, 'smely'), () => world.jump(DAY)]) {
      const { message: board } = await challenge(bo, 'smelly');
      const keypad = board.snapshot();
      await end(board);
      await mod.tap(board, 'Cancel round', keypad);
      await world.idle();
      expect(board.text).toBe('Challenge: hidden\nA moderator hid this message.');
    }
  });

  it('is offered on a drawn word only where a wrong word was typed, and keeps the results', async () => {
    const { mod, bo } = await threeIn({ words: ['palm'] });
    expect(labelsOf(await playRound(bo, 'palm'))).toEqual(['Play again', 'Review', 'More']);
    const board = await startRound(bo);
    await solve(bo, board, 'dork');
    await mod.tap(await tapAll(bo, board, 'palm'), 'Hide');
    expect([/dork/i.test(board.text), await statsOf(bo, 'Wins')]).toEqual([false, ['2']]);
  });

  it("deletes the computer's games, and a hidden phrase cannot be played again from a copy", async () => {
    const { world, mod, bo } = await threeIn();
    const { message: digits } = await bo.command('digits', { phrase: 'Cy is 2 smelly' });
    const { message: copy } = await bo.tap(digits, 'Play it again');
    const { message: computer } = await bo.fill(await bo.command('hangman', { mode: 'computer' }), 'smelly');
    for (const message of [digits, computer]) {
      expect((await bo.tap(message, 'Hide')).note).toMatch(/Only a moderator/);
      await mod.tap(message, 'Hide');
      await world.idle();
      expect(message.deleted).toBe(true);
    }
    expect((await bo.tap(copy, 'Play it again')).note).toMatch(/don't have that phrase anymore/);
  });

  it('wipes an older board that had not shrunk, or tells the moderator which it could not', async () => {
    const { world, mod, bo, cy } = await threeIn();
    for (const stillRefused of [false, true]) {
      const { message: old } = await challenge(bo, 'smelly', 'what Cy is');
      world.discord.intercept = ({ method }) => (method === 'PATCH' ? faults.forbidden : undefined);
      const { message: board } = await cy.command('guess', { text: 's' });
      await world.restart();
      if (!stillRefused) world.discord.intercept = undefined;
      const reply = await mod.tap(board, 'Cancel round');
      await world.idle();
      const link = expect.stringMatching(
        new RegExp(`delete it yourself: https://discord.com/channels/\\d+/\\d+/${old.id}`),
      );
      expect([old.text.includes('what Cy is'), reply.note]).toEqual(stillRefused ? [true, link] : [false, undefined]);
    }
  });
});

it('puts Play it again through the block list and the supplier role', async () => {
  const { mod, bo } = await threeIn();
  const { message } = await bo.command('digits', { phrase: 'dork 42' });
  await mod.command('settings block', { word: 'dork' });
  expect((await bo.tap(message, 'Play it again')).note).toMatch(/blocked/);
  await mod.command('settings unblock', { word: 'dork' });
  await mod.command('settings role', { role: 'Host' });
  expect((await bo.tap(message, 'Play it again')).note).toMatch(/you need the .* role/);
});

describe("a server's blocked word", () => {
  it('is matched as the built-in ones are, in phrases and in the draw', async () => {
    const { mod, bo } = await threeIn({ words: ['dorks', 'dorking'] });
    await mod.command('settings block', { word: '“Dork”' });
    for (const phrase of ['2 dorks', 'dork1', 'd*o*r*k 1', 'DÖRK 1', 'do\u200brk 1', '||dork||s 1']) {
      expect((await bo.command('digits', { phrase })).note, phrase).toMatch(/blocked/);
    }
    expect((await bo.command('digits', { phrase: 'Dorking 1' })).private).toBe(false);
    for (const channel of 'abcd')
      expect(maskOf(await startRound(bo.neighbour(channel), { mode: 'solo' }))).toBe('*******');
  });

  it.each(DATABASES)('ends the rounds, the race and the daily word that hold it, on $name', async (database) => {
    const { world, mod, bo, cy } = await threeIn({ words: ['palm'], database });
    const [elsewhere, racer] = ['other', 'track'].map((channel) => world.player('Di', { channel }));
    const boards = [
      await playRound(bo, 'pa'),
      await playRound(bo, 'p', { mode: 'solo' }),
      await tapAll(cy, (await cy.command('daily')).message, 'p'),
      (await challenge(elsewhere, 'tree', 'such as palms')).message,
      await startRound(racer, { mode: 'race' }),
    ];
    const untouched = await startRound(world.player('Bo', { server: 'Elsewhere' }));
    expect((await mod.command('settings block', { word: 'palm' })).note).toMatch(
      /today's daily word[^]*5 running rounds/,
    );
    await world.idle();
    expect(boards.map((board) => titleOf(board).split(': ')[1])).toEqual(Array(5).fill('canceled'));
    expect([titleOf(untouched), await statsOf(bo, 'Played')]).toEqual(['Hangman', ['0']]);

    await world.restart({ WORDS_FILE: 'test/web/words.txt' });
    expect(maskOf(await cy.command('daily'))).toMatch(/^\*{5,}$/);
  });

  it('never shows as a wrong guess because an evil word dodged it', async () => {
    const { world, bo } = await threeIn({ words: ['shit', 'shot'] });
    for (const channel of 'abcdef') {
      const player = world.player(bo.name, { channel });
      const board = await startRound(player, { mode: 'evil' });
      expect(await world.noteOf(solve(player, board, 'shit'))).toMatch(/blocked/);
      expect(board.field('Guessed')).toBe('—');
    }
  });
});

describe.each(DATABASES)('/settings unrank on $name', (database) => {
  it('takes a member off every period of one server, after a manager confirms', async () => {
    const { world, mod, bo } = await threeIn({ words: ['palm'], database });
    const abroad = world.player('Bo', { server: 'Elsewhere' });
    for (const player of [mod, bo, abroad]) await playRound(player, 'palm');
    const ask = async () => (await mod.command('settings unrank', { member: 'Bo' })).message;
    await mod.tap(await ask(), 'Keep them on');
    expect(await statsOf(bo, 'Played')).toEqual(['1']);
    const question = await ask();
    expect((await world.player('Ada').tap(question, 'Yes, take them off')).note).toMatch(/Manage Server/);
    await mod.tap(question, 'Yes, take them off');
    for (const period of ['today', 'week', 'month', 'season', 'all']) {
      expect((await mod.command('leaderboard', { period })).text).toMatch(/🥇 \*\*Ada[^]*of 1:/);
    }
    expect([(await ask()).text, await statsOf(abroad, 'Played')]).toEqual([
      "**Bo** isn't on any leaderboard here.",
      ['1'],
    ]);
  });
});

it("keeps blocked words out of what /arraymath quotes, and lets a moderator delete a reply that quotes a member's file", async () => {
  const { world, mod, bo } = await threeIn();
  await mod.command('settings block', { word: 'dork' });
  const multiply = async (title) => {
    const files = { x: { name: 'x.txt', bytes: `${title}\n2\n` }, y: { name: 'y.txt', bytes: '8\n' } };
    return (await bo.command('arraymath', files)).message;
  };
  expect((await multiply('for dorks')).text).toMatch(/^(?![^]*dork)[^]*4\.000/);
  const quoting = await multiply('Cy smells');
  expect(quoting.text).toContain('Cy smells');
  await mod.tap(quoting, 'Hide');
  await world.idle();
  expect(quoting.deleted).toBe(true);
});

it.each(['ｄｏｒｋ１', 'dork٣', 'd.o.r.k 1', 'you d o r k 1', 'd\\*o\\*r\\*k 1'])(
  'sees a blocked word in %s',
  async (text) => {
    const { mod, bo } = await threeIn();
    await mod.command('settings block', { word: 'dork' });
    expect((await bo.command('digits', { phrase: text })).private).toBe(true);
    expect((await bo.command('digits', { phrase: 'a b c dorking 1' })).private).toBe(false);
  },
);

it('masks a wrong word that is blocked after it was played', async () => {
  const { mod, bo } = await threeIn({ words: ['palm'] });
  await solve(bo, await startRound(bo), 'dork');
  await mod.command('settings block', { word: 'dork' });
  expect((await bo.command('guess', { text: 'p' })).message.field('Guessed')).toBe('✗•••\u2002**P**');
});

it('gives a manager who blocks the daily word that they are losing no second try', async () => {
  const { mod, bo } = await threeIn({ words: ['palm', 'fern'] });
  const lost = await tapAll(bo, (await bo.command('daily')).message, 'bcdghi');
  await tapAll(mod, (await mod.command('daily')).message, 'bcdgh');
  await mod.command('settings block', { word: wordOf(lost) });
  expect(titleOf((await mod.command('daily')).message)).toMatch(/lost/i);
  expect(titleOf((await bo.neighbour('Di').command('daily')).message)).toBe('Daily word');
});
