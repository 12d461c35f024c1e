// The contests, the vote and the daily posts that a release left under way. Each rating is what format 2 gives.
import { describe, expect, it } from 'vitest';
import { labelsOf, openBoard, stateOf, statsOf, tapAll, titleOf } from '../support/boards.js';
import { HOUR, MINUTE, SECOND } from '../support/world.js';
import { ARENA, fixturesSince, NEW_WORD, upgradedWorld, WORD } from './fixture.js';

const SOLVED = /word solved/;

/** One figure of /stats for each of these people in the arena, without its remark. */
async function figures(world, field, ...names) {
  const stats = await Promise.all(names.map((name) => statsOf(world.player(name, ARENA), field)));
  return stats.map(([value]) => Number.parseInt(value) || 0);
}

const ratingsOf = (world, ...names) => figures(world, 'Rating', ...names);

/** Opens this person's board from a card, and taps each of the keys once. */
async function play({ owner, message }, name, keys) {
  const player = owner.neighbour(name);
  await tapAll(player, await openBoard(player, message), new Set(keys));
}

const shows = ({ message }, pattern) => expect.poll(() => message.text).toMatch(pattern);

async function playsDuelToItsEnd(world) {
  const duel = world.posted('running duel');
  await world.posted('open duellist').win(undefined, WORD, SOLVED);
  await shows(duel, /\*\*Ada\*\* wins/);
  // Ada had two wins over Bo, so this one stops at the most that one rival is worth.
  expect(await ratingsOf(world, 'Ada', 'Bo')).toEqual([1100, 900]);
}

async function playsOfferedDuel(world) {
  const duel = world.posted('offered duel');
  expect(await world.noteOf(duel.tap('Accept', duel.owner.neighbour('Hal')))).toMatch(/between two other players/);
  await duel.tap('Accept', duel.owner.neighbour('Di'));
  await play(duel, 'Cy', `s${WORD}`);
  await play(duel, 'Di', WORD);
  await shows(duel, /\*\*Di\*\* wins/);
  expect(await ratingsOf(world, 'Cy', 'Di')).toEqual([1001, 1052]);
}

async function playsTournamentToItsEnd(world) {
  const card = world.posted('running tournament');
  await world.posted('open contender').win(undefined, WORD, SOLVED);
  await play(card, 'Rae', `s${WORD}`);
  await expect.poll(() => card.message.field('Final')).toBe('Pam – Quin');
  await card.owner.tap(card.message, 'Next');
  await play(card, 'Pam', `s${NEW_WORD}`);
  await play(card, 'Quin', NEW_WORD);
  await shows(card, /\*\*Quin\*\* wins/);
  expect(await ratingsOf(world, 'Quin', 'Pam', 'Rae', 'Sid')).toEqual([1103, 1002, 947, 947]);
  expect(await figures(world, 'Played', 'Quin', 'Pam', 'Rae', 'Sid')).toEqual([2, 2, 1, 1]);
}

async function playsPausedFinal(world) {
  const card = world.posted('paused tournament');
  expect(await world.noteOf(card.tap('My board'))).toMatch(/next word starts <t:/);
  await card.tap('Next');
  expect(await world.noteOf(card.tap('My board', card.owner.neighbour('Ned')))).toMatch(/You're out/);
  await play(card, 'Lu', `s${WORD}`);
  await play(card, 'Max', WORD);
  await shows(card, /\*\*Max\*\* wins/);
  expect(await ratingsOf(world, 'Max', 'Lu', 'Ned')).toEqual([1098, 952, 947]);
}

async function closesLastCallWhenAllAreDone(world) {
  await world.posted('last racer').win();
  await shows(world.posted('last call'), /\*\*Uma\*\* wins the race/);
  expect(await ratingsOf(world, 'Uma', 'Tam')).toEqual([1053, 947]);
}

async function countsVotesAndPaysVoters(world) {
  const { message: board, owner: val } = world.posted('open vote');
  // T and P were level, and T was voted for first.
  await expect.poll(() => stateOf(board)).toEqual(['**et****', 1]);
  await val.fill(await val.tap(board, 'Solve'), WORD);
  await world.pass(3 * MINUTE);
  await expect.poll(() => titleOf(board)).toMatch(/won/);
  // Each letter is worth 25. Val and Wes found E before the upgrade, Wes found T, and Val the other six.
  expect(await figures(world, 'Points', 'Val', 'Wes', 'Xan')).toEqual([175, 50, 0]);
}

describe.each(fixturesSince(2))('what was under way in $name', (fixture) => {
  it('is played to its end, with its ratings and titles', async () => {
    const world = await upgradedWorld(fixture);
    await playsDuelToItsEnd(world);
    await playsOfferedDuel(world);
    await playsTournamentToItsEnd(world);
    await playsPausedFinal(world);
    await closesLastCallWhenAllAreDone(world);
    expect(await figures(world, 'Titles', 'Cy', 'Quin', 'Max', 'Ada')).toEqual([1, 1, 1, 0]);
  });

  it('goes on by the clock, without a tap', async () => {
    const world = await upgradedWorld(fixture);
    const { posted } = world;
    const role = world.discord.server(ARENA.server).role('Players');
    const postsIn = (name) => posted(name).owner.screen.filter(({ isUnprompted }) => isUnprompted);

    await world.pass(2 * MINUTE);
    await shows(posted('last call'), /\*\*Tam\*\* wins the race/);
    // The last call cut Uma short, which is no loss.
    expect(await ratingsOf(world, 'Tam', 'Uma')).toEqual([0, 0]);
    await expect.poll(() => labelsOf(posted('paused tournament').message)).toEqual(['My board', 'Cancel']);
    expect(labelsOf(posted('offered duel').message)).toContain('Accept');
    // These two have got back the time since their last move, as the bot may have been away for all of it.
    await world.pass(MINUTE);
    await shows(posted('running duel'), /word 3 of 3/);
    await expect.poll(() => posted('running tournament').message.field('Final')).toBe('Pam – Quin');

    await countsVotesAndPaysVoters(world);
    await shows(posted('offered duel'), /Nobody accepted/);
    expect([labelsOf(posted('lobby').message), postsIn("yesterday's post")]).toEqual([
      expect.arrayContaining(['Start']),
      [],
    ]);

    await world.sleepFor(HOUR);
    // Daily posts are paced.
    await world.pass(SECOND);
    await expect.poll(() => posted('lobby').message.field('Semifinals')).toBe('Jo – Kit');
    await expect.poll(() => postsIn("yesterday's post")).toHaveLength(1);
    const [{ text, pings }] = postsIn("yesterday's post");
    expect(text).toMatch(/2027-03-10[^]*\*\*plethora\*\*[^]*1 strike\*\* · Ada/);
    expect(pings).toEqual([role.id]);

    // The other server had today's post before the upgrade, and is the first to get tomorrow's.
    await world.sleepFor(20 * HOUR);
    await world.pass(SECOND);
    await expect.poll(() => postsIn("today's post").map(titleOf)).toEqual(['Daily word · 2027-03-11']);
    expect(postsIn("yesterday's post")).toHaveLength(1);
  });
});
