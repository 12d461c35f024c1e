// What earns rank, what hints cost, and badges.
import { describe, expect, it } from 'vitest';
import {
  giveUp,
  hintOf,
  maskOf,
  openBoard,
  playRound,
  reviewOf,
  startRound,
  statsOf,
  tapAll,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

const PALM = ['palm | hard | | a tree of warm places'];

describe('hints', () => {
  it('give a letter and then the meaning, to players only, and the board names who took each and what it cost', async () => {
    const world = await startWorld({ words: PALM });
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const board = await startRound(ada);
    expect(await world.noteOf(bo.tap(board, /Hint/))).toMatch(/for whoever started the round or has guessed/);
    await ada.tap(board, /Hint/);
    expect([maskOf(board), hintOf(board)]).toEqual(['p***', '💡 **Ada** got a free **P**.']);
    await bo.tap(board, 'a');
    await bo.tap(board, /Hint/);
    expect(hintOf(board)).toMatch(/\*\*Bo\*\* asked for the meaning.\na tree/);
    await tapAll(bo, board, 'elm');
    const review = await reviewOf(bo, board);
    expect(review.field('Points')).toBe('Bo **+48** · 3/3 found · 1 strike');
    expect(review.text).toMatch(/This word pays 200 → 50 with the meaning shown/);
  });

  it('never give the last letter, and two taps at once buy one step', async () => {
    const world = await startWorld({ words: PALM });
    const ada = world.player('Ada');
    const board = await startRound(ada);
    const seen = board.snapshot();
    await ada.tap(board, /Hint/);
    expect(await world.noteOf(ada.tap(board, /Hint/, seen))).toBeDefined();
    expect(board.text).not.toMatch(/a tree/);

    const bo = world.player('Bo', { channel: 'other' });
    const other = await startRound(bo);
    const fresh = other.snapshot();
    await tapAll(bo, other, 'pal');
    expect(await world.noteOf(bo.tap(other, /Hint/, fresh))).toMatch(/never gives the last/);
  });
});

describe.each(DATABASES)('on $name', (database) => {
  it('caps lone rounds, which an idle second account does not lift, and pays the daily word on top', async () => {
    const world = await startWorld({ words: PALM, database });
    const [ada, twin] = [world.player('Ada'), world.player('Twin')];
    async function race(twinsKeys) {
      const card = await startRound(ada, { mode: 'race' });
      await tapAll(twin, await openBoard(twin, card, 'Join'), twinsKeys);
      await tapAll(ada, await openBoard(ada, card, 'Join'), 'palm');
      await world.jump(2 * MINUTE);
      await ada.tap(card, /Join|My board/);
    }
    for (let round = 0; round < 8; round++) await playRound(ada, 'palm', { mode: 'solo' });
    for (const keys of ['', 'e', 'p']) await race(keys);
    expect(await statsOf(ada, 'Points')).toEqual(['1,500']);
    for (let round = 0; round < 8; round++) await race('palm');
    expect(await statsOf(ada, 'Points')).toEqual(['3,000']);
    await tapAll(ada, (await ada.command('daily')).message, 'palm');
    expect(await statsOf(ada, 'Points')).toEqual(['3,200']);
  });

  it('announces each badge once, on the board that earned it', async () => {
    const world = await startWorld({ words: PALM, database });
    const ada = world.player('Ada');
    const news = (board) =>
      /\n(.*)/s
        .exec(board.field('Points'))?.[1]
        .replaceAll('\u00a0', ' ')
        .match(/[A-Z][a-z ]*[a-z]/g);
    expect(news(await playRound(ada, 'epalm')).join()).toMatch(/^First word.*Tough nut$/);
    expect(news(await playRound(ada, 'palm'))).toEqual(['Flawless']);
    expect(news(await playRound(ada, 'palm'))).toBeUndefined();
    const days = [];
    for (let day = 1; day <= 8; day++, await world.skip(DAY))
      days.push(news(await tapAll(ada, (await ada.command('daily')).message, 'palm'))?.join());
    expect(days).toEqual([undefined, 'On a roll', ...Array(4), 'Full week', undefined]);
    expect(ada.screen.filter(({ text }) => text.includes('Flawless')).map(wordOf)).toEqual(['palm']);
    const [badges, next, strikes] = await statsOf(ada, 'Badges (5/12)', 'Next badge', 'Strikes in won');
    expect([badges, next, strikes]).toEqual([
      expect.stringMatching(/📅\sFull\sweek/),
      expect.stringMatching(/Close\scall: win with one strike left/),
      expect.stringMatching(/0.* 10\n.*1.* 1/),
    ]);
  });
});

it('gives no rank for a draw from a few built-in words, and says so', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { moderator: true });
  const { message: board, messages } = await ada.command('hangman', {
    mode: 'evil',
    category: 'history',
    difficulty: 'hard',
  });
  await world.idle();
  expect(messages.at(-1).text).toMatch(/just for fun: your choices leave only \d+ words/);
  expect(board.text).toMatch(/just for fun/);
  await tapAll(ada, board, 'e');
  await giveUp(ada, board);
  expect(await statsOf(ada, 'Played')).toEqual(['0']);
});

it('counts a cancelled round as a loss only for a canceller who had guessed at it', async () => {
  const world = await startWorld({ words: PALM });
  const [mod, ada] = [world.player('Mod', { moderator: true }), world.player('Ada')];
  await mod.tap(await playRound(ada, 'e'), /Cancel/);
  const board = await tapAll(mod, await playRound(ada, 'e'), 'b');
  await mod.tap(board, /Cancel/);
  expect(board.text).toMatch(/loss for \*\*Mod\*\*/);
  expect([await statsOf(mod, 'Played', 'Wins'), await statsOf(ada, 'Played')]).toEqual([['1', '0'], ['0']]);
});

it('gives no feat for a last letter, nor for an evil word that its meaning pins down', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  await tapAll(bo, await playRound(ada, 'pal', { mode: 'evil' }), 'm');
  await playRound(bo, 'palm', { mode: 'evil', prompt: true });
  const [[adas], [bos]] = [await statsOf(ada, 'Badges'), await statsOf(bo, 'Badges')];
  expect(adas).toMatch(/Outwitted/);
  expect(bos).not.toMatch(/Outwitted|Flawless/);
});
