import { describe, expect, it } from 'vitest';
import {
  clueOf,
  giveUp,
  hintOf,
  labelsOf,
  maskOf,
  playRound,
  reviewOf,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DAY, HOUR, startWorld } from '../support/world.js';

const FARM = ['baker | easy | jobs | someone who bakes bread', 'horse | hard | animals | a large animal to ride'];

async function finish(player, board) {
  for (const key of 'zqxjvwkfybghmpducltsnroiae') if (!wordOf(board)) await player.tap(board, key);
  return wordOf(board);
}

describe('words', () => {
  it('follow the difficulty and the category, and a filter without any is explained', async () => {
    const ada = (await startWorld({ words: FARM })).player('Ada');
    expect(await finish(ada, await startRound(ada, { category: ' Animals' }))).toBe('horse');
    expect(await finish(ada, await startRound(ada, { difficulty: 'easy' }))).toBe('baker');
    expect((await ada.command('hangman', { category: 'jobs', difficulty: 'hard' })).note).toMatch(
      /don't have any hard words in `jobs`/,
    );
    expect((await ada.command('hangman', { category: 'cars' })).note).toMatch(
      /topic called `cars`.*`animals` and `jobs`/,
    );
    expect(await ada.autocomplete('hangman', { category: 'ANI' })).toEqual([{ name: 'animals', value: 'animals' }]);
  });

  it('do not come back until the pool runs low, even after a restart', async () => {
    const words = [...'bcdfghlmnprs'].map((letter) => `${letter}ail`);
    const world = await startWorld({ words });
    const ada = world.player('Ada');
    const drawn = [];
    for (let round = 0; round <= words.length; round++) {
      if (round === 6) await world.restart();
      await world.pass(1000);
      drawn.push(await finish(ada, await startRound(ada, { strikes: 1 })));
    }
    expect(drawn.slice(0, -1).sort()).toEqual(words);
    expect(drawn.slice(0, 6)).toContain(drawn.at(-1));
  });

  it('give a meaning without their stem as the second hint, and all of it at the end', async () => {
    const world = await startWorld({ words: FARM.slice(0, 1) });
    const ada = world.player('Ada');
    const board = await startRound(ada);
    await ada.tap(board, 'Hint');
    const seen = board.snapshot();
    await ada.tap(board, 'Hint');
    expect([hintOf(board), labelsOf(board).includes('Hint')]).toEqual([
      expect.stringMatching(/\nsomeone who … bread$/),
      false,
    ]);
    expect(await world.noteOf(ada.tap(board, 'Hint', seen))).toMatch(/already/);
    await tapAll(ada, board, 'aker');
    expect([board.field('Meaning'), (await reviewOf(ada, board)).field('Points')]).toEqual([
      'someone who bakes bread',
      'Ada **+50** · 4/4 found',
    ]);
  });

  it('without a definition give only a letter, and a category never spells its word', async () => {
    const ada = (await startWorld({ words: ['food | | food'] })).player('Ada');
    const board = await playRound(ada, ['Hint']);
    expect([labelsOf(board).includes('Hint'), board.text.includes('food')]).toEqual([false, false]);
    expect((await tapAll(ada, board, 'od')).field('Meaning')).toBeUndefined();
  });
});

it('keeps a solo board private, brings it back, and leaves the channel free', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const mine = await playRound(ada, 'pe', { mode: 'solo' });
  expect([mine.private, maskOf(await startRound(bo, { mode: 'solo' })), maskOf(await startRound(ada))]).toEqual([
    true,
    '****',
    '****',
  ]);
  const again = await startRound(ada, { mode: 'solo' });
  expect([again.private, ...stateOf(again)]).toEqual([true, 'p***', 1]);
  await giveUp(ada, again);
  const next = await ada.tap(again, 'Play again');
  expect([titleOf(again), next.private, maskOf(next)]).toEqual(['🏳️ Given up: round lost', true, '****']);
});

it('names the setter of a challenge, bars them, and ranks nobody', async () => {
  const world = await startWorld();
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const set = async (...texts) => ada.fill(await ada.command('hangman', { mode: 'challenge', strikes: 4 }), ...texts);
  expect((await set('two words')).note).toMatch(/more than one word/);
  expect((await set('shit')).note).toMatch(/blocked/);
  expect((await set('palm', 'a shit tree')).note).toMatch(/blocked/);
  const { message: board } = await set('Jalapeño', 'a *classic* pepper');
  expect([clueOf(board), board.field('Strikes')]).toEqual(['a \\*classic\\* pepper', '0/4']);
  expect(board.text).toContain('from **Ada**');
  expect((await ada.command('guess', { text: 'a' })).note).toMatch(/You picked this one/);
  expect(wordOf(await tapAll(bo, board, 'jalpeno'))).toBe('Jalapeño');
  expect([await statsOf(bo, 'Played'), (await bo.command('leaderboard')).text.includes('Nobody')]).toEqual([
    ['0'],
    true,
  ]);
  expect((await bo.fill(await bo.tap(board, 'Play again'), 'palm')).text).toMatch(/0\/4[^]*from \*\*Bo\*\*/);
});

