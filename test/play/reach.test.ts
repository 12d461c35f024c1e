// Being in a server is not the same as being allowed everything in its channels.
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { EVERYDAY_PERMISSIONS } from '../../src/sandbox/index.js';
import { maskOf, openBoard, playRound, startRound, tapAll, titleOf, wordOf } from '../support/boards.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const without = (name) => EVERYDAY_PERMISSIONS & ~Can[name];
const HIDDEN = { channel: 'staff', appPermissions: without('ViewChannel') };
const NO_EMBEDS = { channel: 'bare', appPermissions: without('EmbedLinks') };
const MUTED = { channel: 'muted', appPermissions: without('SendMessages') };
const PRIVATE_THREAD = { thread: 'secret', privateThread: true };

const newWorld = (more) => startWorld({ words: ['palm'], ...more });
const cardsOf = ({ screen }) => screen.filter((message) => !message.private && message.controls.length > 0);

it.each([
  ['a hidden channel', 'My board', HIDDEN],
  ['a hidden channel', 'Next word', HIDDEN],
  ['a private thread', 'Next word', PRIVATE_THREAD],
  ['a channel without Embed Links', 'My board', NO_EMBEDS],
  ['a channel without Send Messages', 'Next word', MUTED],
])('in %s, a long duel that is played by %s ends on one whole card', async (_, label, seat) => {
  const world = await newWorld();
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name, seat));
  const { message: card } = await ada.command('duel', { member: bo, rounds: 9 });
  let [bos, adas] = [await openBoard(bo, card, 'Accept'), await openBoard(ada, card)];
  const goOn = (player, board) => openBoard(player, label === 'My board' ? card : board, label);
  for (let word = 1; word <= 5; word++) {
    if (word > 1) [bos, adas] = await Promise.all([goOn(bo, bos), goOn(ada, adas)]);
    await tapAll(ada, adas, 'palm');
    await bo.tap(bos, 'e');
    await world.pass(3 * MINUTE);
  }
  await world.pass(MINUTE);
  expect(cardsOf(ada).map(({ content, text }) => [content, text])).toEqual([['', expect.stringMatching(/Ada.* wins/)]]);
  expect(ada.screen.filter((message) => !message.private)).toHaveLength(label === 'My board' ? 1 : 2);
});

describe('in a hidden channel', () => {
  it('a race that was joined after a restart shows its result', async () => {
    const world = await newWorld();
    const ada = world.player('Ada', HIDDEN);
    const card = await startRound(ada, { mode: 'race' });
    await world.restart();
    await tapAll(ada, await openBoard(ada, card, /Join/), 'palm');
    await world.pass(3 * MINUTE);
    expect(card.text).toMatch(/palm/i);
  });

  it('a tournament that its finalists go on with after a restart shows its winner', async () => {
    // Until the first tap, a bot that has restarted learns only from a refusal that the channel is hidden.
    const world = await newWorld({ rough: true });
    const players = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name, HIDDEN));
    const [ada, bo] = players;
    const { message: card } = await ada.command('tournament');
    for (const player of players) await player.tap(card, 'Join');
    await ada.tap(card, 'Start');
    const finalist = players.find(({ name }) => card.field('Semifinals').includes(name));
    const board = await tapAll(finalist, await openBoard(finalist, card), 'palm');
    await world.pass(3 * MINUTE);
    await world.sleepFor(MINUTE);
    await tapAll(finalist, await openBoard(finalist, board, 'Next word'), 'palm');
    await world.pass(4 * MINUTE);
    expect(cardsOf(bo).findLast(titleOf).text).toContain(`**${finalist.name}** wins`);
  });

  it('a vote by /guess is counted on a board that can be seen', async () => {
    const world = await newWorld();
    const ada = world.player('Ada', HIDDEN);
    await startRound(ada, { mode: 'vote' });
    await world.pass(20 * MINUTE);
    await ada.command('guess', { text: 'a' });
    await world.pass(2 * MINUTE);
    expect(maskOf(cardsOf(ada).at(-1))).toBe('*a**');
  });

  it('a moderator who blocks a word hears that its board cannot be changed', async () => {
    const world = await newWorld();
    const board = await startRound(world.player('Ada', HIDDEN));
    await world.pass(20 * MINUTE);
    const { text } = await world.player('Mod', { moderator: true }).command('settings block', { word: 'palm' });
    expect(text).toContain(board.id);
  });

  it('edits go on once the bot is let in', async () => {
    const world = await newWorld();
    const ada = world.player('Ada', HIDDEN);
    const board = await startRound(ada);
    ada.server.permit(ada.channel, EVERYDAY_PERMISSIONS);
    await ada.tap(board, 'a');
    await world.skip(DAY + HOUR);
    expect(wordOf(board)).toBe('palm');
  });

  it('the little that Discord tells of it does no harm', async () => {
    const world = await newWorld();
    const ada = world.player('Ada');
    ada.server.permit(ada.channel, 0n);
    await world.idle();
    await world.restart();
    const elsewhere = world.player('Ada', { channel: 'games' });
    const board = await playRound(elsewhere, 'a');
    await world.skip(DAY + HOUR);
    expect(wordOf(board)).toBe('palm');
  });
});

