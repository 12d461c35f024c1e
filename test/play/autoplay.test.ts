import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { HANDLERS } from '../../src/jobs/handlers.js';
import { faults } from '../../src/sandbox/index.js';
import { Timers } from '../../src/timers.js';
import { runSql } from '../database/fixtures.js';
import {
  erase,
  giveUp,
  labelsOf,
  maskOf,
  openBoard,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
  totalsOn,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const PAUSE = 10 * SECOND;
const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);

async function withAutoplay(options, more) {
  const world = await startWorld({ words: ['palm | easy | | a tree'], ...options });
  const [mod, ada, bo] = [world.player('Mod', { moderator: true }), world.player('Ada'), world.player('Bo')];
  const boards = () => mod.screen.filter(({ isUnprompted }) => isUnprompted);
  const turnOn = async (values) => {
    const reply = await mod.command('settings autoplay', { channel: 'general', ...values });
    await world.pass(SECOND);
    return reply;
  };
  const screen = async () => (await mod.tap((await mod.command('settings show')).message, 'Autoplay')).text;
  const solve = (player) => tapAll(player, boards().at(-1), 'palm').finally(() => world.pass(PAUSE));
  await turnOn(more);
  return { world, mod, ada, bo, boards, last: () => boards().at(-1), turnOn, screen, solve };
}

describe.each(DATABASES)('on $name', (database) => {
  it('brings a word ten seconds after each ending, and waits in silence for as long as nobody plays', async () => {
    const { world, ada, bo, boards, last } = await withAutoplay({ database });
    expect(last().text).not.toMatch(/Expires/);
    const ending = await tapAll(ada, last(), 'palm');
    expect(ending.text).toContain(`Next word <t:${(world.now() + PAUSE) / 1000}:R>`);
    expect(labelsOf(ending)).toEqual(['Review', 'More']);
    await world.restart();
    await world.pass(PAUSE - SECOND);
    expect(boards()).toHaveLength(1);
    await world.pass(SECOND);
    await world.sleepFor(40 * DAY);
    expect(boards().map(maskOf)).toEqual([undefined, '****']);

    const buried = await startRound(bo);
    expect([buried.text, maskOf(buried)]).toEqual([expect.stringMatching(/already/i), '****']);
    await tapAll(bo, buried, 'palm');
    await world.pass(PAUSE);
    expect(maskOf(last())).toBe('****');

    await tapAll(ada, last(), 'eiu');
    expect(await world.noteOf(ada.tap(last(), 'o'))).toMatch(/your half of the strikes/);
    await world.pass(30 * SECOND);
    expect(stateOf(await tapAll(ada, last(), 'o'))).toEqual(['****', 4]);

    // A word that is left half played ends as any does, and one more is posted.
    await world.sleepFor(DAY);
    await world.pass(MINUTE);
    await world.sleepFor(3 * DAY);
    expect(boards()).toHaveLength(4);
    expect(maskOf(last())).toBe('****');
  });
});

it('costs no request, timer or job in any number of servers while nobody plays', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [after, poll] = [vi.spyOn(Timers.prototype, 'after'), vi.spyOn(Timers.prototype, 'poll')];
  const runs = vi.spyOn(HANDLERS, 'autoplay');
  async function costOfTwoDays() {
    for (const spy of [after, poll, runs]) spy.mockClear();
    await world.restart();
    const before = world.discord.requestCount;
    await world.skip(2 * DAY);
    await world.pass(2 * HOUR);
    const timers = new Set([...after.mock.calls, ...poll.mock.calls].map(([key]) => key));
    return { requests: world.discord.requestCount - before, runs: runs.mock.calls.length, timers };
  }
  const unused = await costOfTwoDays();
  const managers = Array.from({ length: 25 }, (_, n) => world.player('Mod', { server: `Club ${n}`, moderator: true }));
  await world.idle();
  for (const manager of managers) await manager.command('settings autoplay', { channel: 'general' });
  await world.pass(MINUTE);

  expect(await costOfTwoDays()).toEqual({ requests: 0, runs: 0, timers: unused.timers });
  expect(managers.map(({ screen }) => screen.filter((one) => maskOf(one) === '****').length)).toEqual(
    managers.map(() => 1),
  );
  await world.stop();
  expect(await runSql(world.databaseUrl, 'SELECT * FROM "Job"')).toEqual([]);
});

