import { describe, expect, it } from 'vitest';
import {
  labelsOf,
  openBoard,
  pointsOn,
  reviewOf,
  playRound,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { MINUTE, REST, SECOND, startWorld } from '../support/world.js';

const PALM = ['palm | easy | | a tree of warm places'];
const join = async (player, race) => (await player.tap(race, 'Join')).message;
const three = (world) => ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));

it('ranks by strikes and then by time since joining, and hides the word until it closes', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo, cy] = three(world);
  const di = world.player('Di');
  const race = await startRound(ada, { mode: 'race' });
  await tapAll(ada, await join(ada, race), 'epalm');
  const slow = await tapAll(bo, await join(bo, race), 'p');
  const lost = await tapAll(di, await join(di, race), 'bcdefg');
  await world.pass(9 * SECOND);
  expect(stateOf(await join(bo, race))).toEqual(['p***', 0]);
  await tapAll(bo, slow, 'alm');
  await tapAll(cy, await join(cy, race), 'palm');

  await world.pass(REST);
  expect(race.field('Solved (3)')).toBeDefined();
  expect(race.text + lost.text).not.toMatch(/p ?a ?l ?m|warm places/i);
  expect(labelsOf(lost)).not.toContain('Review');
  expect((await world.player('Eve').command('guess', { text: 'a' })).note).toMatch(/Join/);
  expect((await bo.tap(race, 'Finish')).note).toMatch(/Only whoever started/);

  await ada.tap(race, 'Finish');
  expect(race.field('Standings')).toBe(
    '🥇 Cy (+53) · 0 strikes, 0.0 s\n🥈 Bo (+18) · 0 strikes, 9.0 s\n🥉 Ada (−18) · 1 strike, 0.0 s',
  );
  expect(race.field('Not solved')).toBe('Di (−53)');
  expect(race.text).toMatch(/### palm[^]*\*\*Cy\*\* wins the race[^]*warm places/);
  expect((await bo.tap(race, 'My board')).note).toMatch(/finished \*\*#2\*\* of 4.\nRating · \*\*\+18/);
  const ended = await openBoard(di, race);
  expect((await di.tap(ended, 'Review')).note).toMatch(/Review of palm/);
  expect([await statsOf(cy, 'Wins'), await statsOf(di, 'Played', 'Wins')]).toEqual([['1'], ['1', '0']]);
});

it('closes after two minutes across a restart, and shows it without a tap', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo, cy] = three(world);
  const race = await startRound(ada, { mode: 'race' });
  const board = await tapAll(ada, await join(ada, race), 'pal');
  await join(bo, race);
  const seen = race.snapshot();
  await world.sleepFor(SECOND);
  await world.pass(2 * MINUTE - SECOND);
  expect(wordOf(race)).toBe('palm');
  expect(await world.noteOf(ada.tap(board, 'm'))).toMatch(/Time ran out/);
  expect((await cy.tap(race, 'Join', seen)).note).toMatch(/ended before you joined/);
  expect([await statsOf(ada, 'Played', 'Wins'), await statsOf(bo, 'Played')]).toEqual([['1', '0'], ['0']]);
});

it('closes in the running bot after exactly two minutes', async () => {
  const world = await startWorld({ words: PALM });
  const ada = world.player('Ada');
  const race = await startRound(ada, { mode: 'race' });
  await tapAll(ada, await join(ada, race), 'palm');
  await world.pass(2 * MINUTE - 1);
  expect(titleOf(race)).toBe('Race');
  await world.pass(1);
  expect([titleOf(race), await statsOf(ada, 'Wins'), world.discord.gateway.logins]).toEqual([
    'Race: won! 🎉',
    ['1'],
    1,
  ]);
});

