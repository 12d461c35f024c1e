// Group DMs and servers without the bot, where the app comes with a person's account.
import { describe, expect, it } from 'vitest';
import {
  erase,
  labelsOf,
  maskOf,
  openBoard,
  playRound,
  startRound,
  statsOf,
  tapAll,
  titleOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

const prepare = ({ discord }) => discord.allowUserInstall();
const newWorld = (more) => startWorld({ words: ['palm'], prepare, ...more });
const PLACES = [[{ group: 'Friends' }], [{ friend: 'Bo' }], [{ server: 'Elsewhere', install: 'account' }]];
const GUEST = { server: 'Elsewhere', install: 'account' };

it.each(PLACES)('plays a round, the daily word and a leaderboard of its own in %j', async (seat) => {
  const world = await newWorld();
  const ada = world.player('Ada', seat);
  const bo = ada.neighbour('Bo');
  const board = await tapAll(bo, await playRound(ada, 'pa'), 'lm');
  await tapAll(ada, (await ada.command('daily')).message, 'palm');
  await playRound(world.player('Ada'), 'palm');
  expect([titleOf(board), (await ada.command('leaderboard')).text]).toEqual([
    expect.stringMatching(/won/),
    expect.stringMatching(/Ada.*225[^]*Bo.*75/),
  ]);
  expect(ada.menu.filter(({ path }) => path.startsWith('settings'))).toEqual([]);
  const all = (await ada.command('stats', { everywhere: true })).message;
  expect([all.private, all.field('Points'), await statsOf(world.player('Ada'), 'Points')]).toEqual([
    true,
    '375',
    ['150'],
  ]);
  expect(world.discord.requests.filter(({ route }) => route === 'channel-message')).toEqual([]);
});

it('settles a race and a vote whose tokens have lapsed at the next touch', async () => {
  const world = await newWorld();
  const [ada, cy] = [world.player('Ada', { group: 'Friends' }), world.player('Cy', { group: 'Others' })];
  const race = await startRound(ada, { mode: 'race' });
  await tapAll(ada, await openBoard(ada, race, 'Join'), 'palm');
  const vote = await playRound(cy, 'p', { mode: 'vote' });
  await world.sleepFor(20 * MINUTE);
  expect([titleOf(race), maskOf(vote)]).toEqual(['Race', '****']);
  await ada.neighbour('Bo').tap(race, 'Join');
  await cy.tap(vote, 'a');
  expect([race.text, maskOf(vote)]).toEqual([expect.stringMatching(/\*\*Ada\*\* wins the race/), 'p***']);
});

describe('where Discord forces replies to be private', () => {
  it.each([[{}], [{ mode: 'race' }], [{ mode: 'vote' }]])(
    'says why, and %j leaves the channel free',
    async (options) => {
      const world = await newWorld();
      const ada = world.player('Ada', { ...GUEST, externalApps: false });
      expect(await world.noteOf(ada.command('hangman', options))).toBeDefined();
      await world.idle();
      expect(ada.screen.at(-1).text).toMatch(/Use External Apps/);
      const board = await startRound(world.player('Bo', GUEST));
      expect([board.private, board.content, titleOf(board)]).toEqual([false, '', 'Hangman']);
    },
  );

  it("leaves a match's next word to the others", async () => {
    const world = await newWorld();
    const [ada, bo] = [world.player('Ada', GUEST), world.player('Bo', { ...GUEST, externalApps: false })];
    const race = await startRound(ada, { mode: 'race', rounds: 2 });
    const board = await tapAll(ada, await openBoard(ada, race, 'Join'), 'palm');
    await ada.tap(race, 'Finish');
    await bo.tap(race, /next word/);
    await world.idle();
    expect(maskOf(await ada.tap(board, 'Next word'))).toBe('****');
  });

  it('lets the player have the word alone', async () => {
    const world = await newWorld();
    const ada = world.player('Ada', { ...GUEST, externalApps: false });
    const board = await startRound(ada);
    await world.idle();
    expect(titleOf(board)).toBe('Solo hangman');
    expect(titleOf(await tapAll(ada, board, 'palm'))).toMatch(/won/);
  });
});

it("lets anyone in a group cancel a member's word, but not a drawn one", async () => {
  const world = await newWorld();
  const ada = world.player('Ada', { group: 'Friends' });
  const bo = ada.neighbour('Bo');
  const { message } = await ada.fill(await ada.command('hangman', { mode: 'challenge' }), 'otter', 'swims well');
  await bo.tap(message, /Cancel/);
  expect(message.text).toBe('Challenge: canceled\nThis round was canceled.');
  expect(labelsOf(await playRound(ada, 'e')).join()).not.toMatch(/Cancel/);
});

it.each([
  ['Ada', '0'],
  ['Bo', '1'],
])('counts it as a loss when %s cancels the wrong word of Bo: %s', async (name, played) => {
  const world = await newWorld();
  const [ada, bo, canceller] = ['Ada', 'Bo', name].map((one) => world.player(one, { group: 'Friends' }));
  const board = await playRound(ada, 'p');
  await bo.fill(await bo.tap(board, 'Solve'), 'pear');
  await canceller.tap(board, /Cancel/);
  expect([titleOf(board), await statsOf(canceller, 'Played')]).toEqual(['Hangman: canceled', [played]]);
});

it("starts a race in one's own DM, with a line on where others could join", async () => {
  const world = await newWorld();
  expect((await startRound(world.player('Ada', { dm: true }), { mode: 'race' })).text).toMatch(/server or a group DM/);
});

describe.each(DATABASES)('on $name', (database) => {
  it('keeps scores for the bot that joins later, and erases a group after 180 days without play', async () => {
    const world = await newWorld({ database });
    const [guest, friend] = [world.player('Ada', GUEST), world.player('Ada', { group: 'Friends' })];
    for (const ada of [guest, friend]) await playRound(ada, 'palm');
    await world.skip(179 * DAY);
    expect(await statsOf(friend, 'Wins')).toEqual(['1']);
    guest.server.join();
    await world.skip(3 * DAY);
    expect(await statsOf(friend, 'Wins')).toEqual(['0']);
    expect(await statsOf(guest, 'Wins')).toEqual(['1']);
  });

  it('exports and erases a person in every place', async () => {
    const world = await newWorld({ database });
    const seats = PLACES.map(([seat]) => world.player('Ada', seat));
    for (const ada of seats) await playRound(ada, 'palm');
    const [file] = (await seats[0].command('privacy export')).message.attachments;
    expect(new Set(JSON.parse(file.bytes).results.map(({ placeId }) => placeId)).size).toBe(3);
    await erase(seats[1]);
    for (const ada of seats) expect(await statsOf(ada, 'Played')).toEqual(['0']);
  });
});

it('registers for servers only while User Install is off, and gives both links once it is on', async () => {
  const world = await startWorld();
  const installs = () => new Set(world.discord.commands.flatMap(({ integration_types }) => integration_types));
  const links = async () => (await world.player('Ada').command('help')).text.match(/Add to [a-z ]+/g);
  expect([installs(), await links()]).toEqual([new Set([0]), ['Add to a server']]);
  expect(world.logLines.filter(({ msg }) => /User Install is off/.test(msg))).toHaveLength(1);
  world.discord.allowUserInstall();
  await world.restart();
  expect([installs(), await links()]).toEqual([new Set([0, 1]), ['Add to a server', 'Add to your account']]);
});

describe('Challenge, in the Apps menu', () => {
  const send = async (from, to, word) => from.fill(await from.userCommand('Challenge', to), word, '');

  it('sends a word that only its addressee can guess, and leaves the channel free', async () => {
    const world = await newWorld();
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
    const { message: board } = await send(ada, bo, 'otter');
    expect([board.pings, board.text]).toEqual([[bo.id], expect.stringContaining(`for **<@${bo.id}>**`)]);
    expect(await world.noteOf(cy.tap(board, 'o'))).toMatch(/word is for someone else/);
    expect((await cy.userCommand('Challenge', bo)).text).toMatch(/already have a word/);
    await world.pass(10 * MINUTE);
    expect(await world.noteOf(cy.tap(board, 'Give up'))).toMatch(/word is for someone else/);
    expect(maskOf(await bo.command('guess', { text: 't' }))).toBe('*tt**');
    expect(titleOf(await startRound(cy))).toBe('Hangman');
  });

  it('refuses oneself and bots, and pings a person once an hour', async () => {
    const world = await newWorld();
    const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name));
    expect((await ada.userCommand('Challenge', ada)).text).toMatch(/yourself/);
    expect((await ada.userCommand('Challenge', 'Hangman')).text).toMatch(/Bots can't be challenged/);
    await send(ada, bo, 'otter');
    expect((await send(world.player('Cy', { channel: 'other' }), bo, 'heron')).message.pings).toEqual([]);
  });

  it('opens the word to the channel if its addressee erases their data', async () => {
    const world = await newWorld();
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
    const { message: board } = await send(ada, bo, 'otter');
    const seen = board.snapshot();
    await erase(bo);
    await cy.tap(board, 'o', seen);
    expect([maskOf(board), board.text]).toEqual(['o****', expect.not.stringContaining(bo.id)]);
  });
});

it('an application with Activities gets its commands, keeps its Entry Point, and writes them once', async () => {
  const world = await startWorld({ words: ['palm'], prepare: ({ discord }) => discord.allowActivities() });
  await world.restart();
  expect(maskOf(await startRound(world.player('Ada')))).toBe('****');
  expect(world.discord.commands).toContainEqual(expect.objectContaining({ name: 'launch', type: 4, handler: 2 }));
  expect(world.discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
});
