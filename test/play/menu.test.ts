import { expect, it } from 'vitest';
import { erase, labelsOf, maskOf, playRound, titleOf } from '../support/boards.js';
import { startWorld } from '../support/world.js';

const openMenu = async (player) => (await player.command('help')).message;
const placeholdersOf = (menu) => menu.components.flatMap(({ components: [first] }) => first.placeholder ?? []);

it('starts every game with no option typed, each where it belongs', async () => {
  const world = await startWorld({ words: ['palm'] });
  const start = async (label, first) => {
    const player = world.player('Ada', { server: label });
    const menu = await openMenu(player);
    if (first) await player.tap(menu, first);
    const reply = await player.tap(menu, label);
    const { message } = reply.form ? await player.fill(reply, label === 'Secret digits' ? 'room 101' : 'kiwi') : reply;
    return [titleOf(message), message.private];
  };
  const started = [];
  for (const label of ['Together', 'Solo', 'Race', 'Duel', 'Daily']) started.push(await start(label));
  for (const label of ['Vote', 'Evil', 'Match', 'Challenge', 'Stump me', 'Tournament', 'Secret digits'])
    started.push(await start(label, 'Other games'));
  expect(started).toEqual(
    [
      /^Hangman$/,
      /Solo/,
      /Race/,
      /Duel/,
      /Daily/,
      /Vote/,
      /Evil/,
      /1 of 5/,
      /Challenge/,
      /won|lost/,
      /Tournament/,
      /digits/,
    ].map((title) => [expect.stringMatching(title), /Solo|Daily/.test(title.source)]),
  );
});

it('remembers a topic and a language in every place, through a restart, until they are erased', async () => {
  const world = await startWorld();
  const ada = world.player('Ada');
  const menu = await openMenu(ada);
  await ada.tap(menu, 'Nature and science');
  await ada.tap(menu, 'animals');
  await ada.tap(menu, 'español');
  await world.restart();

  const elsewhere = world.player('Ada', { server: 'Elsewhere' });
  const again = await openMenu(elsewhere);
  expect(placeholdersOf(again)).toEqual(['Topic: animals', 'Language: Spanish']);
  expect((await elsewhere.tap(again, 'Together')).text).toMatch(/letras · animales/);
  expect(placeholdersOf(await openMenu(ada.neighbour('Bo')))).toEqual(['Pick a topic', 'Pick a language']);

  await elsewhere.tap(again, 'The usual words');
  expect(placeholdersOf(again)).toEqual(['Pick a topic', 'Language: Spanish']);
  await erase(ada);
  expect(placeholdersOf(await openMenu(ada))).toEqual(['Pick a topic', 'Pick a language']);
});

it('leaves aside a remembered list where it does not exist', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada', { moderator: true });
  await ada.command('settings words', { name: 'birds', file: { name: 'birds.txt', bytes: 'heron' } });
  const menu = await openMenu(ada);
  await ada.tap(menu, "This server's lists");
  await ada.tap(menu, 'birds');
  expect(maskOf((await ada.tap(menu, 'Solo')).message)).toBe('*****');

  const away = world.player('Ada', { server: 'Elsewhere' });
  expect(maskOf((await away.tap(await openMenu(away), 'Solo')).message)).toBe('****');
});

it("keeps one member's language off the others in a group", async () => {
  const world = await startWorld({ prepare: ({ discord }) => discord.allowUserInstall() });
  const ada = world.player('Ada', { group: 'Friends' });
  const menu = await openMenu(ada);
  await ada.tap(menu, 'español');
  expect((await ada.tap(menu, 'Solo')).text).toContain('letras');
  expect(titleOf((await world.player('Bo', { group: 'Friends' }).command('hangman')).message)).toBe('Hangman');
});

it('opens in private from an ending, and has the rules a tap away', async () => {
  const world = await startWorld({ words: ['palm'] });
  const bo = world.player('Bo');
  const ending = await playRound(world.player('Ada'), 'palm');
  const { message: menu } = await bo.tap(ending, 'More');
  expect([menu.private, titleOf(ending)]).toEqual([true, expect.stringContaining('won')]);
  await bo.tap(menu, 'How to play');
  await bo.tap(menu, 'Points');
  expect(menu.text).toContain('100 points');
  await bo.tap(menu, 'Back');
  expect(labelsOf(menu)).toContain('Solo');
});

it('answers anything that is typed in a direct message with no game open, with the games for one', async () => {
  const world = await startWorld({ words: ['palm'] });
  const ada = world.player('Ada', { dm: true });
  for (const text of ['hello', 'hello? '.repeat(100)]) ada.say(text);
  await world.idle();
  const menus = ada.screen.filter(({ author }) => !author);
  expect(menus.map((menu) => labelsOf(menu).slice(0, 3))).toEqual(Array(2).fill(['Solo', 'Daily', 'Other games']));
  await ada.tap(menus[1], 'Other games');
  expect(labelsOf(menus[1])).toEqual(['Evil', 'Stump me', 'Back']);
});