it('lets nobody skip a word, and slows nobody who is alone', async () => {
  const { world, ada, bo, boards, last } = await withAutoplay();
  await world.pass(HOUR);
  expect(await world.noteOf(ada.tap(last(), 'Give up'))).toMatch(/waiting for a player/);
  expect(await world.noteOf(ada.tap(last(), 'Hint'))).toMatch(/guess first/);
  await tapAll(ada, last(), ['e', 'Hint']);
  expect(await world.noteOf(ada.tap(last(), 'Give up'))).toMatch(/everyone's/);
  await world.pass(5 * MINUTE);
  await giveUp(ada, last());
  await world.pass(PAUSE);
  expect((await tapAll(ada, last(), 'eiuotn')).text).toMatch(/The word was/);
  await world.pass(PAUSE);

  for (const word of ['calm', 'balm', 'pale']) await bo.command('guess', { text: word });
  expect(await world.noteOf(bo.command('guess', { text: 'pals' }))).toMatch(/your half of the strikes/);
  expect(boards()).toHaveLength(3);
});

it('keeps running totals for twenty words, and starts them again after a break', async () => {
  const { world, ada, bo, last, solve } = await withAutoplay();
  await solve(ada);
  expect(totalsOn(await solve(bo))).toMatch(/Ada.*Bo|Bo.*Ada/);
  await world.sleepFor(2 * HOUR);
  expect([totalsOn(await solve(ada)), totalsOn(await solve(bo))]).toEqual([undefined, undefined]);
  for (let word = 2; word < 20; word++) {
    await ada.fill(await ada.tap(last(), 'Solve'), 'palm');
    await world.pass(PAUSE);
  }
  expect((await solve(ada)).text).toMatch(/After 20/);
  expect(totalsOn(await solve(bo))).toBeUndefined();
  expect(await statsOf(ada, 'Points')).toEqual([expect.stringMatching(/^1,500/)]);
});

it.each(DATABASES)('gives way to a match at once, and comes back after it as it stood, on $name', async (database) => {
  const { world, ada, bo, boards, last } = await withAutoplay({ database });
  const board = await tapAll(bo, last(), 'pe');
  const card = await startRound(ada, { mode: 'race', rounds: 2 });
  await world.pass(SECOND);
  expect(board.text).toMatch(/put this word away[^]*when the channel's free/);
  expect(await statsOf(bo, 'Played')).toEqual(['0']);
  await tapAll(ada, await openBoard(ada, card, 'Join'), 'palm');
  await ada.tap(card, 'Finish');
  await world.pass(PAUSE + SECOND);
  const words = () => boards().filter((one) => titleOf(one) === 'Hangman' && maskOf(one));
  expect(words()).toEqual([]);
  await world.restart();
  await world.pass(HOUR);
  expect(words().map(stateOf)).toEqual([['p***', 1]]);
  // Whoever finishes the word gets only their own share of it.
  await tapAll(ada, last(), 'alm');
  expect(await statsOf(bo, 'Played', 'Wins', 'Points')).toEqual([
    '1',
    expect.stringMatching(/^1/),
    expect.stringMatching(/^20\b/),
  ]);
});

it('brings back an untouched word after a race, and still lets it wait', async () => {
  const { world, ada, boards, last } = await withAutoplay({ words: ['palm', 'tiger'] });
  const mask = maskOf(last());
  await startRound(ada, { mode: 'race' });
  await world.pass(5 * MINUTE);
  const posted = boards().length;
  await world.sleepFor(3 * DAY);
  await world.pass(MINUTE);
  expect([boards().length, maskOf(last())]).toEqual([posted, mask]);
});

it("keeps the voters' letters through a race", async () => {
  const { world, ada, bo, last } = await withAutoplay({}, { mode: 'vote' });
  await bo.tap(last(), 'p');
  await world.pass(MINUTE);
  await startRound(ada, { mode: 'race' });
  await world.pass(5 * MINUTE);
  await ada.fill(await ada.tap(last(), 'Solve'), 'palm');
  await world.pass(MINUTE);
  expect(await statsOf(bo, 'Points')).toEqual([expect.stringMatching(/^25\b/)]);
});

it('takes back the promise of a next word that will not come', async () => {
  const { world, mod, ada, last } = await withAutoplay();
  const ending = await tapAll(ada, last(), 'palm');
  await mod.command('settings block', { word: 'palm' });
  await world.pass(MINUTE);
  expect(ending.text).not.toMatch(/Next word/);
  expect(labelsOf(ending)).toContain('Play again');
});

it("ends an ending's countdown, whether the next word comes or a race has taken the channel", async () => {
  const { world, ada, last, solve } = await withAutoplay();
  const first = await solve(ada);
  const second = await tapAll(ada, last(), 'palm');
  await startRound(ada, { mode: 'race' });
  expect(second.text).toMatch(/Next word <t:/);
  await world.pass(PAUSE + SECOND);
  for (const ending of [first, second]) {
    expect(ending.text).not.toMatch(/<t:/);
    expect(labelsOf(ending)).toEqual(['Review', 'More']);
  }
});

it('forgets a channel that is deleted', async () => {
  const { world, mod, screen } = await withAutoplay();
  expect(await screen()).toMatch(/<#/);
  const { id, type } = mod.channel;
  world.discord.gateway.dispatch('CHANNEL_DELETE', { id, type, guild_id: mod.server.id }, mod.server.id);
  await world.pass(SECOND);
  expect(await screen()).not.toMatch(/<#/);
});

it("gives a race anyone's untouched or idle round, and not one that is being played", async () => {
  const world = await startWorld({ words: ['palm'] });
  const race = async (player) => titleOf(await startRound(player, { mode: 'race' }));
  const [ada, bo] = [world.player('Ada'), world.player('Bo', { channel: 'games' })];
  await startRound(ada);
  expect(await race(ada)).toMatch(/race/i);

  await tapAll(bo, await startRound(bo), 'pe');
  await world.pass(5 * MINUTE - SECOND);
  expect(await race(bo)).toBe('Hangman');
  await world.pass(SECOND);
  expect(await race(world.player('Cy', { channel: 'games' }))).toMatch(/race/i);
  // A friend's race is no way out of a loss, and takes nobody's letters.
  expect(await statsOf(bo, 'Played', 'Points')).toEqual(['1', expect.stringMatching(/^[1-9]/)]);
});

it('lets a moderator cancel, pause and resume, and nobody else', async () => {
  const { world, mod, ada, boards, last } = await withAutoplay();
  expect((await mod.tap(last(), 'Cancel')).message.text).toMatch(/moderator[^]*Next word/);
  await world.pass(PAUSE);
  expect(await world.noteOf(ada.tap(last(), 'Pause autoplay'))).toMatch(/Only a moderator/);
  await ada.tap(last(), 'p');
  await mod.tap(last(), 'Pause autoplay');
  const ending = await tapAll(ada, last(), 'alm');
  expect(ending.text).toMatch(/paused/);
  await world.sleepFor(HOUR);
  expect((await ada.tap(ending, 'Resume')).text).toMatch(/Only a moderator/);
  expect(boards()).toHaveLength(2);
  const seen = { components: ending.components };
  for (let taps = 0; taps < 2; taps++) await mod.tap(ending, 'Resume', seen).then(() => world.pass(SECOND));
  expect(boards()).toHaveLength(3);
  await mod.tap(last(), 'Pause autoplay');
  expect(labelsOf(last())).toContain('Resume');
  expect((await startRound(ada)).text).toMatch(/Expires/);
});

it('is set up, changed and turned off from the panel, in at most five channels', async () => {
  const { world, mod, ada, last, turnOn } = await withAutoplay();
  const { message: panel } = await mod.command('settings show');
  for (const label of ['Autoplay', 'Edit 1']) await mod.tap(panel, label);
  expect((await mod.fill(await mod.tap(panel, 'Change'), undefined, 'nonsense')).text).toMatch(/nonsense/);
  expect((await mod.fill(await mod.tap(panel, 'Try again'), undefined, '', 'vote')).text).toMatch(
    /on![^]*Vote hangman/,
  );
  await world.pass(SECOND);
  expect(titleOf(last())).toBe('Vote hangman');
  await mod.tap(panel, 'Turn off');
  await world.pass(MINUTE);
  expect(labelsOf(last())).toContain('Play again');
  expect((await startRound(ada)).text).toMatch(/Expires/);

  const replies = [];
  for (const channel of 'abcdef') replies.push((await turnOn({ channel })).text.includes('up to 5 channels'));
  expect(replies).toEqual([false, false, false, false, false, true]);
  expect((await turnOn({ channel: 'a', mode: 'off' })).text).toMatch(/now off/);
});

it('reads a vote and the next word to a screen reader', async () => {
  const { world, ada, boards, last } = await withAutoplay({}, { mode: 'vote' });
  await ada.command('screenreader');
  await ada.fill(await ada.tap(last(), 'Solve'), 'palm');
  await world.pass(MINUTE);
  expect(boards()).toHaveLength(2);
  expect(
    ada.screen
      .filter((one) => one.private)
      .slice(-2)
      .map(({ content }) => content),
  ).toEqual([expect.stringMatching(/palm.*Next word/), expect.stringMatching(/^4 letters: blank/)]);
});

it('takes typed letters, and goes on after an erasure has removed the game in its way', async () => {
  const prepare = ({ discord }) => discord.allowMessageContent();
  const { world, mod, ada, bo, boards, last } = await withAutoplay({ prepare, env: { TYPED_GUESSES: 'on' } });
  await mod.command('settings game', { typing: true });
  await world.restart();
  for (const letter of 'palm') ada.say(letter);
  await world.pass(SECOND);
  expect(last().text).toMatch(/The word was/);
  const posted = boards().length;
  await bo.fill(await bo.command('hangman', { mode: 'challenge' }), 'tree');
  await world.pass(MINUTE);
  expect(boards()).toHaveLength(posted);
  await erase(bo);
  await world.pass(MINUTE);
  expect(boards()).toHaveLength(posted + 1);
});

it.each([
  [true, 40 * SECOND],
  [true, HOUR],
  [false, 40 * SECOND],
  [false, HOUR],
])('shows a word once if its post got no answer (landed: %s, off for %i ms)', async (lands, downMs) => {
  const { world, ada, boards, solve } = await withAutoplay({ rough: true });
  const usual = world.discord.intercept;
  world.discord.intercept = (request, apply) =>
    isPost(request) ? (lands && apply(), faults.serverError) : usual(request);
  await solve(ada);
  world.discord.intercept = usual;
  await world.sleepFor(downMs);
  await world.pass(HOUR);
  expect(boards()).toHaveLength(2);
  expect((await startRound(ada)).content).toMatch(/already/i);
});

it('says why it has stopped, tries no more, and goes on when that is mended', async () => {
  const { world, mod, ada, boards, last, turnOn, screen, solve } = await withAutoplay({ rough: true });
  const allowed = mod.channel.appPermissions;
  await tapAll(ada, last(), 'palm');
  mod.channel.appPermissions = Can.ViewChannel;
  await world.pass(HOUR);
  expect([world.discord.requests.filter(isPost).length, await screen()]).toEqual([2, expect.stringMatching(/Give me/)]);
  mod.channel.appPermissions = allowed;
  await turnOn();

  await mod.command('settings channels', { add: 'games' });
  expect((await solve(ada)).text).not.toMatch(/Next word/);
  expect([boards().length, await screen()]).toEqual([2, expect.stringMatching(/aren't allowed/)]);
  await mod.command('settings channels', { everywhere: true });
  await world.pass(PAUSE);

  await tapAll(ada, last(), 'palm');
  mod.server.remove();
  await world.pass(HOUR);
  expect(boards()).toHaveLength(3);
  mod.server.join();
  await world.pass(MINUTE);
  expect(maskOf(last())).toBe('****');

  await mod.command('settings block', { word: 'palm' });
  await world.pass(HOUR);
  expect([boards().length, await screen()]).toEqual([4, expect.stringMatching(/no words left/)]);
});

it("falls back on the server's words when its category has none left", async () => {
  const words = ['palm | easy | trees', 'tiger | easy | cats'];
  const { world, mod, last, screen } = await withAutoplay({ words }, { category: 'trees' });
  await mod.command('settings block', { word: 'palm' });
  await world.pass(PAUSE);
  expect([maskOf(last()), await screen()]).toEqual(['*****', expect.stringMatching(/usual ones/)]);
});
