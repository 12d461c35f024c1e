import { expect, it } from 'vitest';
import { labelsOf, stateOf, statsOf, tapAll, titleOf } from '../support/boards.js';
import { startWorld } from '../support/world.js';

const countsOn = (message) =>
  ['Special', 'Uppercase', 'Lowercase', 'Digits', 'Chances'].map((name) => message.field(name));

it('shows the counts, every turn and the odds, and replays after a restart', async () => {
  const world = await startWorld();
  const ada = world.player('Ada');
  const { message } = await ada.command('digits', { phrase: 'Aug 18, 2002' });
  expect(countsOn(message)).toEqual(['3', '1', '2', '6', '4']);
  expect(message.text).toMatch(/X X X X X X[^]*Turn 4[^]*1 in 210/);
  expect(message.text.match(/not tried yet/g)).toHaveLength(5);
  await world.restart();
  const { message: replay } = await ada.tap(message, /again/);
  expect([countsOn(replay), replay.field('Phrase')]).toEqual([countsOn(message), '`Aug 18, 2002` from **Ada**']);
});

it.each([
  ['a hundred digits', '0123456789'.repeat(10)],
  ['a hundred nines', '9'.repeat(100)],
  ['the longest emoji', `${'👨‍👩‍👧‍👦'.repeat(90)}0123456789`],
])('fits %s, in the replay too', async (_name, phrase) => {
  const ada = (await startWorld()).player('_'.repeat(32));
  const { message } = await ada.command('digits', { phrase });
  const digits = `The digits: ${phrase.match(/\d/g).join(' ')}`;
  expect(message.text).toContain(digits);
  expect((await ada.tap(message, /again/)).text).toContain(digits);
});

it.each([
  ['no numbers', /no digits/],
  ['1'.repeat(101), /101 characters/],
  ['shit 42', /blocked/],
])('refuses %s in private', async (phrase, reason) => {
  const ada = (await startWorld()).player('Ada');
  expect((await ada.command('digits', { phrase })).note).toMatch(reason);
});

it('keeps a phrase and a name from formatting, linking or pinging', async () => {
  const player = (await startWorld()).player('[a](https://b.c) @everyone');
  const { message } = await player.command('digits', { phrase: '``` @here\n# 7' });
  expect(message.field('Phrase')).toBe('`ˋˋˋ @here # 7` from **\\[a\\](https:\u200b//b.c) @\u200beveryone**');
});

it('hides a phrase for the channel, bars its setter and ranks nobody', async () => {
  const world = await startWorld();
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const hide = async (phrase) => ada.fill(await ada.command('digits'), phrase);
  expect((await world.player('Ada', { dm: true }).command('digits')).note).toMatch(/nobody (else )?here/);
  expect((await hide('0123456789')).note).toMatch(/all ten/);
  const { message: board } = await hide('Aug 18, 2002');
  expect([board.field('Strikes'), board.field('Special'), labelsOf(board).slice(0, 10).join('')]).toEqual([
    '0/3',
    '3',
    '0123456789',
  ]);
  expect((await ada.tap(board, '1')).note).toMatch(/You picked this one/);
  expect((await ada.command('digits')).note).toMatch(/already a game going/);
  expect((await bo.command('guess', { text: 'a' })).note).toMatch(/one digit/);
  expect(stateOf(await tapAll(bo, board, '07'))).toEqual(['XXX00X', 1]);
  expect(titleOf(await tapAll(bo, board, '182'))).toContain('won');
  expect(await statsOf(bo, 'Played')).toEqual(['0']);
  expect(JSON.stringify([world.discord.requests, world.logLines])).not.toContain('Aug 18');

  const { message: next } = await bo.fill(await bo.tap(board, 'Play again'), '012345678');
  expect([next.field('Strikes'), titleOf(await tapAll(ada, next, '9'))]).toEqual([
    '0/1',
    expect.stringMatching(/lost/i),
  ]);
});
