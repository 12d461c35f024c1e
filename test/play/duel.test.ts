import { describe, expect, it } from 'vitest';
import {
  callOff,
  erase,
  labelsOf,
  maskOf,
  openBoard,
  startRound,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { MINUTE, REST, SECOND, startWorld } from '../support/world.js';

async function offered({ seat, options, ...more } = {}) {
  const world = await startWorld({ words: ['palm'], prepare: ({ discord }) => discord.allowUserInstall(), ...more });
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name, seat));
  const { message: card } = await ada.command('duel', { member: bo, ...options });
  const play = async (player, keys, label) => tapAll(player, await openBoard(player, card, label), keys);
  return { world, ada, bo, cy, card, play };
}

const ratingsOf = async (...players) => (await Promise.all(players.map((one) => statsOf(one, 'Rating')))).flat();
const UNRATED = undefined;

describe.each(DATABASES)('on $name', (database) => {
  it('is the best of three by strikes and then time, across restarts, and moves both ratings once', async () => {
    const { world, ada, bo, cy, card, play } = await offered({ database });
    expect([card.pings, (await cy.tap(card, 'Accept')).note]).toEqual([
      [bo.id],
      expect.stringMatching(/between two other players/),
    ]);
    await world.restart();
    expect(titleOf(await play(bo, 'epalm', 'Accept'))).toBe('Duel: word solved');
    await world.pass(REST);
    expect(card.field('Words won')).toMatch(/1 strike · solved/);
    expect(card.text).not.toMatch(/palm/);
    await play(ada, 'palm');
    await world.idle();
    expect(titleOf(card)).toMatch(/word 2 of 3/);

    const slow = await play(ada, 'pal');
    await world.sleepFor(5 * SECOND);
    await ada.tap(slow, 'm');
    await play(bo, 'palm');
    await world.idle();
    expect(titleOf(card)).toMatch(/word 3 of 3/);
    await play(bo, 'bcdefg');
    await play(ada, 'bcdefpalm');
    await world.idle();
    expect(card.text).toMatch(/\*\*Ada\*\* wins/);
    await world.restart();
    expect(card.field('Rating')).toBe('Ada **1053** (+53)\nBo **947** (−53)');
    expect(await ratingsOf(ada, bo)).toEqual(['1053 (provisional)', '947 (provisional)']);
    expect((await cy.command('leaderboard', { period: 'rating' })).text).toMatch(/Ada.*1053[^]*Bo.*947/);
    expect((await cy.tap(card, 'Rematch')).note).toMatch(/not playing in this one/);
    expect((await bo.tap(card, 'Rematch')).text).toMatch(/\*\*Bo\*\* challenges \*\*Ada\*\*/);
  });

  it('goes on without a name when a player erases their data, and stores nothing more of them', async () => {
    const { world, ada, bo, card, play } = await offered({ database });
    await play(bo, 'p', 'Accept');
    await erase(bo);
    await play(ada, 'palm');
    await world.pass(3 * MINUTE);
    expect(card.text).toMatch(/\*\*Ada\*\* wins/);
    expect(card.text).not.toMatch(/Bo\b/);
    expect(card.text).toMatch(/deleted their data don't change ratings/);
    expect(await ratingsOf(bo)).toEqual([UNRATED]);
  });
});

it('refuses bots, oneself and an empty room, and pings nobody twice', async () => {
  const { world, ada, bo, cy, card } = await offered();
  expect((await cy.command('duel', { member: cy })).note).toMatch(/yourself/);
  expect((await cy.command('duel', { member: 'Hangman' })).note).toMatch(/Bots can't be challenged/);
  expect((await world.player('Cy', { dm: true }).command('duel')).note).toMatch(/nobody (else )?here/);
  expect((await ada.tap(card, 'Accept')).note).toMatch(/for someone else to accept/);
  await bo.tap(card, 'Decline');
  expect([card.text, labelsOf(card)]).toEqual([expect.stringMatching(/declined/), ['More']]);
  for (const player of [ada, cy]) expect((await player.command('duel', { member: bo })).message.pings).toEqual([]);
});

it('lapses after five minutes, and never holds up the channel', async () => {
  const { world, bo, cy, card } = await offered();
  const seen = card.snapshot();
  expect(titleOf(await startRound(cy))).toBe('Hangman');
  await world.pass(5 * MINUTE);
  expect(card.text).toMatch(/Nobody accepted/);
  expect(await world.noteOf(bo.tap(card, 'Accept', seen))).toMatch(/already ended/);
});

it('gives an open offer to one of those who accept at once', async () => {
  const world = await startWorld({ words: ['palm'] });
  const { message: card } = await world.player('Ada').command('duel');
  const seen = card.snapshot();
  const replies = await Promise.all(['Bo', 'Cy', 'Di'].map((name) => world.player(name).tap(card, 'Accept', seen)));
  await world.idle();
  expect(replies.flatMap(({ messages }) => messages).filter((message) => maskOf(message))).toHaveLength(1);
});

it('is lost by walking away, even from a lead', async () => {
  const { world, ada, bo, card, play } = await offered();
  await play(bo, 'palm', 'Accept');
  await play(ada, 'epalm');
  await world.idle();
  expect(titleOf(card)).toMatch(/word 2/);
  await play(ada, 'p');
  await world.pass(3 * MINUTE);
  expect(card.text).toMatch(/\*\*Ada\*\* wins[^]*didn't play/);
});

it('moves no rating when a moderator cancels it, which its players cannot', async () => {
  const { world, ada, bo, card, play } = await offered({ seat: { moderator: true } });
  await play(bo, 'palm', 'Accept');
  await play(ada, 'epalm');
  await world.idle();
  expect(titleOf(card)).toMatch(/word 2/);
  expect((await ada.tap(card, 'Cancel')).note).toMatch(/moderator who isn't playing/);
  expect((await world.player('Di').tap(card, 'Cancel')).note).toMatch(/Only a moderator/);
  await callOff(world.player('Mod', { moderator: true }), card);
  expect([titleOf(card), await ratingsOf(ada, bo)]).toEqual(['Duel: canceled', [UNRATED, UNRATED]]);
});

it('tells two duels apart by their masks when /guess could mean either', async () => {
  const { world, bo, cy, play } = await offered();
  await play(bo, 'p', 'Accept');
  const { message: other } = await cy.command('duel', { member: bo });
  await tapAll(bo, await openBoard(bo, other, 'Accept'), 'm');
  await world.pass(SECOND);
  await startRound(cy);
  const { message: question } = await bo.command('guess', { text: 'a' });
  expect(labelsOf(question).sort()).toEqual(['Duel · _ _ _ m', 'Duel · p _ _ _', "This channel's round"]);
});

it('plays in a group DM and in another language, after its token has lapsed', async () => {
  const { world, ada, bo, card, play } = await offered({
    seat: { group: 'Amigos' },
    options: { rounds: 1 },
    env: { WORDS_LANGUAGE: 'es' },
  });
  await play(bo, 'palm', 'Aceptar');
  await world.pass(2 * MINUTE);
  await world.restart();
  await world.pass(20 * MINUTE);
  await ada.tap(card, card.controls[0]);
  expect(card.text).toMatch(/🏆.*\*\*Bo\*\*/);
  expect(world.discord.requests.filter(({ route }) => route === 'channel-message')).toEqual([]);
});

it('rates a race among those who played in it', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  const race = await startRound(ada, { mode: 'race' });
  for (const [player, keys] of [
    [ada, 'epalm'],
    [bo, 'palm'],
    [cy, ''],
  ])
    await tapAll(player, await openBoard(player, race, 'Join'), keys);
  await world.pass(2 * MINUTE);
  expect(await ratingsOf(ada, bo, cy)).toEqual(['947 (provisional)', '1053 (provisional)', UNRATED]);
});

it.each([
  ['was still guessing', 150, 'Ada'],
  ['had walked away', 0, 'Bo'],
])('gives a word that neither solved by letters found, if their finder %s', async (_name, seconds, winner) => {
  const { world, ada, bo, card, play } = await offered({ options: { rounds: 1 } });
  await play(bo, 'bcdefg', 'Accept');
  await world.pass(seconds * SECOND);
  await play(ada, 'pal');
  await world.pass((180 - seconds) * SECOND);
  expect(card.text).toContain(`**${winner}** wins`);
});

it('plays another word for one that is blocked, which does not use one up', async () => {
  const { world, ada, bo, card, play } = await offered({ words: ['palm', 'lamp', 'plam', 'malp'] });
  await play(bo, 'palm', 'Accept');
  await play(ada, 'epalm');
  await world.idle();
  expect(titleOf(card)).toMatch(/word 2 of 3/);
  const [solved, open] = [await play(bo, 'palm'), await play(ada, 'p')];
  await world.player('Mod', { moderator: true }).command('settings block', { word: wordOf(solved) });
  await world.idle();
  expect(open.text + card.text).toMatch(/blocked, so here's a new one[^]*word 2 of 3[^]*blocked, so here's a new one/);
  await tapAll(ada, await openBoard(ada, open, 'Next word'), 'palm');
  await play(bo, 'epalm');
  await world.idle();
  expect(titleOf(card)).toMatch(/word 3 of 3/);
});

it('pings a challenger whose offer has waited, and keeps /guess for the word that awaits them', async () => {
  const { world, ada, bo, cy, play } = await offered();
  const shared = await startRound(cy);
  await world.pass(MINUTE);
  await play(bo, '', 'Accept');
  expect(cy.screen.at(-1)).toMatchObject({ pings: [ada.id], content: expect.stringContaining('your duel is on') });
  expect([(await ada.command('guess', { text: 'p' })).note, maskOf(shared)]).toEqual([
    expect.stringMatching(/My board/),
    '****',
  ]);
  expect(titleOf((await bo.command('duel')).message)).toMatch(/word 1 of 3/);
});

it("shows its end on the last player's own board, and makes one duel of two Rematches", async () => {
  const { world, ada, bo, card, play } = await offered({ options: { rounds: 1 } });
  await play(bo, 'epalm', 'Accept');
  const board = await play(ada, 'pal');
  await world.restart();
  expect((await ada.tap(board, 'm')).text).toMatch(
    /word is yours[^]*\*\*Ada\*\* wins!.*\nRating · Ada \*\*1053[^]*Points\n\*\*\+150/,
  );
  await world.idle();
  expect(labelsOf(card)).toEqual(['Rematch', 'More']);
  await Promise.all([ada.tap(card, 'Rematch'), bo.tap(card, 'Rematch')]);
  await world.idle();
  expect(ada.screen.filter((message) => labelsOf(message).includes('Accept'))).toHaveLength(1);
});

it("does not rate a racer whom the host's Finish cut short", async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name));
  const race = await startRound(ada, { mode: 'race' });
  await tapAll(ada, await openBoard(ada, race, 'Join'), 'epalm');
  await tapAll(bo, await openBoard(bo, race, 'Join'), 'pa');
  await ada.tap(race, 'Finish');
  await world.pass(15 * SECOND);
  expect(race.text).toMatch(/wins the race/);
  expect(await ratingsOf(ada, bo)).toEqual([UNRATED, UNRATED]);
});

