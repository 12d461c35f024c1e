// /homework, as a teacher and a class use it.
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { cardsOf, courseUnits } from '../../src/learning/course.js';
import { erase, labelsOf, openBoard, stateOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { answer, exportOf, fileOf, playThrough, positionOf, promptOf } from '../support/lessons.js';
import { DAY, HOUR, MINUTE, SECOND, startWorld } from '../support/world.js';

const WORDS = { mesa: 'table', gato: 'cat', luna: 'moon' };

/** It is Wednesday, 10 March 2027, at noon. */
async function classroom(more) {
  const world = await startWorld(more);
  const teacher = world.player('Teacher', { moderator: true });
  await teacher.command('settings words', { name: 'unit', language: 'es', file: fileOf(WORDS) });
  const set = async (options) => {
    const reply = await teacher.command('homework', { list: 'unit', due: 'Friday', ...options });
    await world.idle();
    return reply;
  };
  return { world, teacher, set };
}

const start = (pupil, card) => openBoard(pupil, card, 'Start');
const finishedOn = (card) => Number(/Finished: \*\*(\d+)/.exec(card.text)[1]);
const rowsOf = ({ message }) => message.files[0].bytes.toString().trim().split('\r\n');

describe.each(DATABASES)('a homework on $name', (database) => {
  it("is done at each pupil's own pace, and only its teacher sees how", async () => {
    const { world, teacher, set } = await classroom({ database });
    const { message: card, note } = await set();
    expect(note).toContain('**Friday, March 12, 2027**');
    expect([card.private, card.text.includes('teacher and the moderators will see')]).toEqual([false, true]);
    // The words are fixed.
    await teacher.tap((await teacher.command('settings remove', { name: 'unit' })).message, 'Yes, remove it');

    const [pia, raj, sam] = ['Pia', '=Raj', 'Sam'].map((name) => world.player(name));
    const done = await playThrough(pia, await start(pia, card), WORDS, (word) => (word === 'luna' ? null : ''));
    expect(done.asked).toEqual(['mesa', 'gato', 'luna']);
    expect(done.end.text).toMatch(/solved \*\*2\*\* of 3[^]*on time[^]*\*\*luna\*\* · moon/);
    expect((await pia.tap(card, 'Start')).text).toBe(done.end.text);
    await tapAll(raj, await start(raj, card), 'mb');
    await answer(sam, await start(sam, card), 'mesa');
    expect(finishedOn(card)).toBe(1);

    await world.sleepFor(4 * DAY);
    const left = await start(raj, card);
    expect(stateOf(left)).toEqual(['m***', 1]);
    expect((await playThrough(raj, left, WORDS, (word) => (word === 'luna' ? 'bc' : ''))).end.text).toContain(
      'after the due date',
    );
    await world.idle();
    expect([finishedOn(card), /Pia|Raj/.test(card.text)]).toEqual([2, false]);

    expect((await pia.tap(card, 'Report')).text).toContain('whoever set this homework');
    const report = await teacher.tap(card, 'Report');
    const groups = ['Finished:', 'Finished late', 'Started'].map((name) => report.message.field(name));
    expect([report.private, ...groups]).toEqual([true, 'Pia', '=Raj', 'Sam (1/3)']);
    expect(report.text).toMatch(/Most missed\*\*\n\*\*luna\*\* · missed by 1 of 2/);
    expect(rowsOf(report)).toEqual([
      'Player,Word,Solved,Strikes,Seconds,Wrong guesses,Homework',
      'Pia,mesa,1,0,0.0,,Finished',
      'Pia,gato,1,0,0.0,,Finished',
      'Pia,luna,0,0,0.0,,Finished',
      "'=Raj,mesa,1,1,300.0,b,Finished late",
      "'=Raj,gato,1,0,0.0,,Finished late",
      "'=Raj,luna,1,2,0.0,b c,Finished late",
      'Sam,mesa,1,0,0.0,,Started',
      'Sam,gato,0,,,,Started',
      'Sam,luna,0,,,,Started',
    ]);

    expect((await exportOf(pia)).homeworkTries).toHaveLength(3);
    await erase(pia);
    await world.idle();
    expect([finishedOn(card), rowsOf(await teacher.tap(card, 'Report')).length]).toEqual([1, 7]);
    await world.sleepFor(180 * DAY);
    expect((await teacher.tap(card, 'Report')).text).toBe('This homework is gone.');
    expect(await exportOf(raj)).toMatchObject({ homework: [], homeworkTries: [], rounds: [] });
  });
});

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

  const reminders = () => teacher.screen.filter((message) => message.isUnprompted);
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
  expect(teacher.screen.filter((message) => message.isUnprompted)).toEqual([]);
});

