// /learn: sittings, decks and progress.
import { describe, expect, it } from 'vitest';
import { gradeOf, MAX_DECK_WORDS, MAX_DECKS } from '../../src/rules/learning.js';
import {
  erase,
  labelsOf,
  openBoard,
  playRound,
  startRound,
  stateOf,
  statsOf,
  tapAll,
  titleOf,
  wordOf,
} from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { answer, exportOf, fileOf, isOpenBoard, playThrough, positionOf, promptOf } from '../support/lessons.js';
import { DAY, HOUR, startWorld } from '../support/world.js';

const WORDS = { mesa: 'table', gato: 'cat', luna: 'moon' };

async function learner(words = WORDS, more = {}) {
  const world = await startWorld(more);
  const ada = world.player('Ada', { dm: true });
  const learn = async (options) => (await ada.command('learn', options)).message;
  const reply = await ada.command('learn', { language: 'es', file: fileOf(words) });
  await world.idle();
  return { world, ada, learn, board: reply.messages[0], saved: reply.messages[1] };
}

const figuresOf = (screen) => ['New', 'Learning', 'Known'].map((name) => Number(screen.field(name).replace(',', '')));
const gapsOf = async (player) => Object.fromEntries((await exportOf(player)).cards.map(({ key, gap }) => [key, gap]));
const missing = (keys) => (word, isRepeat) => (isRepeat || !(word in keys) ? '' : keys[word]);

describe.each(DATABASES)('a deck on $name', (database) => {
  it('brings a missed word back once in the sitting and again tomorrow, and a known one later', async () => {
    const { world, ada, learn, board } = await learner(WORDS, { database });
    expect([positionOf(board), board.private, board.text.includes('Expires')]).toEqual(['1 of 3', true, false]);
    const { asked, end } = await playThrough(ada, board, WORDS, (word) => ({ gato: 'bcd', luna: 'bc' })[word] ?? '');
    expect(asked).toEqual(['mesa', 'gato', 'luna', 'gato']);
    expect(end.text).toContain('**2** of 3');
    expect(end.text).toContain('✅ **mesa** · table\n🔁 **gato** · cat\n🟡 **luna** · moon');
    expect(end.text).toContain(`<t:${Date.parse('2027-03-11') / 1000}:R>`);
    expect(await gapsOf(ada)).toEqual({ gato: 1, luna: 2, mesa: 3 });
    expect((await learn()).text).toContain('caught up');

    await world.sleepFor(DAY);
    const tomorrow = await playThrough(ada, await learn(), WORDS);
    expect(tomorrow.asked).toEqual(['gato']);
    expect(tomorrow.end.text).toContain('Streak: 2 days');
    expect(await statsOf(ada, 'Played', 'Points')).toEqual(['0', '0']);
  });

  it('keeps the progress of the words that stay when it is replaced, and of one that comes back', async () => {
    const { ada, learn, board } = await learner(WORDS, { database });
    await playThrough(ada, board, WORDS);
    const next = { gato: 'tomcat', perro: 'dog' };
    expect((await playThrough(ada, await learn({ file: fileOf(next, 'Deck (2).txt') }), next)).asked).toEqual([
      'perro',
    ]);
    expect(figuresOf(await learn({ progress: true }))).toEqual([0, 2, 0]);
    expect((await learn({ file: fileOf(WORDS) })).text).toContain('caught up');
    expect(figuresOf(await learn({ progress: true }))).toEqual([0, 3, 0]);
  });

  it('is reset or removed after a question, and erased with its owner', async () => {
    const { ada, learn, board } = await learner(WORDS, { database });
    await playThrough(ada, board, WORDS, missing({ gato: null }));
    const screen = await learn({ progress: true });
    expect(screen.field('Your hardest')).toBe('**gato** · cat');
    await tapAll(ada, screen, ['Reset', 'Leave it as it is']);
    expect(figuresOf(screen)).toEqual([0, 3, 0]);
    await tapAll(ada, screen, ['Reset', 'Yes, reset it']);
    expect([figuresOf(screen), screen.field('Your hardest')]).toEqual([[3, 0, 0], undefined]);

    const open = await learn();
    await tapAll(ada, screen, ['Remove', 'Yes, remove it']);
    expect(titleOf(screen)).toBe('What would you like to learn?');
    expect((await ada.tap(open, 'm')).text).toContain('gone');
    expect((await ada.tap(board, 'Next')).text).toBe('That deck is gone.');
    expect(await exportOf(ada)).toMatchObject({ decks: [], cards: [], files: [], rounds: [] });

    await playThrough(ada, await learn({ language: 'es', file: fileOf(WORDS) }), WORDS);
    expect((await exportOf(ada)).cards).toHaveLength(3);
    await erase(ada);
    const { userId, ...left } = await exportOf(ada);
    expect([userId, Object.values(left).flat()]).toEqual([ada.id, []]);
  });
});

