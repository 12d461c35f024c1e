import { setTimeout as sleep } from 'node:timers/promises';
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import notes from '../../data/languages/en/catalogue/notes.json' with { type: 'json' };
import { EVERYDAY_PERMISSIONS, faults } from '../../src/sandbox/index.js';
import { erase, labelsOf, maskOf, openBoard, startRound, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const PAUSE = 15 * SECOND;
const isPost = ({ method, path }) => method === 'POST' && /channels\/\d+\/messages$/.test(path);

/** Ada has won the first word of a match, which has just closed. */
async function betweenWords({ seat, options, ...more } = {}) {
  const world = await startWorld({ words: ['palm | easy | | a tree'], ...more });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name, seat));
  const first = await startRound(ada, { rounds: 5, ...options });
  const board = await tapAll(ada, await openBoard(ada, first, 'Join'), 'palm');
  await ada.tap(first, 'Finish');
  const cards = () => ada.screen.filter((message) => !message.private && /word \d+ of/.test(titleOf(message)));
  return { world, ada, bo, first, board, cards };
}

describe.each(DATABASES)('on $name', (database) => {
  it('goes on after 15 seconds, and stops with its winner after two words that nobody played', async () => {
    const { world, ada, bo, first, board, cards } = await betweenWords({ database, options: { seconds: 20 } });
    expect(first.text).toMatch(/next word comes <t:/);
    expect((await bo.tap(first, /next word/)).note).toMatch(/next word starts <t:/);
    await world.sleepFor(PAUSE - 1);
    expect(cards()).toHaveLength(1);
    await world.pass(1);
    expect([cards().length, first.text]).toEqual([2, expect.not.stringMatching(/next word comes/)]);
    expect((await bo.tap(first, /next word/)).note).toBe(notes.justBegun);
    expect(maskOf(await ada.tap(board, 'Next word'))).toBe('****');

    await world.pass(HOUR);
    expect(cards().map(titleOf).at(-1)).toBe('Race, word 3 of 5: lost');
    expect(cards()[2].text).toMatch(/Nobody played the last two[^]*\*\*Ada\*\* wins the match/);
    expect(titleOf(await startRound(bo))).toBe('Hangman');
  });
});

it('stays held for its later words, until its starter lets it run', async () => {
  const { world, ada, bo, first, cards } = await betweenWords();
  expect((await bo.tap(first, 'Hold')).note).toMatch(/Only whoever started/);
  await ada.tap(first, 'Hold');
  await world.pass(MINUTE);
  expect((await bo.tap(first, /next word/)).note).toMatch(/up to whoever started/);
  const { message: second } = await ada.tap(first, /next word/);
  await ada.tap(second, 'Finish');
  await world.pass(MINUTE);
  expect([cards().length, second.text]).toEqual([2, expect.stringMatching(/on hold/)]);
  await ada.tap(second, 'Let it run');
  await world.pass(PAUSE);
  expect(cards()).toHaveLength(3);
});