describe('Finish', () => {
  async function twoRacing(keys) {
    const world = await startWorld({ words: PALM });
    const [ada, bo] = three(world);
    const race = await startRound(ada, { mode: 'race' });
    await tapAll(ada, await join(ada, race), keys);
    return { world, ada, bo, race, board: await tapAll(bo, await join(bo, race), 'pal') };
  }

  it('gives the others a last 15 seconds, which nobody can shorten, and closes as the last of them ends', async () => {
    const { world, ada, bo, race, board } = await twoRacing('epalm');
    await ada.tap(race, 'Finish');
    expect([titleOf(race), race.text]).toEqual(['Race', expect.stringMatching(/Last call/)]);
    await world.pass(14 * SECOND);
    expect((await ada.tap(race, 'Finish')).note).toMatch(/Others are still playing/);
    await bo.tap(board, 'm');
    await world.idle();
    expect(race.text).toMatch(/\*\*Bo\*\* wins the race/);
  });

  it('holds to those seconds across a restart', async () => {
    const { world, ada, bo, race, board } = await twoRacing('palm');
    await ada.tap(race, 'Finish');
    await world.sleepFor(SECOND);
    await world.pass(14 * SECOND);
    expect(race.text).toMatch(/\*\*Ada\*\* wins the race/);
    expect(await world.noteOf(bo.tap(board, 'm'))).toMatch(/Time ran out/);
    expect(await statsOf(bo, 'Played', 'Wins', 'Points')).toEqual(['1', '0', '38']);
  });

  it("closes at once when only the host's own board is open, which is then lost", async () => {
    const { ada, bo, race, board } = await twoRacing('e');
    await bo.tap(board, 'm');
    await ada.tap(race, 'Finish');
    expect([titleOf(race), await statsOf(ada, 'Played', 'Wins')]).toEqual(['Race: won! 🎉', ['1', '0']]);
  });
});

it('pays when it closes, and then shows every racer the end on their own board', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo, cy] = three(world);
  const race = await startRound(ada, { mode: 'race' });
  const [won, open] = [await tapAll(ada, await join(ada, race), 'palm'), await tapAll(bo, await join(bo, race), 'p')];
  expect([won.field('Points'), await statsOf(ada, 'Played')]).toEqual([undefined, ['0']]);
  await world.pass(2 * MINUTE - SECOND);
  await world.jump(SECOND);
  await startRound(cy);
  await world.idle();
  expect([pointsOn(won), pointsOn(open)]).toEqual(['**+100**', '**+13**']);
  const reviews = [await reviewOf(ada, won), await reviewOf(bo, open)];
  expect(reviews.map((review) => review.field('Points'))).toEqual([
    'Ada **+100** · 4/4 found',
    'Bo **+13** · 1/4 found',
  ]);
  expect(won.text).toMatch(/finished \*\*#1\*\* of 2/);
  expect([open.text, labelsOf(open)]).toEqual([
    expect.stringMatching(/Time's up[^]*palm[^]*warm places/),
    ['Review', 'More'],
  ]);
  await world.idle();
  expect(titleOf(race)).toBe('Race: won! 🎉');
});

it('counts a cancelled race for nobody and shows nothing, even to someone who had solved it', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo] = [world.player('Ada', { moderator: true }), world.player('Bo')];
  const race = await startRound(ada, { mode: 'race' });
  const board = await tapAll(bo, await join(bo, race), 'palm');
  const seen = board.snapshot();
  expect((await bo.tap(race, 'Cancel round')).note).toMatch(/Only a moderator/);
  await ada.tap(race, 'Cancel round');
  await world.idle();
  expect(board.text).toBe('Race: canceled\nA moderator canceled this round.');
  expect((await bo.tap(board, 'Review', seen)).note).toMatch(/no review/);
  expect(await statsOf(bo, 'Played', 'Points')).toEqual(['0', '0']);
});

it('goes on to the next word of a match after a cancelled one, with the standings', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo] = [world.player('Ada', { moderator: true }), world.player('Bo')];
  let race = await startRound(ada, { mode: 'race', rounds: 3 });
  await tapAll(ada, await join(ada, race), 'epalm');
  await tapAll(bo, await join(bo, race), 'eipalm');
  await ada.tap(race, 'Finish');
  for (const title of ['Race, word 2 of 3: canceled', 'Race, word 3 of 3: canceled']) {
    race = (await bo.tap(race, /next word/)).message;
    await tapAll(bo, await join(bo, race), 'palm');
    await ada.tap(race, 'Cancel round');
    expect([titleOf(race), race.field('Match leaders')]).toEqual([
      title,
      '🥇 Ada · 1 solved, 1 strike, 0.0 s\n🥈 Bo · 1 solved, 2 strikes, 0.0 s',
    ]);
  }
  expect([race.text, labelsOf(race)]).toEqual([
    expect.stringMatching(/Ada\*\* wins the match/),
    ['Play again', 'My board', 'Practice', 'Report', 'More'],
  ]);
});

