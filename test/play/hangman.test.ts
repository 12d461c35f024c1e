import { describe, expect, it } from 'vitest';
import {
  endOf,
  giveUp,
  labelsOf,
  maskOf,
  playRound,
  pointsOn,
  reviewOf,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
  totalsOn,
} from '../support/boards.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

describe('a round', () => {
  it.each([
    [
      'plethora',
      'won',
      'A *******a 0, e **e****a 0, i **e****a 1, O **e**o*a 1, u **e**o*a 2, t **et*o*a 2, h **etho*a 2, p p*etho*a 2, l pletho*a 2, R plethora 2',
    ],
    ['state', 'won', 'a **a** 0, e **a*e 0, i **a*e 1, o **a*e 2, u **a*e 3, t *tate 3, S state 3'],
    ['palm', 'lost', 'a *a** 0, e *a** 1, i *a** 2, o *a** 3, u *a** 4, 1 *a** 4, t *a** 5, m *a*m 5, k palm 6'],
  ])('on %s is %s', async (word, outcome, script) => {
    const ada = (await startWorld({ words: [word] })).player('Ada');
    let board = await startRound(ada);
    for (const [text, mask, strikes] of script.split(', ').map((step) => step.split(' '))) {
      const reply = await ada.command('guess', { text });
      expect(reply.private).toBe(text === '1');
      board = reply.private ? await startRound(ada) : reply.message;
      expect(mask === word ? await endOf(ada, board) : stateOf(board)).toEqual([mask, Number(strikes)]);
    }
    expect(titleOf(board).toLowerCase()).toContain(outcome);
    expect(pointsOn(board)).toMatch(/^Ada \*\*\+\d+/);
  });

  it('opens with the rules and all 26 letters, and costs one request a tap', async () => {
    const world = await startWorld({ words: ['jukebox'] });
    const ada = world.player('Ada');
    const board = await startRound(ada);
    expect(board.text).toMatch(/\+-----\+[^]*Tap a letter.*6 strikes and you lose[^]*7 letters/);
    expect(
      labelsOf(board)
        .filter((label) => label.length === 1)
        .sort()
        .join(''),
    ).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
    await world.idle();
    const before = world.discord.requestCount;
    await tapAll(ada, board, 'ejz');
    expect(board.text).toContain('**Ada** tried **Z**. No luck.');
    expect([board.field('Strikes'), board.field('Guessed')]).toEqual(['1/6', '**E**\u2002**J**\u2002✗Z']);
    expect(labelsOf(board).filter((label) => 'EJZ'.includes(label))).toEqual([]);
    await tapAll(ada, board, 'ukbox');
    await world.idle();
    expect([titleOf(board), world.discord.requestCount - before]).toEqual([expect.stringMatching(/won/), 8]);
  });

  it('takes the word through Solve, and says why a free guess was free', async () => {
    const world = await startWorld({ words: ['paper'] });
    const ada = world.player('Ada');
    const board = await startRound(ada, { strikes: 3 });
    const solve = async (text) => ada.fill(await ada.tap(board, 'Solve'), text);
    await solve('piper');
    expect(await world.noteOf(solve('PIPER'))).toMatch(/already been guessed/);
    expect(await world.noteOf(solve('pap'))).toMatch(/5 letters.*3/);
    expect(await world.noteOf(solve(';-;'))).toMatch(/one letter/);
    expect(await world.noteOf(solve('bitch'))).toMatch(/blocked/);
    expect(board.field('Strikes')).toBe('1/3');
    await solve(' Paper ');
    expect(titleOf(board)).toContain('won');
  });

  it('belongs to one channel, thread or direct message', async () => {
    const world = await startWorld({ words: ['palm'] });
    const seats = [{}, { channel: 'other' }, { thread: 'aside' }, { dm: true }];
    const boards = await Promise.all(seats.map((seat, n) => playRound(world.player('Ada', seat), 'palm'[n])));
    expect(boards.map(maskOf)).toEqual(['p***', '*a**', '**l*', '***m']);
    expect((await world.player('Ada', { channel: 'empty' }).command('guess', { text: 'a' })).note).toMatch(
      /No game here/,
    );
  });

  it('is played again with the same options, in a chain with running totals', async () => {
    const world = await startWorld({ words: ['palm | easy', 'kiwi | hard'] });
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const first = await playRound(ada, 'palm', { strikes: 4, difficulty: 'easy' });
    const { message: second } = await bo.tap(first, 'Play again');
    expect(second.field('Strikes')).toBe('0/4');
    await tapAll(bo, second, 'pal');
    await tapAll(ada, second, 'm');
    expect(totalsOn(second)).toBe('🥇 Ada **125** · 🥈 Bo **75**');
    expect([titleOf(first), totalsOn(first)]).toEqual([expect.stringMatching(/won/), undefined]);
  });

  it('shows a picture for each stage once they are uploaded, unless they are turned off', async () => {
    const world = await startWorld({ words: ['palm'], pictures: true });
    await world.idle();
    const ada = world.player('Ada', { moderator: true });
    const pictureOn = ({ embeds }) =>
      world.discord.emojis.find(({ id }) => embeds[0].thumbnail?.url.includes(id))?.name;
    const board = await playRound(ada, 'e');
    expect([pictureOn(board), board.text.includes('+-----+')]).toEqual([expect.stringMatching(/^gallows_2_/), false]);
    await ada.command('settings look', { gentle: true });
    expect(pictureOn(await tapAll(ada, board, 'i'))).toMatch(/^gentle_4_/);
    await ada.command('settings look', { gentle: false, pictures: false, mask: '_' });
    await tapAll(ada, board, 'a');
    expect([pictureOn(board), board.text.includes('+-----+'), maskOf(board)]).toEqual([undefined, true, '_a__']);
  });
});

