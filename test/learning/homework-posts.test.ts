// A homework's card and reminder, where Discord is slow, away or closed to the bot.
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { faults } from '../../src/sandbox/index.js';
import { runSql } from '../database/fixtures.js';
import { labelsOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { classroom, finishedOn, remindersFor, start, WORDS } from '../support/homework.js';
import { playThrough, positionOf } from '../support/lessons.js';
import { DAY, HOUR, MINUTE } from '../support/world.js';

const shelfOf = async (player) =>
  labelsOf((await player.command('learn', { progress: true })).message).filter((label) => label.startsWith('unit'));

it('pings its role when it is set and the day before, once, and not after it is closed', async () => {
  const { world, teacher, set } = await classroom();
  const role = teacher.server.role('Class');
  const [first, second] = [
    await set({ role: 'Class', due: 'March 13' }),
    await set({ role: 'Class', due: 'Saturday' }),
  ];
  expect([first.message.pings, first.note.includes('remind')]).toEqual([[role.id], true]);
  expect((await set({ role: 'Class', due: 'tomorrow' })).note).not.toContain('remind');
  await teacher.tap((await teacher.tap(second.message, 'Close')).message, 'Yes, close it');

  const reminders = () => remindersFor(teacher);
  await world.sleepFor(2 * DAY - MINUTE);
  expect(reminders()).toEqual([]);
  await world.pass(2 * MINUTE);
  await world.sleepFor(HOUR);
  expect(reminders().map(({ pings }) => pings)).toEqual([[role.id]]);
  expect(positionOf(await start(world.player('Pia'), reminders()[0]))).toBe('1 of 3');
});

it('sends no reminder once the date has passed', async () => {
  const { world, teacher, set } = await classroom();
  await set({ role: 'Class' });
  await world.sleepFor(3 * DAY);
  expect(remindersFor(teacher)).toEqual([]);
});

it('reminds without a ping once its role is deleted', async () => {
  const { world, teacher, set } = await classroom();
  await set({ role: 'Class' });
  teacher.server.roles.delete('Class');
  await world.sleepFor(DAY + HOUR);
  expect(remindersFor(teacher).map(({ content, pings }) => [content.includes('<@&'), pings])).toEqual([[false, []]]);
});

it('tries its reminder once in a channel that is gone, and can still be done from another', async () => {
  const { world, set } = await classroom();
  await set({ role: 'Class' });
  let tries = 0;
  const gone = { status: 404, body: { code: 10003, message: 'Unknown Channel' } };
  world.discord.intercept = ({ method, path }) =>
    method === 'POST' && path.endsWith('/messages') ? (tries++, gone) : undefined;
  await world.sleepFor(DAY + HOUR);
  await world.pass(HOUR);
  expect(tries).toBe(1);
  const pia = world.player('Pia', { channel: 'elsewhere', roles: ['Class'] });
  const { message: copy } = await pia.tap((await pia.command('learn')).message, 'unit');
  expect((await playThrough(pia, await start(pia, copy), WORDS)).end.text).toContain('solved **3** of 3');
});

it('pings its role from a reply that had to be deferred', async () => {
  const { world, teacher } = await classroom();
  const { exchange } = await teacher.late(2100).command('homework', { list: 'unit', due: 'Friday', role: 'Class' });
  await world.idle();
  const [card, ...others] = world.player('Pia').screen;
  expect([exchange.callback.type, card.pings, others]).toEqual([5, [teacher.server.role('Class').id], []]);
  await teacher.tap((await teacher.tap(card, 'Close')).message, 'Yes, close it');
  await world.idle();
  expect(labelsOf(card)).toEqual(['Report']);
});

it('reminds at the same time of day across a change of the clocks, and after an outage', async () => {
  const { world, teacher, set } = await classroom({ rough: true });
  await teacher.command('settings timezone', { zone: 'America/New_York' });
  // It is 7:00 there, and the clocks go forward on Sunday.
  const remindAt = Date.parse('2027-03-14T07:00-04:00');
  expect((await set({ role: 'Class', due: 'Monday' })).note).toContain(`<t:${remindAt / 1000}:R>`);
  world.discord.intercept = ({ method, path }) =>
    method === 'POST' && path.endsWith('/messages') ? faults.serverError : undefined;
  await world.sleepFor(remindAt - world.now());
  await world.pass(5 * MINUTE);
  world.discord.intercept = undefined;
  await world.pass(HOUR);
  expect(remindersFor(teacher)).toHaveLength(1);
});

it('leaves nothing of a card that Discord did not take', async () => {
  const { world, teacher } = await classroom({ rough: true });
  const question = (await teacher.command('homework', { list: 'unit', due: '3/12', role: 'Class' })).message;
  world.discord.intercept = ({ route }) => (route === 'callback' ? faults.forbidden : undefined);
  await expect(teacher.tap(question, /March/)).rejects.toThrow('did not respond');
  world.discord.intercept = undefined;
  expect((await teacher.tap(question, /March/)).private).toBe(false);
});

it('reminds only of a card that is there, if a crash kept it off the record', async () => {
  const { world, teacher, set } = await classroom();
  await set({ role: 'Class', count: 1 });
  world.discord.messages.delete((await set({ role: 'Class' })).message);
  await world.stop();
  await runSql(world.databaseUrl, 'UPDATE "Homework" SET "messageId" = NULL');
  await world.sleepFor(DAY + HOUR);
  expect(remindersFor(teacher).map(({ text }) => text)).toEqual([expect.stringContaining('unit (1–1)')]);
  expect(await shelfOf(teacher)).toEqual(['unit (1–1)']);
});

it('promises a reminder where the bot can send text alone', async () => {
  const { world, teacher, set } = await classroom({ seat: { appPermissions: Can.ViewChannel | Can.SendMessages } });
  expect((await set({ role: 'Class' })).note).toContain("I'll remind");
  await world.sleepFor(DAY + HOUR);
  expect(remindersFor(teacher)).toHaveLength(1);
});

describe.each(DATABASES)('on $name', (database) => {
  it('/learn lists a homework only for those whom it is meant for, and a closed one for its teacher', async () => {
    const { world, teacher, set } = await classroom({ database, seat: { channel: 'staff' } });
    const { message: trial } = await set({ count: 1 });
    await set({ count: 2, role: 'Class' });
    expect(await shelfOf(world.player('Pia'))).toEqual([]);
    expect(await shelfOf(world.player('Raj', { roles: ['Class'] }))).toEqual(['unit (1–2)']);
    expect(await shelfOf(world.player('Sam', { channel: 'staff', thread: 'questions' }))).toHaveLength(2);
    await start(teacher.neighbour('Pia'), trial);
    expect(await shelfOf(world.player('Pia'))).toEqual(['unit (1–1)']);

    await teacher.tap((await teacher.tap(trial, 'Close')).message, 'Yes, close it');
    await world.idle();
    world.discord.messages.delete(trial);
    expect(await shelfOf(world.player('Pia'))).toEqual([]);
    const copy = await teacher.tap((await teacher.command('learn')).message, 'unit (1–1)');
    expect((await teacher.tap(copy.message, 'Report')).text).toContain('Pia (0/1)');
  });
});

it('keeps a server that has only the commands for as long as a game would', async () => {
  const { world, teacher, set } = await classroom({ seat: { server: 'School', install: 'commands' } });
  await world.sleepFor(179 * DAY);
  const { message: card, note } = await set({ due: 'in 2 weeks', role: 'Class' });
  expect(note).toContain("I can't post in this channel");
  await world.sleepFor(7 * DAY);
  const pia = teacher.neighbour('Pia');
  await playThrough(pia, await start(pia, card), WORDS);
  await world.idle();
  expect(finishedOn(card)).toBe(1);
});

it('keeps its count where the bot cannot see the channel', async () => {
  const { world } = await classroom();
  const seat = { channel: 'hidden', appPermissions: 0n };
  const { message: card } = await world
    .player('Teacher', { ...seat, moderator: true })
    .command('homework', { list: 'unit', due: 'friday' });
  await world.skip(HOUR);
  const pia = world.player('Pia', seat);
  await playThrough(pia, await start(pia, card), WORDS);
  await world.idle();
  expect(finishedOn(card)).toBe(1);
});