it('runs beside another, and is closed by its teacher alone', async () => {
  const { world, teacher, set } = await classroom();
  const [one, other] = [(await set({ count: 1 })).message, (await set({ from: 2 })).message];
  expect([one, other].map(titleOf)).toEqual(['📝 Homework: unit (1–1)', '📝 Homework: unit (2–3)']);
  const pia = world.player('Pia');
  const boards = [await start(pia, one), await start(pia, other)];
  expect(boards.map(promptOf)).toEqual(['table', 'cat']);
  expect((await pia.tap(one, 'Close')).text).toContain('whoever set');
  const seen = one.snapshot();
  await teacher.tap((await teacher.tap(one, 'Close')).message, 'Yes, close it');
  await tapAll(pia, boards[0], 'mesa');
  await world.idle();
  expect([labelsOf(one), finishedOn(one)]).toEqual([['Report'], 0]);
  expect((await world.player('Raj').tap(one, 'Start', seen)).text).toBe('This homework is closed.');

  const copy = (await pia.tap((await pia.command('learn')).message, 'unit (2–3)')).message;
  expect((await playThrough(pia, await start(pia, copy), WORDS)).asked).toEqual(['gato', 'luna']);
});

it('passes over a word that is blocked after it was set', async () => {
  const { world, teacher, set } = await classroom();
  const [card, pia] = [(await set()).message, world.player('Pia')];
  const board = await start(pia, card);
  for (const word of ['mesa', 'luna']) await teacher.command('settings block', { word });
  await world.idle();
  const { asked, end } = await playThrough(pia, (await pia.tap(board, 'Next')).message, WORDS);
  expect([asked, end.text.includes('**1** of 1')]).toEqual([['gato'], true]);
});

it('asks which date or language is meant, and takes each answer once', async () => {
  const { world, teacher, set } = await classroom();
  const dates = (await set({ list: 'unit 2', due: '4/5' })).message;
  expect(labelsOf(dates).toSorted()).toEqual(['Monday, April 5, 2027', 'Tuesday, May 4, 2027']);
  const languages = (await teacher.tap(dates, /May 4/)).message;
  const card = (await teacher.tap(languages, 'French')).message;
  expect(card.text).toContain(`<t:${Date.parse('2027-05-05') / SECOND - 1}:F>`);
  expect((await teacher.tap(languages, 'French')).text).toBe('That homework is already set.');

  // Each pupil is asked in their own language, unless that is the one to be learnt.
  const promptFor = async (locale) => promptOf(await start(world.player(locale, { locale }), card));
  const meaningIn = (speaks) => cardsOf([courseUnits()[1]], 'fr', speaks)[0].meaning;
  expect([await promptFor('de'), await promptFor('fr')]).toEqual([meaningIn('de'), meaningIn('en')]);
});

it.each([
  [{ due: 'soonish' }, "can't read that as a date"],
  [{ due: '2027-03-09' }, 'has passed'],
  [{ due: '2029-01-01' }, 'more than a year'],
  [{ list: 'verbs of doom' }, "don't know that list"],
  [{ from: 4 }, 'past the last word'],
])('refuses %j in private', async (options, why) => {
  const reply = await (await classroom()).set(options);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(why)]);
});

it('is for managers and moderators, and lends them no ping that they lack', async () => {
  const { world } = await classroom();
  const ask = (permissions, more) =>
    world.player('Kim', { permissions }).command('homework', { list: 'unit', due: 'friday', ...more });
  const everyday = world.player('Kim').permissions & ~Can.MentionEveryone;
  expect((await ask(everyday)).text).toContain('Only managers and moderators');
  for (const right of [Can.ManageGuild, Can.ManageMessages]) expect((await ask(everyday | right)).private).toBe(false);
  expect((await ask(everyday | Can.ManageMessages, { role: '@everyone' })).text).toContain("aren't allowed to ping");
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
