import pLimit from 'p-limit';
import { describe, expect, it } from 'vitest';
import { erase, maskOf, pointsOn, reviewOf, startRound, stateOf, statsOf, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { MINUTE, REST, SECOND, startWorld } from '../support/world.js';

async function voting(more) {
  const world = await startWorld({ words: ['palm | easy'], ...more });
  const [ada, bo, cy] = ['Ada', 'Bo', 'Cy'].map((name) => world.player(name));
  const board = await startRound(ada, { mode: 'vote' });
  async function count() {
    await world.pass(10 * SECOND);
    expect(board.field('Votes')).toBeUndefined();
  }
  return { world, ada, bo, cy, board, count };
}

describe.each(DATABASES)('on $name', (database) => {
  it('plays the favourite, lets votes change, breaks a tie by time, and pays those who voted for what was found', async () => {
    const { world, ada, bo, cy, board, count } = await voting({ database });
    await world.pass(MINUTE);
    for (const [player, key] of [
      [ada, 'e'],
      [bo, 'p'],
      [cy, 'e'],
      [ada, 'p'],
    ])
      await player.tap(board, key);
    expect([maskOf(board), board.field('Votes (3)')]).toEqual([
      '****',
      expect.stringMatching(/\*\*P\*\* · 2\n.*\*\*E\*\* · 1/),
    ]);
    await count();
    expect(stateOf(board)).toEqual(['p***', 0]);

    await cy.tap(board, 't');
    await world.pass(SECOND);
    await bo.tap(board, 'a');
    await count();
    expect(stateOf(board)).toEqual(['p***', 1]);

    await ada.fill(await ada.tap(board, 'Solve'), 'Palm');
    expect((await cy.command('guess', { text: 'palm' })).note).toMatch(/You voted for \*\*PALM/);
    await bo.tap(board, 'l');
    await count();
    expect(titleOf(board)).toMatch(/won/);
    expect(await Promise.all([ada, bo, cy].map(async (one) => (await statsOf(one, 'Points'))[0]))).toEqual([
      '100',
      '25',
      '70',
    ]);
  });
});

it('counts in the running bot at the very time that the board names', async () => {
  const { world, ada, board } = await voting();
  await ada.tap(board, 'p');
  expect(board.text).toContain(`<t:${world.now() / 1000 + 10}:R>`);
  await world.pass(10 * SECOND - 1);
  expect(maskOf(board)).toBe('****');
  await world.pass(1);
  expect([maskOf(board), world.discord.gateway.logins]).toEqual(['p***', 1]);
});

it('turns none of 500 voters away, and edits the board a few times', async () => {
  const { world, board, count } = await voting();
  const voters = Array.from({ length: 500 }, (_, n) => world.player(`Voter ${n}`));
  const vote = (voter, n) => voter.tap(board, n % 5 < 3 ? 'a' : 'e');
  // The first five come one by one, since replies that overlap are followed by one more edit.
  for (const [n, voter] of voters.slice(0, 5).entries()) await vote(voter, n).then(world.idle);
  expect(board.edits).toBe(5);
  await pLimit(50).map(voters.slice(5), vote);
  await world.pass(REST);
  expect(board.field('Votes (500)')).toMatch(/\*\*A\*\* · 300\n.*\*\*E\*\* · 200/);
  // The other 495 cost one edit at once, and one after the board's rest.
  expect(board.edits).toBe(7);
  expect(world.discord.messages.all()).toEqual([board]);
  const seen = board.snapshot();
  await count();
  const { edits } = board;
  for (const voter of voters.slice(0, 60)) await world.player(voter.name).tap(board, 'a', seen).then(world.idle);
  expect([maskOf(board), board.edits - edits]).toEqual(['*a**', 5]);
});

it('drops the vote of someone who erases their data, and then plays nothing', async () => {
  const { bo, board, count } = await voting();
  await bo.tap(board, 'e');
  await erase(bo);
  await count();
  expect(stateOf(board)).toEqual(['****', 0]);
});

it('counts nothing after a cancel', async () => {
  const { world, ada, board, count } = await voting();
  await ada.tap(board, 'p');
  await world.player('Mod', { moderator: true }).tap(board, /Cancel/);
  await count();
  expect([titleOf(board), await statsOf(ada, 'Played')]).toEqual(['Vote hangman: canceled', ['0']]);
});

it('posts a board for a typed vote where the old one is out of reach, on which a group can cancel a word', async () => {
  const world = await startWorld({ words: ['palm'], prepare: ({ discord }) => discord.allowUserInstall() });
  const ada = world.player('Ada', { group: 'Friends' });
  await startRound(ada, { mode: 'vote' });
  await world.pass(20 * MINUTE);
  const { message: board } = await ada.command('guess', { text: 'pear' });
  expect([board.private, board.field('Votes')]).toEqual([false, expect.stringContaining('PEAR')]);
  await ada.neighbour('Bo').tap(board, /Cancel/);
  expect(board.text).not.toMatch(/pear/i);
});

it("makes it a loss to cancel a group's vote for a word of one's own, and not for another's", async () => {
  const world = await startWorld({ words: ['palm'], prepare: ({ discord }) => discord.allowUserInstall() });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name, { group: 'Friends' }));
  for (const canceller of [ada, bo]) {
    const board = await startRound(ada, { mode: 'vote' });
    for (const voter of [ada, bo]) await voter.tap(board, 'e');
    await world.pass(10 * SECOND);
    await ada.fill(await ada.tap(board, 'Solve'), 'pear');
    await canceller.tap(board, /Cancel/);
    expect(titleOf(board)).toMatch(/canceled/);
  }
  expect([await statsOf(ada, 'Played'), await statsOf(bo, 'Played')]).toEqual([['1'], ['0']]);
});

it('is not idle for a bystander while a long count is open', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = ['Ada', 'Bo'].map((name) => world.player(name));
  const board = await startRound(ada, { mode: 'vote', seconds: 600 });
  await ada.tap(board, 'e');
  await world.pass(6 * MINUTE);
  const { text } = await bo.tap(board, 'Give up');
  expect([text, titleOf(board)]).toEqual([expect.stringMatching(/<t:\d+:R>/), 'Vote hangman']);
});

it('costs a moderator nothing to cancel before a vote of theirs was played', async () => {
  const world = await startWorld({ words: ['palm'] });
  const mod = world.player('Mod', { moderator: true });
  const board = await startRound(mod, { mode: 'vote' });
  await mod.tap(board, 'e');
  await mod.tap(board, /Cancel/);
  expect([titleOf(board), await statsOf(mod, 'Played')]).toEqual(['Vote hangman: canceled', ['0']]);
});

it('tells a voter that only the votes that were played earn points', async () => {
  const world = await startWorld({ words: ['palm'] });
  const [ada, bo] = [world.player('Ada'), world.player('Bo')];
  const board = await startRound(ada, { mode: 'vote' });
  await ada.fill(await ada.tap(board, 'Solve'), 'palm');
  await bo.tap(board, 'p');
  await world.pass(12 * SECOND);
  const review = await reviewOf(bo, board);
  expect([pointsOn(board), review.field('Points')]).toEqual(['Ada **+150**', expect.stringContaining('Bo **0**')]);
  expect(review.text).toContain('You score for the letters found by your winning votes');
});