describe('a sitting', () => {
  it.each([
    ['mesa', '', 'good'],
    ['mesa', 'b', 'hard'],
    ['mesa', 'bc', 'hard'],
    ['mesa', ['Hint'], 'hard'],
    ['mesa', 'bcd', 'again'],
    [null, '', 'again'],
  ])('grades %s after %j as %s', (word, keys, grade) => {
    const moves = [
      ...Array.from(keys, (key) => (key === 'Hint' ? { guess: 'm', isHint: true } : { guess: key })),
      { guess: word ?? 'e' },
    ];
    const round = {
      secret: 'mesa',
      alphabet: { letters: 'abcdems', folds: {} },
      moves,
      status: word ? 'won' : 'surrendered',
    };
    expect(gradeOf(round)).toBe(grade);
  });

  it("counts only a day's first try, and a hint as a slip", async () => {
    const { ada, board } = await learner({ mesa: 'table' });
    await answer(ada, board, 'mesa', ['Hint']);
    const end = (await ada.tap(board, 'Next')).message;
    expect(await gapsOf(ada)).toEqual({ mesa: 2 });
    const again = await playThrough(ada, (await ada.tap(end, 'Practice more')).message, { mesa: 'table' }, () => null);
    expect(again.asked).toEqual(['mesa', 'mesa']);
    expect(await gapsOf(ada)).toEqual({ mesa: 2 });
  });

  it('waits for weeks with its strikes, and follows its learner to any place', async () => {
    const { world, ada, board } = await learner();
    await tapAll(ada, board, 'mb');
    world.discord.allowUserInstall();
    await world.sleepFor(20 * DAY);
    for (const seat of [{ server: 'Club' }, { group: 'Friends' }, { server: 'Other', install: 'account' }]) {
      const { message } = await world.player('Ada', seat).command('learn');
      expect([...stateOf(message), message.private]).toEqual(['m***', 1, true]);
    }
    const there = world.player('Ada', { server: 'Club' });
    const { asked } = await playThrough(there, (await there.command('learn')).message, WORDS);
    expect(asked).toEqual(['mesa', 'gato', 'luna']);
    expect(await gapsOf(ada)).toEqual({ mesa: 2, gato: 3, luna: 3 });
  });

  it('deals one word for two taps on Next', async () => {
    const { ada, board } = await learner();
    await answer(ada, board, 'mesa');
    const both = await Promise.all([ada.tap(board, 'Next'), ada.tap(board, 'Next')]);
    expect(both.map(({ message }) => positionOf(message))).toEqual(['2 of 3', '2 of 3']);
  });

  it("does not question a guess at the channel's round once it has been left for a day", async () => {
    const { world } = await learner(WORDS, { words: ['palm'] });
    const ada = world.player('Ada');
    await ada.command('learn');
    await playRound(ada, 'palm');
    await world.skip(DAY + HOUR);
    await startRound(world.player('Bo'));
    await ada.command('guess', { text: 'p' });
    await world.idle();
    expect(stateOf(ada.screen.findLast(isOpenBoard))).toEqual(['p***', 0]);
  });

  it('ends its days by the time zone of the place', async () => {
    const { world } = await learner();
    const ada = world.player('Ada', { moderator: true });
    await ada.command('settings timezone', { zone: 'America/Los_Angeles' });
    const { message } = await ada.command('learn', { file: fileOf({ sol: 'sun' }, 'sky.txt') });
    const { end } = await playThrough(ada, message, { sol: 'sun' }, () => null);
    expect(end.text).toContain(`<t:${Date.parse('2027-03-11T08:00Z') / 1000}:R>`);
  });
});

