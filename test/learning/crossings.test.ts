// Learning beside the rest of the bot: typing, moderation, erasure, outages, crashes and a second process.
import { describe, expect, it, vi } from 'vitest';
import { startBot } from '../../src/bot.js';
import { readConfig } from '../../src/config.js';
import { createLogger } from '../../src/log.js';
import { Locks } from '../../src/play/locks.js';
import { faults } from '../../src/sandbox/index.js';
import { Cards } from '../../src/store/learning/cards.js';
import { Decks } from '../../src/store/learning/decks.js';
import { createStore } from '../../src/store/store.js';
import { runSql } from '../database/fixtures.js';
import { erase, stateOf, tapAll, titleOf, wordOf } from '../support/boards.js';
import { DATABASES, POSTGRES } from '../support/databases.js';
import { classroom, finishedOn, remindersFor, rowsOf, start } from '../support/homework.js';
import { answer, exportOf, fileOf, isOpenBoard, playThrough, positionOf, promptOf } from '../support/lessons.js';
import { workbook } from '../support/word-files.js';
import { DAY, HOUR, SECOND, startWorld } from '../support/world.js';

const WORDS = { mesa: 'table', gato: 'cat', luna: 'moon' };

const bring = async (player, words = WORDS, name = 'deck.txt') =>
  (await player.command('learn', { language: 'es', file: fileOf(words, name) })).messages[0];

/** Runs `first` just before the next call of a method, with the object that it is called on. */
function before(type, method, first) {
  const real = type.prototype[method];
  vi.spyOn(type.prototype, method).mockImplementationOnce(async function (...given) {
    await first(this);
    return real.apply(this, given);
  });
}

describe.each(DATABASES)('on $name', (database) => {
  it("leaves no result, and is not the server's play", async () => {
    const world = await startWorld({ database });
    const ada = world.player('Ada');
    let store;
    before(Decks, 'open', ({ db }) => (store = createStore({ db, provider: database.name.toLowerCase() })));
    await playThrough(ada, await bring(ada), WORDS);
    for (const table of ['Result', 'Activity', 'Standing'])
      expect(await runSql(world.databaseUrl, `SELECT * FROM "${table}"`), table).toEqual([]);
    const [{ placeId, channelId }] = (await exportOf(ada)).rounds;
    expect(await store.history.playedSince(placeId, 0)).toBe(false);
    expect(await store.history.lastSeen(channelId, ['mesa'])).toEqual(new Map());
  });

  it('stores nothing more of a file once another process has erased its deck', async () => {
    const world = await startWorld({ database });
    before(Cards, 'append', () => runSql(world.databaseUrl, 'DELETE FROM "Deck"'));
    expect((await bring(world.player('Ada'))).text).toBe('That deck is gone.');
    for (const table of ['Card', 'Upload'])
      expect(await runSql(world.databaseUrl, `SELECT * FROM "${table}"`), table).toEqual([]);
  });
});

it('erases a file that was still being read', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const question = (await ada.command('privacy delete')).message;
  let erased;
  before(Decks, 'open', async () => {
    const hold = vi.spyOn(Locks.prototype, 'hold');
    let isAnswered = false;
    erased = ada.tap(question, 'Delete my data').then(() => (isAnswered = true));
    // The erasure gets as far as it can.
    await expect.poll(() => isAnswered || hold.mock.calls.some(([lock]) => lock === 'learner')).toBe(true);
  });
  await bring(ada);
  await erased;
  expect(await exportOf(ada)).toMatchObject({ decks: [], cards: [], files: [] });
});

it('counts the words that it has after a crash in the middle of a file, and takes the file again', async () => {
  const world = await startWorld({ rough: true });
  const ada = world.player('Ada', { dm: true });
  const { append } = Cards.prototype;
  vi.spyOn(Cards.prototype, 'append').mockImplementationOnce(async function (deckId, cards) {
    await append.call(this, deckId, cards.slice(0, 2));
    throw new Error('killed');
  });
  await bring(ada);
  await answer(ada, (await ada.command('learn')).message, 'mesa');
  expect((await ada.command('learn', { progress: true })).message.field('New')).toBe('1');
  expect((await playThrough(ada, await bring(ada), WORDS)).asked).toEqual(['gato', 'luna']);
});

