// Guesses that are typed into the chat.
import { GatewayIntentBits as Intent } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { Statements } from '../../src/store/database/sqlite/statements.js';
import { erase, labelsOf, maskOf, startRound, stateOf, titleOf } from '../support/boards.js';
import { MINUTE, REST, SECOND, startWorld } from '../support/world.js';

const ownMessages = (player) => player.screen.filter(({ author }) => !author);
const fullMessages = (player) => ownMessages(player).filter(({ embeds }) => embeds.length > 0);
const intentsOf = ({ discord }) => discord.gateway.sessions.at(-1).intents;
const PRIVILEGED = Intent.MessageContent | Intent.GuildMembers | Intent.GuildPresences;

describe("in the bot's own DM", () => {
  it('letters and words play the open board, which stays next to them, with no privileged intent', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { dm: true });
    await startRound(ada);
    await world.idle();
    for (const text of ['P', ' e ', 'a']) ada.say(text);
    await world.pass(REST);
    expect(fullMessages(ada).map(stateOf)).toEqual([['pa**', 1]]);
    ada.say('palm');
    await world.idle();
    const board = ada.screen.at(-1);
    expect(titleOf(board)).toMatch(/won/);
    expect([fullMessages(ada), intentsOf(world) & PRIVILEGED]).toEqual([[board], 0]);
  });

  it('a message after a long silence brings the board back and plays nothing', async () => {
    const world = await startWorld({ words: ['kimono'] });
    const ada = world.player('Ada', { dm: true });
    await ada.command('daily');
    await world.pass(10 * MINUTE);
    ada.say('thanks');
    await world.idle();
    const board = ownMessages(ada).at(-1);
    expect([board.content, stateOf(board)]).toEqual([expect.stringMatching(/Welcome back/), ['******', 0]]);
    ada.say('o');
    await world.idle();
    expect(fullMessages(ada).map(stateOf)).toEqual([['***o*o', 0]]);
  });

  it.each([
    ['edit', 'together'],
    ['edit', 'solo'],
    ['post', 'solo'],
  ])('a strike whose %s fails is shown once Discord is back, in mode %s', async (how, mode) => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada', { dm: true });
    await startRound(ada, { mode });
    // After a restart, nothing reaches a private board.
    await (how === 'post' ? world.restart() : world.idle());
    world.discord.intercept = () => faults.serverError;
    ada.say('e');
    await world.pass(5 * SECOND);
    world.discord.intercept = undefined;
    await world.pass(5 * SECOND);
    expect(stateOf(ownMessages(ada).at(-1))).toEqual(['****', 1]);
  });

  it('a strike that could not be posted is shown after minutes of failure and a restart', async () => {
    const world = await startWorld({ words: ['palm'], rough: true });
    const ada = world.player('Ada', { dm: true });
    await startRound(ada, { mode: 'solo' });
    await world.restart();
    world.discord.intercept = () => faults.serverError;
    ada.say('e');
    await world.pass(3 * MINUTE);
    world.discord.intercept = undefined;
    await world.restart();
    await world.pass(3 * MINUTE);
    expect(stateOf(ownMessages(ada).at(-1))).toEqual(['****', 1]);
  });

  it('chat without a round gets the menu', async () => {
    const world = await startWorld({ words: ['palm'] });
    const ada = world.player('Ada', { dm: true });
    for (const text of ['hello', 'anyone?']) ada.say(text);
    await world.idle();
    expect(ownMessages(ada).map(labelsOf)).toEqual(Array(2).fill(expect.arrayContaining(['Daily', 'How to play'])));
    await startRound(ada);
    await world.idle();
    ada.say('l');
    await world.idle();
    expect(maskOf(ownMessages(ada).at(-1))).toBe('**l*');
  });
});