it('begins held with a prompt, and names its winner if the hold is never lifted', async () => {
  const { world, ada, first, cards } = await betweenWords({ options: { prompt: true } });
  await world.pass(29 * MINUTE);
  expect(first.text).not.toMatch(/wins/);
  await world.pass(MINUTE);
  expect([cards().length, first.text]).toEqual([1, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
  expect(titleOf((await ada.tap(first, /next word/)).message)).toBe('Race, word 2 of 5');
  await world.idle();
  expect(first.text).not.toMatch(/wins/);
});

it('lets anyone go on once the starter who held it has erased their data', async () => {
  const { ada, bo, first } = await betweenWords({ options: { prompt: true } });
  await erase(ada);
  expect(titleOf((await bo.tap(first, /next word/)).message)).toBe('Race, word 2 of 5');
});

it('names its winner, and posts nothing more, after a long outage between words', async () => {
  const { world, first, cards } = await betweenWords();
  await world.sleepFor(7 * HOUR);
  await world.pass(10 * SECOND);
  expect([cards().length, first.text]).toEqual([1, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
});

it('stops, and names its winner, when a moderator cancels a word', async () => {
  const { world, cards } = await betweenWords();
  await world.pass(PAUSE);
  await world.player('Mod', { moderator: true }).tap(cards()[1], 'Cancel round');
  await world.pass(MINUTE);
  expect([cards().length, cards()[1].text]).toEqual([2, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
});

it.each([
  ['a group', { group: 'friends' }],
  ['a server without the bot', { install: 'account' }],
  ['a hidden channel', { appPermissions: EVERYDAY_PERMISSIONS & ~Can.ViewChannel }],
  ['a channel where it may not post', { appPermissions: EVERYDAY_PERMISSIONS & ~Can.SendMessages }],
])('waits for a tap in %s', async (_, seat) => {
  const { world, bo, first, cards } = await betweenWords({
    seat,
    prepare: ({ discord }) => discord.allowUserInstall(),
  });
  await world.pass(3 * MINUTE);
  expect([cards().length, first.text]).toEqual([1, expect.stringMatching(/Ready for the next word/)]);
  const { message: second } = await bo.tap(first, /next word/);
  expect([titleOf(second), labelsOf(second)[0]]).toEqual(['Race, word 2 of 5', 'Join']);
});

it('takes back a word whose card Discord refuses, and waits for a tap', async () => {
  const { world, bo, first } = await betweenWords({ rough: true });
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (isPost(request) ? faults.forbidden : usual(request));
  await world.pass(3 * MINUTE);
  expect(world.discord.requests.filter(isPost)).toHaveLength(1);
  expect(titleOf((await bo.tap(first, /next word/)).message)).toBe('Race, word 2 of 5');
});

it('names its winner if nobody taps after a card was refused, even across a restart', async () => {
  const { world, first } = await betweenWords({ rough: true });
  const usual = world.discord.intercept;
  world.discord.intercept = (request) => (isPost(request) ? faults.forbidden : usual(request));
  await world.pass(PAUSE);
  await world.restart();
  await world.pass(6 * MINUTE);
  expect(first.text).toMatch(/\*\*Ada\*\* wins the match/);
});

describe.each(DATABASES)('on $name, a word whose card is refused stays', (database) => {
  it('if an earlier try had landed', async () => {
    const { world, bo, cards } = await betweenWords({ database, rough: true, options: { rounds: 2 } });
    const usual = world.discord.intercept;
    world.discord.intercept = (request, apply) => {
      if (!isPost(request)) return usual(request);
      if (cards().length > 1) return faults.forbidden;
      apply();
      return 'reset';
    };
    await world.pass(PAUSE + 10 * SECOND);
    await tapAll(bo, await openBoard(bo, cards()[1], 'Join'), 'epalm');
    await world.pass(5 * MINUTE);
    expect([cards().length, cards()[1].text]).toEqual([2, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
  });

  it.each(['before', 'after'])('if someone has asked for it, and their reply lands %s the refusal', async (order) => {
    const { world, bo } = await betweenWords({ database, rough: true });
    const usual = world.discord.intercept;
    let asking, onReply;
    const isReplying = new Promise((resolve) => (onReply = resolve));
    world.discord.intercept = async (request) => {
      if (isPost(request)) {
        asking = bo.command('hangman');
        await (order === 'before' ? asking : isReplying);
        return faults.forbidden;
      }
      if (request.route === 'callback' && order === 'after') {
        onReply();
        await sleep(100);
      }
      return usual(request);
    };
    await world.pass(PAUSE);
    world.discord.intercept = usual;
    const { message: card } = await asking;
    await world.idle();
    expect([titleOf(card), maskOf(await openBoard(bo, card, 'Join'))]).toEqual(['Race, word 2 of 5', '****']);
  });
});

describe('a card whose answer is lost', () => {
  async function lostFor(downMs, lands, options) {
    const match = await betweenWords({ rough: true, options });
    const { discord } = match.world;
    const usual = discord.intercept;
    discord.intercept = (request, apply) => {
      if (!isPost(request)) return usual(request);
      if (lands) apply();
      return 'reset';
    };
    await match.world.pass(PAUSE);
    await match.world.stop();
    discord.intercept = usual;
    await match.world.sleepFor(downMs);
    await match.world.pass(10 * SECOND);
    return match;
  }

  it.each([true, false])('is there once after a restart (it landed: %s)', async (lands) => {
    const { cards } = await lostFor(30 * SECOND, lands);
    expect(cards().map(titleOf)).toEqual(['Race, word 1 of 5: won! 🎉', 'Race, word 2 of 5']);
  });

  it('is not posted again once Discord has forgotten it, and is kept true from its first tap', async () => {
    const { world, bo, cards } = await lostFor(3 * MINUTE, true, { seconds: 240, rounds: 2 });
    await tapAll(bo, await openBoard(bo, cards()[1], 'Join'), 'epalm');
    await world.pass(MINUTE);
    expect([cards().length, cards()[1].text]).toEqual([2, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
  });

  it('still has its ending posted, if it never landed', async () => {
    const { cards } = await lostFor(3 * MINUTE, false, { rounds: 2 });
    expect([cards().length, cards()[1].text]).toEqual([2, expect.stringMatching(/\*\*Ada\*\* wins the match/)]);
  });
});