/** DMs belong to one of the processes, and `server` names a server of the other. */
async function onTwoProcesses() {
  const world = await startWorld({ database: POSTGRES, env: { SHARD_COUNT: '2', SHARD_IDS: '1' } });
  const { discord, databaseUrl: DATABASE_URL } = world;
  const env = { DATABASE_URL, SHARD_COUNT: '2', SHARD_IDS: '0', LOG_LEVEL: 'error', ACTIONS_PER_MINUTE: '0' };
  const config = readConfig({ ...discord.env, ...env });
  const bots = [discord.bot, await startBot(config, { clock: discord.clock, log: await createLogger(config) })];
  discord.bot = {
    workInHand: () => bots.flatMap((bot) => [...bot.workInHand()]),
    stop: () => Promise.all(bots.map((bot) => bot.stop())),
  };
  const server = ['A', 'B', 'C', 'D', 'E'].find((name) => (BigInt(discord.server(name).id) >> 22n) % 2n === 1n);
  return { world, server };
}

it.runIf(POSTGRES)('is one sitting on two processes, on PostgreSQL', async () => {
  const { world, server } = await onTwoProcesses();
  const [there, home] = [world.player('Ada', { server }), world.player('Ada', { dm: true })];
  const first = await tapAll(there, await bring(there), 'm');
  const second = await tapAll(home, (await home.command('learn')).message, 'e');
  expect(stateOf(await tapAll(there, first, 's'))).toEqual(['mes*', 0]);
  await tapAll(home, second, 'a');
  const both = await Promise.all([there.command('learn'), home.command('learn')]);
  expect(both.map(({ message }) => positionOf(message))).toEqual(['2 of 3', '2 of 3']);

  await erase(home);
  expect((await there.tap(both[0].message, 'g')).text).toContain('gone');
  expect(await exportOf(home)).toMatchObject({ decks: [], cards: [], rounds: [], learning: [] });
});

it.runIf(POSTGRES)('reminds a class once, and drops a pupil who erases elsewhere, on PostgreSQL', async () => {
  const { world, server } = await onTwoProcesses();
  const [teacher, pia] = [world.player('Teacher', { server, moderator: true }), world.player('Pia', { server })];
  await teacher.command('settings words', { name: 'unit', language: 'es', file: fileOf(WORDS) });
  const { message: card } = await teacher.command('homework', { list: 'unit', due: 'Friday', role: 'Class' });
  await playThrough(pia, await start(pia, card), WORDS);
  await world.skip(DAY + HOUR);
  expect([finishedOn(card), remindersFor(teacher).length]).toEqual([1, 1]);

  await erase(world.player('Pia', { dm: true }));
  await world.pass(20 * SECOND);
  expect([finishedOn(card), rowsOf(await teacher.tap(card, 'Report')).length]).toEqual([0, 1]);
});

it("ends a server's homework with the server, and leaves its learners their decks", async () => {
  const { world, teacher, set } = await classroom();
  const [pia, home] = [world.player('Pia'), world.player('Pia', { dm: true })];
  await answer(pia, await start(pia, (await set({ role: 'Class', due: 'March 20' })).message), 'mesa');
  await playThrough(pia, (await pia.command('learn', { list: 'unit' })).message, WORDS);
  await world.skip(SECOND);
  await pia.command('learn', { language: 'fr' });
  teacher.server.remove();
  await world.skip(31 * DAY);

  expect(remindersFor(teacher)).toEqual([]);
  for (const table of ['Homework', 'HomeworkWord', 'Pupil', 'Attempt'])
    expect(await runSql(world.databaseUrl, `SELECT * FROM "${table}"`), table).toEqual([]);
  expect(positionOf((await home.command('learn')).message)).toBe('1 of 10');
  const { message: progress } = await home.command('learn', { progress: true, language: 'es' });
  expect(progress.field('Learning')).toBe('3');
});

it('grades a word once, whether the database or Discord fails at its end', async () => {
  const world = await startWorld({ rough: true });
  const ada = world.player('Ada', { dm: true });
  const board = await tapAll(ada, await bring(ada), 'mes');
  const { withTurn } = Decks.prototype;
  vi.spyOn(Decks.prototype, 'withTurn').mockImplementationOnce(function (...given) {
    return (tx) =>
      withTurn
        .apply(
          this,
          given,
        )(tx)
        .then(() => Promise.reject(new Error('away')));
  });
  await ada.tap(board, 'a');
  const resumed = (await ada.command('learn')).message;
  expect([positionOf(resumed), ...stateOf(resumed)]).toEqual(['1 of 3', 'mes*', 0]);

  world.discord.intercept = ({ route }) => (route === 'callback' ? faults.forbidden : undefined);
  await expect(ada.tap(resumed, 'a')).rejects.toThrow('did not respond');
  world.discord.intercept = undefined;
  expect((await playThrough(ada, (await ada.command('learn')).message, WORDS)).asked).toEqual(['gato', 'luna']);
});

it('takes a spreadsheet with a title and an empty row as it takes a plain file', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const bytes = workbook([['Week 3'], [], ['Word', 'Meaning'], ...Object.entries(WORDS)]);
  const reply = await ada.command('learn', { language: 'es', file: { name: 'Week 3.xlsx', bytes } });
  expect((await playThrough(ada, reply.messages[0], WORDS)).asked).toEqual(Object.keys(WORDS));
});

