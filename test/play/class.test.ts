// A class that plays on a server's own list.
import { describe, expect, it } from 'vitest';
import { DATABASES } from '../support/databases.js';
import {
  giveUp,
  hintOf,
  labelsOf,
  meaningOf,
  openBoard,
  playRound,
  startRound,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DAY, SECOND, startWorld } from '../support/world.js';

const UNIT = 'der Hund\tthe dog\ndie Straße\tthe street\nKäse\tcheese\n';

async function teach(bytes = UNIT, options = { language: 'en' }, more) {
  const world = await startWorld(more);
  const teacher = world.player('Teacher', { moderator: true });
  const saved = await teacher.command('settings words', {
    name: 'unit',
    file: { name: 'unit.txt', bytes },
    ...options,
  });
  return { world, teacher, saved };
}

const masksOf = (board) =>
  board.text.match(/(?<=### ).*/g).map((line) => line.replaceAll(' ', '').replaceAll('\u2003', ' '));
const solve = async (player, board, text) => player.fill(await player.tap(board, 'Solve'), text);
const csvOf = ({ message }) => message.files[0].bytes.toString();

describe('a phrase', () => {
  it('shows all but its letters, wraps between words, and is solved by its letters alone', async () => {
    const { teacher } = await teach('Apollo 13: it’s a Trip!\tfilm\n');
    const board = await startRound(teacher, { category: 'unit' });
    expect(masksOf(board)).toEqual(['`******` `13:` `**’*`', '`*` `****!`']);
    expect(board.text).toContain('14 letters');
    expect((await teacher.command('guess', { text: 'apollo' })).text).toMatch(/has 14 letters, and your guess has 6/);
    await solve(teacher, board, 'APOLLO ITS A TRIP');
    expect(wordOf(board)).toBe('Apollo 13: it’s a Trip!');
    expect(board.field('Just for fun')).toContain('+150');
    expect((await teacher.tap(board, 'Review')).text).toMatch(/\*\*APOLLO IT S A TRIP\*\*[^]*1 word was possible/);
  });

  it('lets no wrong guess spell a blocked word in its shape', async () => {
    const { teacher } = await teach('der Hund\n');
    await startRound(teacher, { category: 'unit' });
    expect((await teacher.command('guess', { text: 'youshit' })).text).toMatch(/blocked here/);
  });

  it('is kept from the board if it holds a blocked word, and stays text', async () => {
    const { teacher } = await teach('bad palm\ndiscord.gg/abc\n');
    await teacher.command('settings block', { word: 'palm' });
    const board = await tapAll(teacher, await startRound(teacher, { category: 'unit' }), 'discorgab');
    expect(wordOf(board)).toBe('discord.\u200bgg/abc');
  });
});

describe('the prompt', () => {
  it.each(['together', 'solo', 'evil'])('shows the meaning from the start in %s, and pays as a hint', async (mode) => {
    const { teacher } = await teach('palm\ta tall tree\ncalm\nbalm\n', { ranked: true });
    const board = await startRound(teacher, { mode, category: 'unit', prompt: true });
    expect([meaningOf(board), labelsOf(board).includes('Hint')]).toEqual(['a tall tree', false]);
    expect((await tapAll(teacher, board, 'palm')).field('Points')).toContain('+50');
  });

  it('is shown as it was written, after a warning if it holds its word', async () => {
    const { teacher, saved } = await teach('el plato\tthe plate\nel hotel\ta big Hôtel\n');
    expect(saved.text).toContain('1 meaning gives its word away: `el hotel`.');
    const board = await startRound(teacher, { category: 'unit', prompt: true, from: 1, mode: 'solo' });
    expect(meaningOf(board)).toBe('the plate');
    const race = await startRound(teacher, { category: 'unit', prompt: true, from: 2, mode: 'race' });
    expect(meaningOf(await openBoard(teacher, race, 'Join'))).toBe('a big Hôtel');
  });

  it.each([
    ['a big hotel downtown', /\na big … downtown$/],
    ['the hotel', /\nthe ho…\n-# It's spelled almost like the answer\.$/],
    ['hotel (noun)', /\nho… /],
  ])('hides its word, and is never empty, where %s is bought as a hint', async (meaning, hint) => {
    const { teacher } = await teach(`hôtel\t${meaning}\n`);
    expect(hintOf(await playRound(teacher, ['Hint', 'Hint'], { category: 'unit' }))).toMatch(hint);
  });

  it('is refused where there are no meanings', async () => {
    const { teacher } = await teach();
    await teacher.command('settings words', { name: 'bare', file: { name: 'a.txt', bytes: 'palm' } });
    expect((await teacher.command('hangman', { mode: 'solo', category: 'bare', prompt: true })).text).toMatch(
      /don't have meanings/,
    );
  });
});

it('shows how a file was read, and gives it back with its language', async () => {
  const { teacher, saved } = await teach(`Word\tMeaning\n${UNIT}r2d2\tdroid`, { language: 'de' });
  expect(saved.text).toMatch(
    /3 words in German[^]*\*\*der Hund\*\* · the dog[^]*header: `Word, Meaning`[^]*Line 5: `r2d2` mixes/,
  );
  const [file] = (await teacher.command('settings lists', { name: 'unit' })).message.files;
  expect((await teacher.command('settings words', { name: 'copy', file })).text).toMatch(/3 words in German/);
});

it('plays a list in its order, through Play again, and round again', async () => {
  const { teacher } = await teach('ant\nbee\ncat\n', { ranked: true });
  let board = await startRound(teacher, { category: 'unit', from: 2 });
  for (const word of ['bee', 'cat', 'ant']) {
    await solve(teacher, board, word);
    expect(titleOf(board)).toMatch(/won/);
    board = (await teacher.tap(board, 'Play again')).message;
  }
  expect(await statsOf(teacher, 'Points')).toEqual(['0']);
});

it('keeps the order past a blocked word, and from a pupil alone', async () => {
  const { world, teacher } = await teach('ant\nbee\ncat\ndog\n');
  const card = await startRound(teacher, { category: 'unit', from: 1, rounds: 3, seconds: 60 });
  const ada = world.player('Ada');
  expect((await ada.command('hangman', { mode: 'solo', category: 'unit', from: 1 })).text).toMatch(/Only a moderator/);
  await teacher.command('settings block', { word: 'ant' });
  await world.idle();
  expect(titleOf(card)).toMatch(/canceled/);
  expect((await ada.tap(card, /next word/)).text).toMatch(/next word starts <t:/);
  const { message: second } = await teacher.tap(card, /next word/);
  expect(wordOf(await teacher.tap(second, 'Finish'))).toBe('bee');
});

it('goes on from where a match stopped early, through Play again', async () => {
  const { world, teacher } = await teach('ant\nbee\ncat\ndog\nelk\n');
  const card = await startRound(teacher, { category: 'unit', from: 1, rounds: 4 });
  await teacher.tap(card, 'Hold');
  await teacher.tap(card, 'Finish');
  await world.skip(30 * 60 * SECOND);
  const { message: next } = await teacher.tap(card, 'Play again');
  expect(wordOf(await teacher.tap(next, 'Finish'))).toBe('bee');
});

it('takes the daily word from a list, until that is removed', async () => {
  const { world, teacher } = await teach('grand-mère\tgrandmother\n');
  expect((await teacher.command('settings game', { daily: 'Unit' })).text).toContain('daily word from `unit`');
  const { message: board } = await teacher.command('daily');
  await solve(teacher, board, 'grandmere');
  expect([board.field('Try used'), await statsOf(teacher, 'Points')]).toEqual([
    expect.stringMatching(/\n🔥 1 day$/),
    ['0'],
  ]);
  expect((await teacher.command('leaderboard', { period: 'daily' })).text).toContain('**Teacher** · 150 points');
  await teacher.tap((await teacher.command('settings remove', { name: 'unit' })).message, /^Yes/);
  await world.pass(DAY);
  expect((await teacher.command('daily')).text).not.toContain('unit');
});

it('repeats no word of a match while others are left', async () => {
  const words = ['ant', 'bee', 'cat', 'dog', 'eel'];
  const { teacher } = await teach(words.join('\n'));
  let card = await startRound(teacher, { category: 'unit', rounds: 10 });
  const played = [];
  for (let n = 0; n < 10; n++) {
    await teacher.tap(card, 'Finish');
    played.push(wordOf(card));
    card = (await teacher.tap(card, /again/)).message;
  }
  expect([played.slice(0, 5).sort(), played.slice(5).sort()]).toEqual([words, words]);
});

describe.each(DATABASES)('a match on $name', (database) => {
  it('goes from board to board in one tap, and leaves places, a report and practice', async () => {
    const { world, teacher } = await teach(UNIT, { language: 'en' }, { database });
    const [ada, bo, cy] = ['=SUM(A1)', '007', 'Cy'].map((name) => world.player(name));
    const first = await startRound(teacher, { category: 'unit', rounds: 2, seconds: 20, prompt: true, from: 1 });
    const join = async (player, card, label = 'Join') => (await player.tap(card, label)).message;
    const [adas, bos] = [await join(ada, first), await join(bo, first), await join(cy, first)];
    expect(meaningOf(adas)).toBe('the dog');
    await world.pass(1500);
    await tapAll(bo, bos, 'zq');
    await solve(ada, adas, 'derhund');
    expect((await ada.tap(adas, 'Next word')).text).toMatch(/hasn't started/);

    await world.pass(20 * SECOND);
    expect(labelsOf(first)).toContain('Report');
    const second = (await teacher.tap(first, /next word/)).message;
    const next = await join(ada, adas, 'Next word');
    expect(meaningOf(next)).toBe('the street');
    // The open word is in no report.
    expect(csvOf(await teacher.tap(first, 'Report'))).not.toContain('Straße');
    await giveUp(ada, next);
    await solve(bo, await join(bo, second), 'die strasse');
    await teacher.tap(second, 'Finish');

    expect((await ada.tap(second, 'My board')).text).toContain('In the match: **#2** of 3');
    expect((await cy.tap(second, 'My board')).text).toMatch(/sat this word out.*\*\*#3\*\* of 3/);
    expect((await ada.tap(second, 'Report')).text).toMatch(/Only whoever started/);
    const report = await teacher.tap(second, 'Report');
    expect([report.private, report.text]).toEqual([true, expect.stringContaining('**der Hund** · missed by 2 of 3')]);
    expect(csvOf(report).split('\r\n')).toEqual([
      '\ufeffPlayer,Word,Solved,Strikes,Seconds,Wrong guesses',
      "'007,der Hund,0,2,20.0,z q",
      "'007,die Straße,1,0,0.0,",
      "'=SUM(A1),der Hund,1,0,1.5,",
      "'=SUM(A1),die Straße,0,0,0.0,",
      'Cy,der Hund,0,0,20.0,',
      'Cy,die Straße,0,,,',
      '',
    ]);
    const german = world.player('Mo', { moderator: true, locale: 'de' });
    expect(csvOf(await german.tap(second, 'Report'))).toContain("'=SUM(A1);der Hund;1;0;1,5;");

    let practice = await join(cy, second, 'Practice');
    for (const word of ['der Hund', 'die Straße']) {
      expect(titleOf(practice)).toBe('Practice');
      expect(titleOf((await solve(cy, practice, word)).message)).toMatch(/won/);
      practice = await join(cy, practice, 'Next word');
    }
    expect(practice.text).toMatch(/last word you missed/);
    expect(csvOf(await teacher.tap(second, 'Report'))).toContain('Cy,der Hund,0,0,20.0,');
    expect((await teacher.tap(second, 'Practice')).text).toMatch(/ended before you joined/);

    await bo.tap((await bo.command('privacy delete')).message, 'Delete my data');
    expect(csvOf(await teacher.tap(second, 'Report'))).not.toContain('007');
  });
});

it("lets the host's own board begin the next word", async () => {
  const { world, teacher } = await teach();
  const card = await startRound(teacher, { category: 'unit', rounds: 2, from: 3 });
  const board = (await teacher.tap(card, 'Join')).message;
  await teacher.tap(card, 'Finish');
  await world.idle();
  expect(labelsOf(board)).toContain('Next word');
  const { messages } = await teacher.tap(board, 'Next word');
  await world.idle();
  expect(messages.map((message) => [titleOf(message), message.private])).toEqual([
    ['Race, word 2 of 2', false],
    ['Race', true],
  ]);
  await teacher.tap(messages[0], 'Finish');
  await world.idle();
  expect(titleOf(messages[1])).toMatch(/Time's up/);
});

it.each([
  ['en-US', ["'May 5", '1. Mai', 'Apollo 13']],
  ['de', ['May 5', "'1. Mai", 'Apollo 13']],
])('keeps text in a report that a spreadsheet in %s would take for a date', async (locale, cells) => {
  const { world, teacher } = await teach();
  const card = await startRound(teacher, { category: 'unit', mode: 'race' });
  for (const name of ['May 5', '1. Mai', 'Apollo 13']) await world.player(name).tap(card, 'Join');
  await world.pass(200 * SECOND);
  expect(labelsOf(card)).toContain('Report');
  const rows = csvOf(await world.player('Mo', { moderator: true, locale }).tap(card, 'Report')).split('\r\n');
  expect(rows.map((row) => row.split(/[,;]/)[0])).toEqual(expect.arrayContaining(cells));
});

it('gives a review wherever it offers one', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo, cy] = [world.player('Ada', { moderator: true }), world.player('Bo'), world.player('Cy')];
  const phrase = 'internationalisation misunderstandingses';
  await ada.command('settings words', { name: 'unit', file: { name: 'unit.txt', bytes: `${phrase}\n` } });
  const board = await playRound(ada, new Set(phrase.replace(' ', '')), { category: 'unit' });
  await ada.tap((await ada.command('settings remove', { name: 'unit' })).message, /^Yes/);
  expect((await ada.tap(board, 'Review')).text).toContain('going by the board at the time');

  const card = await startRound(ada, { mode: 'race', strikes: 1 });
  const [won, lost] = [await openBoard(ada, card, 'Join'), await openBoard(bo, card, 'Join')];
  await openBoard(cy, card, 'Join');
  await tapAll(ada, won, 'palm');
  expect((await ada.tap(won, 'Review')).text).toContain('Review of palm');
  expect(labelsOf(await tapAll(bo, lost, 'e'))).not.toContain('Review');
});