it('a private thread that the bot is in gets its edits', async () => {
  const world = await newWorld();
  const ada = world.player('Ada', PRIVATE_THREAD);
  ada.channel.botIsMember = true;
  const board = await playRound(ada, 'a');
  await world.skip(DAY + HOUR);
  expect(wordOf(board)).toBe('palm');
});

describe('without Embed Links', () => {
  it.each([
    ['knows it', (world) => world.pass(20 * MINUTE)],
    ['has restarted', (world) => world.restart()],
  ])('typing keeps the word in sight, when the bot %s', async (_, wait) => {
    const world = await newWorld({
      env: { TYPED_GUESSES: 'on' },
      prepare: ({ discord }) => discord.allowMessageContent(),
    });
    const ada = world.player('Ada', { ...NO_EMBEDS, moderator: true });
    await ada.command('settings game', { typing: true });
    await startRound(ada);
    const type = async (...texts) => {
      await wait(world);
      for (const text of texts) ada.say(text);
      await world.pass(SECOND);
      return cardsOf(ada).filter(maskOf).map(maskOf);
    };
    expect(await type('a')).toEqual(['*a**']);
    expect(await type(...Array(6).fill('some chat'), 'p')).toEqual(['pa**']);

    const board = cardsOf(ada).find(maskOf);
    await ada.tap(board, 'l');
    expect([maskOf(board), board.content, titleOf(board)]).toEqual(['pal*', '', 'Hangman']);
  });

  it("an expiry, a count and a race's result are shown as text", async () => {
    const world = await newWorld();
    const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name, { ...NO_EMBEDS, channel: name }));
    const board = await playRound(ada, 'a');
    const vote = await playRound(bo, 'p', { mode: 'vote' });
    const card = await startRound(cy, { mode: 'race' });
    await tapAll(cy, await openBoard(cy, card, /Join/), 'pa');
    await world.restart();
    await world.pass(3 * MINUTE);
    expect([maskOf(vote), card.content]).toEqual(['p***', expect.stringMatching(/palm/i)]);
    await world.skip(DAY + HOUR);
    expect(board.content).toMatch(/word was\s+### palm[^]*Points.*\nAda/);
  });

  it('the daily post goes out as text, and pings once', async () => {
    const world = await newWorld();
    const mod = world.player('Mod', { moderator: true });
    await mod.command('settings daily', { time: '13:00', role: 'Players' });
    mod.server.permit(mod.channel, without('EmbedLinks'));
    await world.pass(HOUR + MINUTE);
    expect(cardsOf(mod).map(({ content, pings }) => [content, pings.length])).toEqual([
      [expect.stringMatching(/^<@&\d+>\n.*Daily word[^]*Today's word is here/), 1],
    ]);
  });
});

it('/settings daily asks for the permission that fits the kind of channel that it is used in', async () => {
  const world = await newWorld();
  const turnOn = async (seat) => {
    const mod = world.player('Mod', { moderator: true, server: Object.values(seat).join(), ...seat });
    return (await mod.command('settings daily', { time: '09:00' })).text;
  };
  const [noSending, noThreads] = [without('SendMessages'), without('SendMessagesInThreads')];
  expect(await turnOn({ appPermissions: noSending })).toMatch(/Give me Send Messages there/);
  expect(await turnOn({ appPermissions: noThreads, thread: 'side' })).toMatch(/Give me Send Messages in Threads there/);
  expect(await turnOn({ appPermissions: noThreads })).toMatch(/at 09:00/);
  expect(await turnOn({ appPermissions: noSending, thread: 'side' })).toMatch(/at 09:00/);
  expect(await turnOn(PRIVATE_THREAD)).toMatch(/at 09:00[^]*mention me there/);
});