it("passes over the words of a server's list that were blocked after it was copied", async () => {
  const world = await startWorld();
  const [teacher, pia] = [world.player('Teacher', { moderator: true }), world.player('Pia')];
  await teacher.command('settings words', { name: 'unit', language: 'es', file: fileOf(WORDS) });
  const board = (await pia.command('learn', { list: 'unit' })).message;
  const blocked = promptOf(board) === 'cat' ? 'luna' : 'gato';
  const kept = Object.keys(WORDS).filter((word) => word !== blocked);
  await teacher.command('settings block', { word: blocked });
  expect((await playThrough(pia, board, WORDS)).asked.toSorted()).toEqual(kept.toSorted());
  expect((await pia.command('learn')).text).toContain('caught up');
});

it('goes on to a deck with words due when the last one has none', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  await playThrough(ada, await bring(ada), WORDS, (word) => (word === 'gato' ? null : ''));
  await world.skip(SECOND);
  await playThrough(ada, await bring(ada, { sol: 'sun' }, 'sky.txt'), { sol: 'sun' });
  await world.skip(DAY);
  const { message } = await ada.command('learn');
  expect(isOpenBoard(message) && promptOf(message)).toBe('cat');
});

it('takes what is typed in a DM, and answers in the language of the board', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const say = async (text) => {
    ada.say(text);
    await world.pass(SECOND);
    return ada.screen.at(-1);
  };
  const words = { œuf: 'egg', y: 'there', 's’il vous plaît': 'please' };
  await ada.command('learn', { language: 'fr', file: fileOf(words) });
  for (const typed of ['Œuf', 'y', "S'il vous plait"]) {
    const board = await say(typed);
    expect(board.text).toContain('Perfect!');
    await ada.tap(board, 'Next');
  }
  await ada.command('learn', { speak: 'es', language: 'de', file: fileOf({ Straße: 'calle' }, 'de.txt') });
  expect((await say('weg')).text).toContain('letras');
  expect((await say('straße')).text).toContain('### Straße');
});

it('keeps odd names apart, and long or marked-up meanings as text', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  const stem = 'Spanish_vocabulary_for_beginners_and_their_teachers_chapter';
  for (const name of [`${stem}_1.txt`, `${stem}_2.txt`, '(2).txt', '**@everyone**.txt']) await bring(ada, WORDS, name);
  expect((await exportOf(ada)).decks.map(({ name }) => name).toSorted()).toEqual(
    ['(2).txt', '**@everyone**', `${stem}_1`, `${stem}_2`].map((name) => name.toLowerCase()),
  );

  const words = Array.from('abcdefghij', (letter) => [`mes${letter}`, `${letter}@everyone ${'*_'.repeat(490)}`]);
  let message = await bring(ada, Object.fromEntries(words), `${'*_'.repeat(100)}.txt`);
  while (isOpenBoard(message)) {
    expect(message.text).not.toMatch(/@everyone|\*_/);
    ({ message } = await ada.tap(await answer(ada, message, null), 'Next'));
  }
  expect((await ada.tap(message, 'Progress')).message.field('Your hardest').split('\n')).toHaveLength(5);
});

it('changes nothing by showing how a file was read', async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  await ada.command('learn', { language: 'es' });
  const reply = await ada.command('learn', { file: { name: 'a.csv', bytes: 'French,Spanish\nchat,gato\nlune,luna' } });
  await world.idle();
  const [board, saved] = reply.messages;
  const [word, cards] = [wordOf(await answer(ada, board, null)), (await exportOf(ada)).cards];
  await ada.tap(saved, 'See how I read it');
  expect([word, (await exportOf(ada)).cards]).toEqual([expect.any(String), cards]);
  expect(positionOf((await ada.tap(board, 'Next')).message)).toBe('2 of 2');
});

it("asks for a file's language where that was a guess, and keeps no deck in the wrong one", async () => {
  const world = await startWorld();
  const ada = world.player('Ada', { dm: true });
  for (const [words, language, title] of [
    [WORDS, 'Spanish', 'Learning Spanish'],
    [{ кот: 'cat', дом: 'house' }, 'Russian', 'Learning Russian'],
  ]) {
    const reply = await ada.command('learn', { file: fileOf(words, `${language}.txt`) });
    await world.idle();
    const note = await tapAll(ada, reply.messages.at(-1), [language]);
    expect(titleOf((await ada.tap(note, 'Start')).message)).toBe(title);
  }
  expect((await exportOf(ada)).decks.map(({ language }) => language).toSorted()).toEqual(['es', 'ru']);
});