describe("a person's own file", () => {
  it('starts at once, with the menus a tap away, and takes the other direction from them', async () => {
    const { ada, board, saved } = await learner({ ...WORDS, sol: '' });
    expect(saved.text).toBe('Saved your deck `deck`: 3 words in Spanish.\nI left out 1 word with no meaning.');
    await ada.tap(saved, 'See how I read it');
    expect(saved.text).not.toContain('kept it as a word');
    await ada.tap(saved, /^2: table/);
    const turned = (await ada.tap(saved, 'Start')).message;
    await ada.discord.idle();
    expect([promptOf(turned), positionOf(turned)]).toEqual(['mesa', '1 of 3']);
    expect(board.text).toContain('put this word away');
  });

  it('asks where it has more than one reading, and saves nothing until then', async () => {
    const { ada, learn } = await learner();
    const asked = await learn({ file: { name: 'old.txt', bytes: Buffer.from('ni\xf1o\tboy\nuva\tgrape', 'latin1') } });
    expect([asked.text.includes('Pick the spelling'), (await exportOf(ada)).decks.length]).toEqual([true, 1]);
    await ada.tap(asked, /niño/);
    expect(wordOf(await answer(ada, (await ada.tap(asked, 'Start')).message, null))).toBe('niño');
    expect((await learn({ file: { name: 'bare.txt', bytes: 'uno\ndos' } })).text).toContain('found none');
  });

  it('stays within the limits', { tags: 'slow' }, async () => {
    const { ada, learn } = await learner();
    const word = (n) =>
      Array.from(n.toString(20).padStart(4, '0'), (digit) => 'abcdefghijklmnopqrst'[Number.parseInt(digit, 20)]).join(
        '',
      );
    const bytes = Array.from({ length: MAX_DECK_WORDS + 1 }, (_, n) => `${word(n)}\tthing ${n}`).join('\n');
    expect((await learn({ file: { name: 'big.txt', bytes } })).text).toContain('25,001 words, and a deck holds 25,000');
    for (let n = 1; n < MAX_DECKS; n++) await learn({ file: fileOf(WORDS, `deck ${n}.txt`) });
    const refused = await learn({ language: 'fr' });
    expect(refused.text).toContain('20 decks');
    expect(labelsOf((await ada.tap(refused, 'Progress')).message)).toContain('Remove');
    expect(isOpenBoard(await learn({ file: fileOf(WORDS) }))).toBe(true);
  });

  it('is kept for a year after its last use', async () => {
    const { world, ada, learn } = await learner();
    await world.sleepFor(300 * DAY);
    await learn();
    await world.sleepFor(300 * DAY);
    expect(await exportOf(ada)).toMatchObject({ decks: [{ name: 'deck' }], files: [] });
    await world.sleepFor(66 * DAY);
    expect(await exportOf(ada)).toMatchObject({ decks: [], cards: [], rounds: [] });
  });
});

describe("a server's list", () => {
  async function withList() {
    const world = await startWorld();
    const teacher = world.player('Teacher', { moderator: true });
    await teacher.command('settings words', { name: 'unit', language: 'es', file: fileOf(WORDS) });
    return { world, teacher, pia: world.player('Pia') };
  }

  it('is copied without its blocked words, outlasts the list, and is exported only as far as it was played', async () => {
    const { world, teacher, pia } = await withList();
    await teacher.command('settings block', { word: 'luna' });
    expect(await pia.autocomplete('learn', { list: 'u' })).toEqual([{ name: 'unit', value: 'unit' }]);
    const board = (await pia.command('learn', { list: 'Unit' })).message;
    await answer(pia, board, null);
    expect((await exportOf(pia)).cards.map(({ word }) => word)).toEqual([wordOf(board)]);
    expect(positionOf((await pia.command('learn', { list: 'unit' })).message)).toBe('2 of 2');

    await teacher.tap((await teacher.command('settings remove', { name: 'unit' })).message, 'Yes, remove it');
    expect((await pia.command('learn', { list: 'unit' })).text).toContain('no list called');
    const home = world.player('Pia', { dm: true });
    const { asked } = await playThrough(home, (await home.command('learn')).message, WORDS);
    expect(asked.toSorted()).toEqual(['gato', 'mesa']);
  });

  it('gives a deck the words that were missed in a match', async () => {
    const { world, teacher, pia } = await withList();
    const card = await startRound(teacher, { category: 'unit', mode: 'race', from: 2, prompt: true });
    await answer(pia, await openBoard(pia, card, /^Unir/), 'pato', 'bcdef');
    await world.pass(10 * 60_000);
    const practice = await openBoard(pia, card, /^Pr.cti/);
    await answer(pia, practice, 'gato');
    const kept = (await pia.tap(practice, 'Guardar las que fallé')).message;
    expect(kept.text).toContain('kept 1 word');
    expect((await playThrough(pia, (await pia.command('learn')).message, WORDS)).asked).toEqual(['gato']);
  });
});