describe('/daily', () => {
  const daily = async (player) => (await player.command('daily')).message;

  it('is one private try at the same word, even if the words change at noon', async () => {
    const world = await startWorld();
    const [ada, bo] = [world.player('Ada'), world.player('Bo', { channel: 'other' })];
    const board = await daily(ada);
    const word = await finish(ada, board);
    await world.restart({ WORDS_FILE: 'test/web/words.txt' });
    expect([board.private, await finish(bo, await daily(bo))]).toEqual([true, word]);
    expect([(await daily(ada)).text, await statsOf(ada, 'Played')]).toEqual([board.text, ['1']]);
    await world.pass(DAY);
    expect(await finish(ada, await daily(ada))).not.toBe(word);
  });

  it("turns over at the server's midnight, keeps a streak, and shares no letter", async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { moderator: true });
    await ada.command('settings timezone', { zone: 'Asia/Tokyo' });
    await tapAll(ada, await daily(ada), 'palm');
    await world.pass(3 * HOUR);
    const board = await tapAll(ada, await daily(ada), 'pealm');
    expect(board.field('Try used')).toMatch(/\n🔥 2 days$/);
    const shared = await ada.tap(board, 'Share');
    expect([shared.private, shared.text]).toEqual([
      false,
      '**Ada** · Daily hangman 2027-03-11: solved with 1 strike ✅❌✅✅✅\n🔥 Streak: 2 days',
    ]);
    expect((await ada.command('leaderboard', { period: 'daily' })).text).toMatch(/Ada\*\* · 143 points · 1 win/);
    await world.pass(2 * DAY);
    expect(await statsOf(ada, 'Daily streak')).toEqual(['0 days']);
  });
});

describe('the computer', () => {
  it('plays a word in one message, beside a running round, and counts dictionary words only', async () => {
    const ada = (await startWorld({ words: ['palm'] })).player('Ada');
    const round = await startRound(ada);
    const face = async (word, more) => ada.fill(await ada.command('hangman', { mode: 'computer', ...more }), word);
    expect((await face('telephone')).text).toMatch(
      /I won[^]*Ada[^]*\d+% sure · [\d,]+ possible words[^]*t e l e p h o n e/,
    );
    expect((await face('jazz', { strikes: 1 })).text).toMatch(/I lost[^]*1\/1/);
    expect((await face('qzxjvkqzxjvkqzxjvkwf', { strikes: 12 })).text).toMatch(/don't know this word/);
    expect([await statsOf(ada, 'Stumped', 'Played'), maskOf(await tapAll(ada, round, 'a'))]).toEqual([
      ['1 of 2', '0'],
      '*a**',
    ]);
  });

  it('dodges in evil mode across a restart, offers no hint, and ends on a word that fits', async () => {
    const world = await startWorld({
      words: [...'bcflmrtw'].map((letter) => `${letter}ake | | | the one with ${letter}`),
    });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'akebcf', { mode: 'evil', strikes: 7 });
    expect([titleOf(board), labelsOf(board).includes('Hint'), ...stateOf(board)]).toEqual([
      'Evil hangman',
      false,
      '*ake',
      3,
    ]);
    await world.restart();
    await tapAll(ada, board, 'lmrt');
    expect([wordOf(board), board.field('Meaning')]).toEqual(['wake', 'the one with w']);
  });

  it('reviews a finished round in private, and no running one', async () => {
    const world = await startWorld({ words: ['plethora'] });
    const ada = world.player('Ada');
    const board = await playRound(ada, 'zaeo');
    const roundId = board.controls[0].customId.split(':')[1];
    expect((await ada.tap(board, { customId: `review:${roundId}` })).note).toMatch(/No spoilers/);
    await ada.fill(await ada.tap(board, 'Solve'), 'plethora');
    const { note } = await world.player('Bo').tap(board, 'Review');
    expect(note).toMatch(/❌ \*\*Z\*\* was \d+% likely\n-# Best was \*\*E\*\*[^]*PLETHORA[^]*I would have/);
  });
});

it('calls a letter a hunch when it is in none of the words that fit', async () => {
  const ada = (await startWorld()).player('Ada');
  const { text } = await ada.fill(await ada.command('hangman', { mode: 'computer', strikes: 12 }), 'quokka');
  expect(text).toMatch(/a hunch · not in (any of )?the \d+ possible words? I know/);
});