describe('in a server', () => {
  async function typingWorld() {
    const prepare = ({ discord }) => discord.allowMessageContent();
    const world = await startWorld({ words: ['palm'], env: { TYPED_GUESSES: 'on', LOG_LEVEL: 'debug' }, prepare });
    const mod = world.player('Mod', { moderator: true });
    return { world, mod, ada: world.player('Ada'), turnOn: () => mod.command('settings game', { typing: true }) };
  }

  it('one letter is a guess once a manager allows it, also after a restart, and the rest is only chat', async () => {
    const { world, ada, turnOn } = await typingWorld();
    const board = await startRound(ada);
    ada.say('m');
    await world.idle();
    await turnOn();
    await world.restart();
    for (const text of ['palm', 'my secret', 'ж', '?', 'P']) ada.say(text);
    await world.idle();
    expect(stateOf(board)).toEqual(['p***', 0]);
    expect(JSON.stringify(world.logLines)).not.toMatch(/secret/);
  });

  it('the board is posted again only when chat has pushed it away', async () => {
    const { world, ada, turnOn } = await typingWorld();
    await turnOn();
    const board = await startRound(ada);
    for (let line = 0; line < 6; line++) ada.say('chatter');
    await world.idle();
    expect(ownMessages(ada)).toEqual([board]);
    ada.say('p');
    await world.idle();
    expect(board.embeds).toEqual([]);
    const newer = ownMessages(ada).at(-1);
    await world.pass(SECOND);
    ada.say('a');
    await world.idle();
    expect(maskOf(newer)).toBe('pa**');
    await ada.tap(newer, 'l');
    expect([maskOf(newer), ownMessages(ada).length]).toEqual(['pal*', 2]);
  });

  it("a word for one person takes their letters and nobody else's, and its end shows through a stop", async () => {
    const { world, mod, ada, turnOn } = await typingWorld();
    await turnOn();
    const shared = await startRound(mod);
    await world.pass(SECOND);
    const { message: own } = await mod.fill(await mod.userCommand('Challenge', ada), 'tot', '');
    await world.restart();
    mod.say('p');
    for (const key of 'to') ada.say(key);
    await world.idle();
    expect(maskOf(shared)).toBe('p***');
    await world.stop();
    expect([titleOf(own), stateOf(shared)]).toEqual([expect.stringMatching(/won/), ['p***', 0]]);
  });

  it("a word whose addressee has erased their data does not take the channel's letters", async () => {
    const { world, mod, ada, turnOn } = await typingWorld();
    await turnOn();
    const shared = await startRound(mod);
    await mod.fill(await mod.userCommand('Challenge', ada), 'tot', '');
    await erase(ada);
    await world.restart();
    world.player('Bo').say('p');
    await world.idle();
    expect(maskOf(shared)).toBe('p***');
  });

  it('a channel without a round costs no query', async () => {
    const { world, ada, turnOn } = await typingWorld();
    await turnOn();
    const board = await startRound(ada);
    await world.idle();
    for (const key of 'palm') ada.say(key);
    await world.idle();
    expect(titleOf(board)).toMatch(/won/);
    await world.idle();
    const statements = vi.spyOn(Statements.prototype, 'query');
    onTestFinished(() => statements.mockRestore());
    for (const player of [ada, world.player('Bo', { channel: 'other' })]) player.say('e');
    await world.idle();
    expect(statements).not.toHaveBeenCalled();
    await ada.command('stats');
    expect(statements).toHaveBeenCalled();
  });

  it('the bot starts without an intent that the portal withholds, says why, and its policy stays true', async () => {
    const world = await startWorld({ env: { TYPED_GUESSES: 'on' } });
    const mod = world.player('Mod', { moderator: true });
    expect(world.logLines.filter(({ msg }) => /turn on Message Content Intent/.test(msg))).toHaveLength(1);
    expect((await mod.command('settings game', { typing: true })).text).toMatch(/hasn't let me read messages/);
    expect((await mod.command('privacy policy')).text).toMatch(/can't read a server/);
    world.discord.allowMessageContent();
    await world.restart();
    expect((await mod.command('privacy policy')).text).toMatch(/only if a manager has turned on guessing by typing/);
  });
});
