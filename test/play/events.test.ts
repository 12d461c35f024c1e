import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/language.js';
import { faults } from '../../src/sandbox/index.js';
import { localeFor } from '../../src/sandbox/player/seat.js';
import { labelsOf, openBoard, startRound, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const WEEK = 7 * DAY;
const START = Date.parse('2027-03-10T13:00:00Z');
const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);

/** A Wednesday at noon, with an event set for 13:00. */
async function withEvent(options, more) {
  const world = await startWorld({ words: ['palm'], ...more });
  const [mod, ada, bo] = [world.player('Mod', { moderator: true }), world.player('Ada'), world.player('Bo')];
  const set = (values) => mod.command('settings event', { day: 'wednesday', time: '1 pm', ...values });
  await set(options);
  const posts = () => mod.screen.filter(({ isUnprompted }) => isUnprompted);
  const cards = () => posts().filter(({ embeds }) => embeds.length > 0);
  const openings = () => cards().filter((card) => !/word (?!1 )/.test(titleOf(card)));
  const screen = async () => (await mod.tap((await mod.command('settings show')).message, 'Events')).message;
  const goTo = (time) => world.skip(time - world.now());
  return { world, mod, ada, bo, set, posts, cards, openings, screen, goTo };
}

describe.each(DATABASES)('on $name', (database) => {
  it('pings its role alone, plays ten words with no host, and ends with a podium', async () => {
    const { world, mod, ada, bo, posts, cards, goTo } = await withEvent({ role: 'Players' }, { database });
    await goTo(START - 15 * MINUTE);
    expect(posts().map(({ content, pings }) => [content, pings])).toEqual([
      [expect.stringContaining(`<t:${START / 1000}:t>`), [mod.server.role('Players').id]],
    ]);
    await world.sleepFor(15 * MINUTE);
    expect((await ada.tap(cards()[0], 'Finish')).note).toMatch(/I'm hosting/);
    expect((await ada.tap(cards()[0], 'Hold')).note).toMatch(/I'm hosting/);
    await tapAll(bo, await openBoard(bo, cards()[0], 'Join'), 'palm');
    for (let word = 0; word < 10; word++) {
      await tapAll(ada, await openBoard(ada, cards()[word], 'Join'), word < 2 ? 'palm' : 'p');
      await world.skip(90 * SECOND);
      await world.pass(15 * SECOND);
    }
    const last = cards().at(-1);
    expect([posts().length, last.field('On the podium')]).toEqual([11, expect.stringMatching(/^🥇 Ada.*\n🥈 Bo/)]);
    expect(cards().flatMap(({ pings }) => pings)).toEqual([]);
    expect((await ada.tap(last, 'Report')).note).toMatch(/only a moderator/);
  });
});

it('plays a tournament that no player can start or cancel, and calls one off that has too few', async () => {
  const { world, ada, bo, cards, goTo } = await withEvent({ kind: 'tournament' });
  await goTo(START);
  const [card] = cards();
  const players = [ada, bo, world.player('Cy'), world.player('Di')];
  for (const player of players) await player.tap(card, 'Join');
  for (const label of ['Start', 'Cancel']) expect((await ada.tap(card, label)).note).toMatch(/I'm hosting/);
  await world.pass(5 * MINUTE);
  for (const playing of [players, [ada, bo]]) {
    for (const [n, player] of playing.entries())
      await tapAll(player, await openBoard(player, card), `${'eio'.slice(0, n)}palm`);
    await world.pass(MINUTE);
  }
  expect(card.field('On the podium')).toBe('🥇 Ada\n🥈 Bo\n🥉 Cy, Di');

  await goTo(START + WEEK);
  await ada.tap(cards()[1], 'Join');
  await world.pass(5 * MINUTE);
  expect(cards()[1].text).toMatch(/at least 3 players/);
});

it('pauses after three to which nobody came, says so, and can be resumed', async () => {
  const { world, mod, openings, screen, goTo } = await withEvent();
  for (let week = 0; week < 4; week++) {
    await goTo(START + week * WEEK);
    await world.pass(5 * MINUTE);
  }
  expect(openings()).toHaveLength(3);
  expect((await mod.command('settings show')).text).toMatch(/1 paused, since nobody came/);
  const list = await screen();
  await mod.tap(list, 'Weekly match');
  await mod.tap(list, 'Resume');
  await world.idle();
  expect(openings()).toHaveLength(4);
});

it('says that its role has been deleted, and leaves that out of the notice', async () => {
  const { mod, set, posts, screen, goTo } = await withEvent({ role: 'Players' });
  expect((await screen()).text).not.toMatch(/⚠️/);
  mod.server.roles.delete('Players');
  expect((await screen()).text).toMatch(/⚠️ Its role is gone/);
  await goTo(START - 15 * MINUTE);
  expect(posts().map(({ content }) => content)).toEqual([expect.stringMatching(/^📣/)]);
  expect((await set()).text).not.toMatch(/⚠️/);
});

it('opens late within a quarter of an hour, and is skipped after that', async () => {
  const { world, posts, openings } = await withEvent();
  await world.sleepFor(HOUR + 16 * MINUTE);
  expect(posts()).toEqual([]);
  await world.sleepFor(WEEK - 2 * MINUTE);
  await world.pass(10 * SECOND);
  await world.restart();
  expect([posts().length, openings().length]).toEqual([2, 1]);
});

it('keeps its hour when the clocks change, and does not open twice when the time zone does', async () => {
  const { world, mod, openings, goTo } = await withEvent({ time: '14h' });
  await mod.command('settings timezone', { zone: 'Berlin' });
  await world.pass(HOUR);
  expect(openings()).toHaveLength(1);
  await mod.command('settings timezone', { zone: 'London' });
  await world.pass(2 * HOUR);
  // The clocks go forward on the 28th of March.
  await goTo(START + 3 * WEEK - 1);
  expect(openings()).toHaveLength(1);
  await world.pass(SECOND);
  expect(openings()).toHaveLength(2);
});

it('waits for a round that is being played, however long that takes, and opens when it ends', async () => {
  const { world, ada, openings, screen, goTo } = await withEvent();
  await goTo(START - MINUTE);
  const board = await startRound(ada);
  for (const key of 'paelio') {
    await ada.tap(board, key);
    await world.pass(4 * MINUTE);
  }
  expect([openings(), (await screen()).text]).toEqual([[], expect.stringMatching(/as soon as the game/)]);
  await ada.tap(board, 'm');
  await world.pass(SECOND);
  expect(openings()).toHaveLength(1);
});

it('takes the channel from autoplay, keeps it between words, and gives it back', async () => {
  const { world, mod, cards, goTo } = await withEvent();
  await mod.command('settings autoplay', { channel: 'general' });
  await world.pass(MINUTE);
  await goTo(START);
  await world.pass(5 * MINUTE);
  expect(cards().map(titleOf)).toEqual([
    expect.not.stringMatching(/match/),
    'Weekly match, word 1 of 10: lost',
    'Weekly match, word 2 of 10: lost',
    'Hangman',
  ]);
});

it('takes the channel from autoplay for a tournament too, until its final is over', async () => {
  const { world, mod, ada, bo, cards, goTo } = await withEvent({ kind: 'tournament' });
  await mod.command('settings autoplay', { channel: 'general' });
  await world.pass(MINUTE);
  await goTo(START);
  const players = [ada, bo, world.player('Cy'), world.player('Di')];
  for (const player of players) await player.tap(cards()[1], 'Join');
  await world.pass(5 * MINUTE);
  for (const playing of [players, [ada, bo]]) {
    expect(cards()).toHaveLength(2);
    for (const [n, player] of playing.entries())
      await tapAll(player, await openBoard(player, cards()[1]), `${'eio'.slice(0, n)}palm`);
    await world.pass(MINUTE);
  }
  expect(cards().map(titleOf).slice(1)).toEqual([expect.stringMatching(/^Weekly tournament/), 'Hangman']);
});

it('does not count as empty when a moderator cancels the word that people came for', async () => {
  const { world, mod, ada, openings, goTo } = await withEvent();
  for (let week = 0; week < 3; week++) {
    await goTo(START + week * WEEK);
    await openBoard(ada, openings()[week], 'Join');
    await mod.tap(openings()[week], 'Cancel round');
    await world.pass(MINUTE);
  }
  expect((await mod.command('settings show')).text).not.toMatch(/paused/);
});

it('lets any player go on when it cannot post the next word', async () => {
  const { world, ada, cards, goTo } = await withEvent({}, { rough: true });
  await goTo(START);
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (isPost(request) ? faults.forbidden : usual(request));
  await world.pass(2 * MINUTE);
  expect(cards()[0].text).toMatch(/Tap the first button/);
  expect(titleOf((await ada.tap(cards()[0], /next word/)).message)).toBe('Weekly match, word 2 of 10');
});

it('opens a second event in the channel when the first is over', async () => {
  const { world, set, openings, goTo } = await withEvent();
  await set({ time: '13:01' });
  await goTo(START);
  await world.pass(3 * MINUTE);
  expect(openings()).toHaveLength(1);
  await world.pass(MINUTE);
  expect(openings()).toHaveLength(2);
});

it('plays the usual words when its list has been removed, and says so', async () => {
  const { mod, set, openings, screen, goTo } = await withEvent();
  expect((await set({ category: 'ours' })).text).not.toMatch(/calendar/);
  await mod.command('settings words', { name: 'ours', file: { name: 'a.txt', bytes: 'otter\nheron\n' } });
  await set({ category: 'ours' });
  await mod.tap((await mod.command('settings remove', { name: 'ours' })).message, /^Yes/);
  await goTo(START);
  expect(openings().map(({ text }) => text)).toEqual([expect.stringMatching(/4 letters/)]);
  expect((await screen()).text).toMatch(/Its words are gone/);
});

it('leaves no game running where Discord refuses its posts, and tells the manager', async () => {
  const { world, mod, ada, screen, goTo } = await withEvent({}, { rough: true });
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (isPost(request) ? faults.forbidden : usual(request));
  await goTo(START);
  await world.pass(MINUTE);
  expect(world.discord.requests.filter(isPost)).toHaveLength(2);
  expect(titleOf(await startRound(ada))).toBe('Hangman');
  expect((await mod.command('settings show')).text).toMatch(/tap \*\*Events\*\* to fix/);
  expect((await screen()).text).toMatch(/couldn't post in/);

  for (const week of [1, 2]) {
    await goTo(START + week * WEEK);
    await world.pass(MINUTE);
  }
  expect((await mod.command('settings show')).text).not.toMatch(/nobody came/);
  expect((await screen()).text).toMatch(/Paused, since I couldn't post it/);
});

it('is added, changed and removed from the panel, up to seven', async () => {
  const { mod, set, posts, screen, goTo } = await withEvent();
  expect((await set({ time: 'teatime' })).text).toMatch(/doesn't look like a time/);
  const list = await screen();
  await mod.fill(await mod.tap(list, 'Add an event'), 'Sunday', '9.30', undefined, 'Weekly tournament');
  expect(list.text).toMatch(/Weekly tournament · Sunday 09:30/);
  await mod.fill(await mod.tap(list, 'Change'), 'Monday');
  await mod.tap(list, 'See all events');
  expect(list.text.match(/\w+day \d\d:\d\d/g)).toEqual(['Monday 09:30', 'Wednesday 13:00']);

  for (const time of ['14', '15', '16', '17', '18', '18'])
    expect((await set({ time })).text).toMatch(/on the calendar/);
  expect((await set({ time: '19' })).text).toMatch(/up to 7/);
  expect(labelsOf(await screen())).not.toContain('Add an event');
  await set({ time: 'off' });
  await mod.tap(list, 'Weekly tournament');
  await mod.tap(list, 'Remove');
  await goTo(START);
  expect([posts(), (await mod.command('settings show')).text]).toEqual([[], expect.stringMatching(/events:\*\* none/)]);
});

it('has screens and a form that Discord takes, in every language', async () => {
  const { world } = await withEvent();
  for (const language of LANGUAGES) {
    const mod = world.player('Mod', { moderator: true, locale: localeFor(language) });
    const { message: panel } = await mod.command('settings show');
    await mod.tap(panel, { customId: 'events' });
    const add = panel.controls.find(({ customId }) => customId.startsWith('event-form'));
    expect((await mod.tap(panel, add)).form).toBeDefined();
  }
});