it('never shows the word of a cancelled race', async () => {
  const world = await startWorld({ words: PALM });
  const ada = world.player('Ada', { moderator: true });
  const race = await startRound(ada, { mode: 'race' });
  const seen = race.snapshot();
  const board = await join(ada, race);
  const review = { customId: board.controls[0].customId.replace(/^key:(.*):a$/, 'review:$1') };
  await tapAll(ada, board, 'bcdefg');
  expect((await ada.tap(board, review)).note).toMatch(/No spoilers/);
  await ada.tap(race, 'Cancel round');
  expect((await ada.tap(board, review)).note).toMatch(/no review/);
  await ada.tap(race, 'Join', seen);
  expect(titleOf(race)).toBe('Race: canceled');
  expect(JSON.stringify(world.discord.requests)).not.toMatch(/p ?a ?l ?m/i);
});

it('makes a match of several words, with late joiners and one winner', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo] = three(world);
  const first = await startRound(ada, { mode: 'race', rounds: 2 });
  await tapAll(ada, await join(ada, first), 'ioepalm');
  await ada.tap(first, 'Finish');
  expect([first.field('Standings'), first.field('Match leaders')]).toEqual(['🥇 Ada · 3 strikes, 0.0 s', undefined]);
  expect(first.text).not.toMatch(/wins|winner/);

  const { message: second } = await bo.tap(first, /next word/);
  expect(titleOf(second)).toBe('Race, word 2 of 2');
  await tapAll(bo, await join(bo, second), 'palm');
  await tapAll(ada, await join(ada, second), 'epalm');
  await ada.tap(second, 'Finish');
  expect(second.text).toMatch(/\*\*Ada\*\* wins the match/);
  expect(second.field('Match leaders')).toMatch(/^🥇 Ada · 2 solved, 4 strikes.*\n🥈 Bo · 1 solved, 0 strikes/);
  expect((await bo.tap(first, /next word/)).note).toMatch(/already been played/);
  expect(titleOf((await bo.tap(second, 'Play again')).message)).toBe('Race, word 1 of 2');
});

it('ends on the result when an earlier edit lands after it', async () => {
  const world = await startWorld({ words: PALM });
  const ada = world.player('Ada');
  const race = await startRound(ada, { mode: 'race' });
  const trips = [1500];
  world.discord.latencyMs = ({ method }) => (method === 'PATCH' ? (trips.shift() ?? 0) : 0);
  await join(ada, race);
  await expect.poll(() => trips).toEqual([]);
  await ada.tap(race, 'Finish');
  await world.idle();
  expect(wordOf(race)).toBe('palm');
});

it('stops naming a racer who erased their data', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo, cy] = three(world);
  const race = await startRound(ada, { mode: 'race' });
  await tapAll(bo, await join(bo, race), 'palm');
  await world.pass(REST);
  expect(race.field('Solved')).toContain('Bo');
  await bo.tap((await bo.command('privacy delete')).message, 'Delete my data');
  await join(cy, race);
  await world.pass(REST);
  expect([race.field('Solved'), race.field('Playing')]).toEqual([undefined, 'Cy']);
});

it('moves to a newer public board, and goes on there', async () => {
  const world = await startWorld({ words: PALM });
  const [ada, bo] = three(world);
  const old = await startRound(ada, { mode: 'race' });
  const race = await startRound(bo);
  await world.idle();
  expect(labelsOf(old)).toEqual([]);
  await join(bo, race);
  await world.idle();
  expect(race.field('Playing')).toBe('Bo');
});

describe.each(DATABASES)('on $name', (database) => {
  it('fits 200 players, with at most one edit in two seconds', { tags: 'slow' }, async () => {
    const world = await startWorld({ words: PALM, database });
    const players = Array.from({ length: 200 }, (_, n) => world.player(`${'_*'.repeat(14)} ${n}`));
    const race = await startRound(players[0], { mode: 'race', rounds: 2 });
    const edits = [];
    world.discord.on('messageEdit', (message) => message === race && edits.push(world.now()));
    const plays = ['palm', 'bcdefg', 'p', 'palm'];
    // Ten at a time: Discord shares the bot's thread here, and Node accepts one new connection in each busy turn.
    const play = async (player, n) => tapAll(player, await join(player, race), plays[n % 4]);
    for (let first = 0; first < players.length; first += 10) {
      await Promise.all(players.slice(first, first + 10).map((player, n) => play(player, first + n)));
      await world.pass(SECOND / 2);
    }
    expect(race.field('Solved (100)')).toContain('more');
    // The first Join is shown at once, and the last solver only by a later edit.
    expect(edits.map((at) => (at - edits[0]) / SECOND)).toEqual([0, 2, 4, 6, 8, 10]);
    await world.jump(2 * MINUTE);
    await players[0].tap(race, 'Finish');
    expect(race.field('Not solved (100)')).toContain('more');
  });
});