describe('an unfinished round', () => {
  it('is given up by its starter after a confirmation, as a loss for them and a lost round for those who guessed', async () => {
    const world = await startWorld({ words: ['palm'] });
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const board = await tapAll(bo, await startRound(ada), 'a');
    expect(await world.noteOf(bo.tap(board, 'Give up'))).toMatch(/Only whoever started/);
    expect(await world.noteOf(ada.tap(board, 'Give up'))).toMatch(/Give up\?/);
    await ada.tap(ada.screen.at(-1), 'Keep playing');
    expect(titleOf(board)).toBe('Hangman');
    await giveUp(ada, board);
    expect(board.text).toMatch(/lost[^]*\*\*Ada\*\* gave up[^]*### palm[^]*Thanks for playing/);
    expect([await statsOf(ada, 'Played', 'Wins'), await statsOf(bo, 'Played', 'Points')]).toEqual([
      ['1', '0'],
      ['1', '19'],
    ]);
  });

  it.each([
    ['a moderator at once', { moderator: true }, 0],
    ['anyone after five idle minutes', {}, 5 * MINUTE],
  ])('is given up by %s', async (_who, seat, wait) => {
    const world = await startWorld({ words: ['palm'] });
    const board = await startRound(world.player('Ada'));
    await world.pass(wait);
    await giveUp(world.player('Bo', seat), board);
    expect(titleOf(board)).toContain('Given up');
  });

  it('expires after 24 idle hours, at the next touch or the next sweep', async () => {
    const world = await startWorld({ words: ['palm'] });
    const [ada, bo] = [world.player('Ada'), world.player('Bo', { channel: 'other' })];
    const board = await playRound(ada, 'a');
    await playRound(bo, 'a');
    await world.jump(DAY - 1);
    await tapAll(ada, board, 'p');
    await world.jump(DAY);
    expect(await world.noteOf(ada.tap(board, 'l'))).toMatch(/Time ran out/);
    expect([(await reviewOf(ada, board)).field('Points'), maskOf(await startRound(ada))]).toEqual([
      expect.stringContaining('2/4 found'),
      '****',
    ]);
    await world.pass(10 * MINUTE);
    expect(await statsOf(bo, 'Played', 'Wins')).toEqual(['1', '0']);
  });

  it('is cancelled by a moderator without its word or its clue', async () => {
    const world = await startWorld();
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const { message: board } = await ada.fill(await ada.command('hangman', { mode: 'challenge' }), 'palm', 'a tree');
    await tapAll(bo, board, 'pal');
    expect(await world.noteOf(bo.tap(board, 'Cancel round'))).toMatch(/Only a moderator/);
    await world.player('Cy', { moderator: true }).tap(board, 'Cancel round');
    expect([board.text, labelsOf(board)]).toEqual([
      'Challenge: canceled\nA moderator canceled this round.',
      ['Play again', 'More'],
    ]);
  });
});

it('fits /help on a phone, and has the rules and every command a tap away', async () => {
  const world = await startWorld();
  const ada = world.player('Ada');
  const { message } = await ada.command('help');
  const slashes = world.discord.commands.filter(({ description }) => description).map(({ name }) => `/${name}`);
  expect(message.text.length).toBeLessThan(700);
  const pages = [(await ada.tap(message, 'How to play')).text];
  for (const { label } of message.controls.filter(({ value }) => value))
    pages.push((await ada.tap(message, label)).text);
  expect(slashes.filter((name) => !pages.join().includes(name) && name !== '/help')).toEqual([]);
  expect(pages.join()).toMatch(/Challenge[^]*`vote`[^]*knockout[^]*Daily limit[^]*give up/);
});
