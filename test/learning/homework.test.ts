// /homework, as a teacher and a class use it.
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { sentencesIn } from '../../src/languages/language.js';
import { cardsOf, courseUnits } from '../../src/learning/course.js';
import { classEmbed } from '../../src/learning/views/homework.js';
import { erase, labelsOf, stateOf, tapAll, titleOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { classroom, finishedOn, rowsOf, start, WORDS } from '../support/homework.js';
import { answer, exportOf, playThrough, positionOf, promptOf } from '../support/lessons.js';
import { DAY, SECOND } from '../support/world.js';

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
    expect((await pia.tap(card, 'Start')).text).toContain('only one try');
    await erase(teacher);
    expect(positionOf(await start(sam, card))).toBe('2 of 3');
    await world.sleepFor(180 * DAY);
    expect((await teacher.tap(card, 'Report')).text).toBe('This homework is gone.');
    expect(await exportOf(raj)).toMatchObject({ homework: [], homeworkTries: [], rounds: [], results: [] });
  });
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

  // Both parts count under their list's name.
  expect((await teacher.command('settings activity')).text).toMatch(/unit \(3\)$/m);
  expect((await pia.command('stats')).text).toContain("don't count here");
});

it('passes over a word that is blocked after it was set', async () => {
  const { world, teacher, set } = await classroom();
  const [card, pia] = [(await set()).message, world.player('Pia')];
  const [board, raj] = [await start(pia, card), world.player('Raj')];
  await playThrough(raj, await start(raj, card), WORDS, () => null);
  for (const word of ['mesa', 'luna']) await teacher.command('settings block', { word });
  await world.idle();
  const { asked, end } = await playThrough(pia, (await pia.tap(board, 'Next')).message, WORDS);
  expect([asked, end.text.includes('**1** of 1')]).toEqual([['gato'], true]);
  const report = await teacher.tap(card, 'Report');
  const shown = [report.text, ...rowsOf(report), (await raj.tap(card, 'Start')).text].join();
  expect(new Set(shown.match(/mesa|gato|luna/g))).toEqual(new Set(['gato']));
});

it('asks which date or language is meant, and takes each answer once', async () => {
  const { world, teacher, set } = await classroom();
  const dates = (await set({ list: 'unit 2', due: '4/5' })).message;
  expect(labelsOf(dates).toSorted()).toEqual(['Monday, April 5, 2027', 'Tuesday, May 4, 2027']);
  const languages = (await teacher.tap(dates, /May 4/)).message;
  expect(languages).toBe(dates);
  const card = (await teacher.tap(languages, 'French')).message;
  expect(card.text).toContain(`<t:${Date.parse('2027-05-05') / SECOND - 1}:F>`);
  expect((await teacher.tap(languages, 'French')).text).toBe('That homework is already set.');

  // Each pupil is asked in their own language, unless that is the one to be learnt.
  const promptFor = async (locale) => promptOf(await start(world.player(locale, { locale }), card));
  const meaningIn = (speaks) => cardsOf([courseUnits()[1]], 'fr', speaks)[0].meaning;
  expect([await promptFor('de'), await promptFor('fr')]).toEqual([meaningIn('de'), meaningIn('en')]);
});

it('asks before it takes a date that has just passed for next year, and warns there of a ping that may fail', async () => {
  const { teacher, set } = await classroom({ seat: { appPermissions: 0n, permissions: Can.Administrator } });
  const { message } = await set({ due: 'March 9', role: '@everyone' });
  expect([message.private, labelsOf(message)]).toEqual([true, ['Thursday, March 9, 2028']]);
  expect(message.text).toMatch(/might not reach that role[^]*long way off/);
  expect((await teacher.tap(message, /2028/)).private).toBe(false);
  expect((await set({ due: '2028-03-09' })).private).toBe(false);
});

it('suggests lists and then units, and takes a suggestion by its name too', async () => {
  const { teacher, set } = await classroom();
  const [list, , unit] = await teacher.autocomplete('homework', { list: '' });
  expect([list.name, unit.name]).toEqual(['unit', `Unit 2: ${courseUnits()[1].names.get('en')}`]);
  for (const typed of [unit.value, unit.name, '2', courseUnits()[1].names.get('ru')])
    expect(titleOf((await set({ list: typed, language: 'fr' })).message)).toContain(unit.name.slice(8));
});

it('refuses in private what it cannot set', async () => {
  const { set } = await classroom();
  for (const [options, why] of [
    [{ due: 'soonish' }, "can't read that as a date"],
    [{ due: '2027-03-09' }, 'has passed'],
    [{ due: '2029-01-01' }, 'more than a year'],
    [{ list: 'verbs 2' }, "don't know that list"],
    [{ from: 4 }, 'past the last word'],
  ]) {
    const reply = await set(options);
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(why)]);
  }
});

it('plays a list without meanings, and reads a prompt out to a screen reader', async () => {
  const { world, teacher, set } = await classroom();
  await teacher.command('settings words', { name: 'bare', language: 'es', file: { name: 'a.txt', bytes: 'sol\nmar' } });
  const [bare, other, pia] = [await set({ list: 'bare' }), await set(), world.player('Pia')];
  expect(bare.note).toContain('2 words have no meaning');
  const board = await start(pia, bare.message);
  await pia.command('screenreader');
  await start(pia, other.message);
  expect(pia.screen.at(-1).content).toMatch(/table/);
  // A typed guess goes to the board that was opened last.
  expect((await pia.command('guess', { text: 'mesa' })).text).toContain('mesa');
  expect(stateOf(board)).toEqual(['***', 0]);
});

it('counts nine pupils who all tap twice at once', async () => {
  const { world, teacher, set } = await classroom();
  const { message: card } = await set({ count: 1 });
  const finish = async (pupil) => {
    await Promise.all([pupil.tap(card, 'Start'), pupil.tap(card, 'Start')]);
    await pupil.command('guess', { text: 'mesa' });
  };
  await Promise.all([...'ABCDEFGHI'].map((name) => finish(world.player(name))));
  await world.idle();
  expect([finishedOn(card), rowsOf(await teacher.tap(card, 'Report')).length]).toEqual([9, 10]);
});

it('names a whole class in its report, and as many of a crowd as fit', () => {
  const listed = (length, name) => {
    const names = new Map(Array.from({ length }, (_, n) => [String(n), name]));
    const pupils = new Map([...names.keys()].map((id) => [id, { status: 'begun', done: 199 }]));
    const homework = { name: 'unit', size: 200, dueAt: 0 };
    return classEmbed(sentencesIn('en'), { homework, pupils, names }).fields[0].value;
  };
  expect(listed(30, 'Alexandra Montgomery').split(', ')).toEqual(Array(30).fill('Alexandra Montgomery (199/200)'));
  const crowd = listed(500, '*_'.repeat(16));
  expect(crowd).toMatch(/^\\\*\\_.* 488 more$/);
  expect(crowd.length).toBeLessThanOrEqual(1024);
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