it('keeps the daily cap on a racer whose only rival never guesses', async () => {
  const world = await startWorld({ words: ['palm | hard'] });
  const [ada, idle] = three(world);
  for (let n = 0; n < 10; n++) {
    const race = await startRound(ada, { mode: 'race' });
    await join(idle, race);
    await tapAll(ada, await join(ada, race), 'palm');
    await world.jump(2 * MINUTE);
    await idle.tap(race, 'Finish');
  }
  expect(await statsOf(ada, 'Points')).toEqual(['1,500']);
});

it('gives equal results one place, one change of rating and a shared win', async () => {
  const world = await startWorld({ words: PALM });
  const racers = Array.from({ length: 9 }, (_, n) => world.player(`R${n}`));
  const race = await startRound(racers[0], { mode: 'race', strikes: 1 });
  for (const [n, racer] of racers.entries()) await tapAll(racer, await join(racer, race), n % 6 === 1 ? 'palm' : 'e');
  await racers[0].tap(race, 'Finish');
  expect(race.text).toMatch(/\*\*R1\*\* and \*\*R7\*\* win together/);
  expect(race.field('Standings').match(/🥇/g)).toHaveLength(2);
  const ratings = await Promise.all(racers.map(async (racer) => Number.parseInt(await statsOf(racer, 'Rating'))));
  expect(ratings).toEqual([987, 1046, 987, 987, 987, 987, 987, 1046, 987]);
});

it('costs a moderator who cancels nothing if they had solved it, and a loss if they were still guessing', async () => {
  const world = await startWorld({ words: PALM });
  const mod = world.player('Mod', { moderator: true });
  const playedAfter = async (keys) => {
    const race = await startRound(mod, { mode: 'race' });
    await tapAll(mod, await join(mod, race), keys);
    await mod.tap(race, 'Cancel round');
    return statsOf(mod, 'Played');
  };
  expect([await playedAfter('palm'), await playedAfter('pe')]).toEqual([['0'], ['1']]);
});

describe('a match', () => {
  async function afterFirstWord(list) {
    const world = await startWorld({ words: ['palm | easy | food | a tree'] });
    const [ada, bo] = [world.player('Ada', { moderator: true }), world.player('Bo')];
    if (list) await ada.command('settings words', { name: list, file: { name: 'a.txt', bytes: 'otter\nheron\n' } });
    const card = await startRound(ada, { rounds: 3, ...(list && { category: list, from: 1 }) });
    await ada.tap(card, 'Finish');
    return { world, ada, bo, card };
  }

  it('keeps its channel while it is held, across a restart, until it has been left for five minutes', async () => {
    const { world, ada, bo, card } = await afterFirstWord();
    await ada.tap(card, 'Hold');
    await world.sleepFor(5 * MINUTE - 1);
    const broughtBack = await startRound(bo);
    expect([broughtBack.content, titleOf(broughtBack)]).toEqual([
      expect.stringMatching(/waiting for its next word/),
      expect.stringMatching(/word 1 of 3/),
    ]);
    const { message: second } = await ada.tap(broughtBack, 'next word');
    await ada.tap(second, 'Finish');
    expect((await ada.tap(card, 'next word', broughtBack)).note).toMatch(/already been played/);
    await world.pass(5 * MINUTE);
    expect(titleOf(await playRound(bo, 'e'))).toBe('Hangman');
    expect((await ada.tap(second, 'next word')).note).toMatch(/already a game going in this channel/);
  });

  it('gives its channel up when a moderator cancels a word', async () => {
    const { ada, bo, card } = await afterFirstWord();
    await ada.tap((await ada.tap(card, 'next word')).message, 'Cancel round');
    expect(titleOf(await startRound(bo))).toBe('Hangman');
  });

  it.each(['food', 'ours'])('keeps the words that it began with when the list %s is removed', async (list) => {
    const { world, ada, card } = await afterFirstWord(list);
    await ada.tap((await ada.command('settings remove', { name: list })).message, /^Yes/);
    await world.restart();
    const words = [];
    for (let last = card; words.length < 2;) {
      last = (await ada.tap(last, 'next word')).message;
      await ada.tap(last, 'Finish');
      words.push(wordOf(last));
    }
    expect(words).toEqual(['heron', 'otter']);
  });
});