it('moves no rating if one of its words was unranked', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada', { moderator: true }), world.player('Bo')];
  await ada.command('settings words', { name: 'ours', file: { name: 'a.txt', bytes: 'lamp' } });
  await ada.command('settings game', { category: 'ours' });
  const { message: card } = await ada.command('duel', { member: bo, rounds: 2 });
  await ada.command('settings game', { category: 'any' });
  for (const label of ['Accept', 'My board']) {
    await tapAll(bo, await openBoard(bo, card, label), 'epalm');
    await tapAll(ada, await openBoard(ada, card), 'palm');
    await world.idle();
    expect(card.text).toMatch(label === 'Accept' ? /word 2 of 2/ : /\*\*Ada\*\* wins/);
  }
  expect(await ratingsOf(ada, bo)).toEqual([UNRATED, UNRATED]);
});

it("tells of a draw on a player's own board", async () => {
  const { world, ada, bo, card, play } = await offered({ options: { rounds: 2 } });
  await play(bo, 'epalm', 'Accept');
  await play(ada, 'palm');
  await world.idle();
  expect(titleOf(card)).toMatch(/word 2 of 2/);
  await play(ada, 'epalm');
  expect((await play(bo, 'palm')).text).toMatch(/draw/);
});

describe.each(DATABASES)('unranking on $name', (database) => {
  it('reaches someone who has only a rating, and leaves a winner their Rematch', async () => {
    const { world, ada, bo, card, play } = await offered({ database });
    await play(bo, 'palm', 'Accept');
    await world.pass(4 * MINUTE);
    expect(card.text).toMatch(/\*\*Bo\*\* wins/);
    const mo = world.player('Mo', { moderator: true });
    for (const member of [ada, bo]) {
      const { message } = await mo.command('settings unrank', { member });
      await mo.tap(message, labelsOf(message)[0]);
    }
    await world.restart();
    expect(await ratingsOf(ada, bo)).toEqual([UNRATED, UNRATED]);
    expect((await bo.tap(card, 'Rematch')).text).toMatch(/Bo.* challenges .*Ada|Bo.* challenges <@/);
  });
});

it("shows the word's number and the score on each board", async () => {
  const { world, ada, bo, play } = await offered();
  expect((await play(bo, 'palm', 'Accept')).text).toContain('Word 1 of 3 · you 0, your rival 0');
  const first = await play(ada, 'epalm');
  await world.idle();
  expect(first.text).toContain('Word 1 of 3 · you 0, your rival 1');
  expect((await play(bo, 'p')).text).toContain('Word 2 of 3 · you 1, your rival 0');
});

it('is not offered to someone who is not in the server, and neither is a word', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, gone] = [world.player('Ada'), world.player('Gone')];
  const send = ada.send.bind(ada);
  ada.send = (type, data, origin) => send(type, { ...data, resolved: { users: data.resolved.users } }, origin);
  const replies = [await ada.command('duel', { member: gone }), await ada.userCommand('Challenge', gone)];
  expect(replies.map(({ note }) => note)).toEqual(Array(2).fill(expect.stringMatching(/not in this server/)));
});

it('plays out a word that a manager who is losing it has blocked, and keeps it from the channel', async () => {
  const { world, ada, bo, card, play } = await offered({ seat: { moderator: true }, options: { rounds: 1 } });
  await play(bo, 'bcdefg', 'Accept');
  expect((await bo.command('settings block', { word: 'palm' })).text).toMatch(/the others get to finish/);
  await play(ada, 'palm');
  await world.idle();
  expect(card.text).toMatch(/\*\*Ada\*\* wins/);
  expect([card.text.includes('palm'), await ratingsOf(bo)]).toEqual([false, ['947 (provisional)']]);
});

it('ends the try of a manager who finds the word by blocking it', async () => {
  const { world, ada, bo, card, play } = await offered({ seat: { moderator: true }, options: { rounds: 1 } });
  await play(bo, 'epalm', 'Accept');
  await play(ada, 'al');
  expect((await ada.command('settings block', { word: 'palm' })).text).toMatch(/your try is over/);
  await world.idle();
  expect(card.text).toMatch(/\*\*Bo\*\* wins/);
});
