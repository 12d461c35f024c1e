// The reply to an upload, and what its menus and buttons do to a list.
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { merge } from '../../src/words/merge.js';
import { parseEntry } from '../../src/words/word-file.js';
import { DATABASES } from '../support/databases.js';
import { alphabet } from '../support/english.js';
import { workbook } from '../support/word-files.js';
import { DAY, startWorld } from '../support/world.js';

const TABLE = 'ventana;window;finestra\ncuchara;spoon;cucchiaio\n';

async function manage(options) {
  const world = await startWorld({ words: ['palm | easy | plants', 'horse | easy | animals'], ...options });
  const ada = world.player('Ada', { moderator: true });
  const send = async (bytes, more) =>
    (await ada.command('settings words', { name: 'unit', file: { name: 'unit.txt', bytes }, ...more })).message;
  async function stored(name = 'unit') {
    const [file] = (await ada.command('settings lists', { name })).message.files;
    return file?.bytes
      .toString()
      .replace(/^#.*\n/gm, '')
      .replaceAll(' |  |  | ', '=')
      .trim()
      .split('\n');
  }
  return { world, ada, send, stored };
}

describe.each(DATABASES)('on $name', (database) => {
  it('reads a file again after a restart, keeps the words that others brought, and ends after a week', async () => {
    const { world, ada, send, stored } = await manage({ database });
    await send('otter\nventana\n', { language: 'es', ranked: true });
    const reply = await send(TABLE);
    expect(reply.text).toMatch(/with 2 words[^]*1 word, making 3 words[^]*already on the list.*`ventana`/);
    expect(await stored()).toEqual(['otter', 'ventana']);
    const question = reply.snapshot();
    await ada.tap(reply, /^Add/);
    await ada.tap(reply, /^Replace/, question);
    await ada.tap(await send('heron'), /^Add/);
    expect(await stored()).toEqual(['otter', 'ventana', 'cuchara=spoon', 'heron']);

    await world.sleepFor(2 * DAY);
    await ada.tap(reply, '3: finestra, cucchiaio');
    expect(reply.text).toContain('5 words in Spanish, counts on the leaderboard');
    const all = ['otter', 'ventana', 'heron', 'finestra=ventana', 'cucchiaio=cuchara'];
    expect(await stored()).toEqual(all);
    await world.sleepFor(6 * DAY);
    await world.idle();
    await ada.tap(reply, 'None');
    expect([reply.text, await stored()]).toEqual([expect.stringMatching(/don't have that file/), all]);
  });
});

it('replaces only what the manager was told of, and adds nothing that would strand the words', async () => {
  const { ada, send, stored } = await manage();
  const first = await send(TABLE);
  const [cancelled, late] = [await send('fig'), await send('fern')];
  await ada.tap(cancelled, 'Cancel');
  await ada.tap(await send('oak'), /^Add/);
  await ada.tap(late, 'Replace 2 words');
  expect(await stored()).toHaveLength(3);
  await ada.tap(late, 'Replace 3 words');
  await ada.tap(first, 'None');
  expect(await stored()).toEqual(['fern']);
  const russian = await send('кот', { language: 'ru' });
  expect(russian.text).toMatch(/can't add/);
  await expect(ada.tap(russian, /^Add/)).rejects.toThrow();
});

it('saves nothing until a code page or a column is chosen, and reads another sheet or header', async () => {
  const { ada, send, stored } = await manage();
  const quiz = await send(Buffer.from('Question,Answer 1,Answer 2\nCat?,ko\xe8ka,pes\n', 'latin1'));
  expect([quiz.text, await stored()]).toEqual([expect.stringMatching(/UTF-8/), undefined]);
  await ada.tap(quiz, /^kočka/);
  expect([quiz.text, await stored()]).toEqual([expect.stringMatching(/which answers are right/), undefined]);
  await ada.tap(quiz, '2: kočka');
  expect(await stored()).toEqual(['kočka=Cat?']);

  const book = await send(
    Buffer.from(
      workbook(
        [['fig']],
        [
          ['Aa', 'Bb'],
          ['oak', 'a tree'],
        ],
      ),
    ),
    { name: 'book' },
  );
  await ada.tap(book, /^S2/);
  await ada.tap(book, 'Header: Aa, Bb');
  expect(await stored('book')).toEqual(['oak=a tree']);
});

it('names the lines that could be read another way, and the columns that it left out', async () => {
  const { send } = await manage();
  const { text } = await send('Animal;Tier;Animale\notter;Otter;lontra\nriver\nheron;Reiher;airone\n');
  expect(text).toMatch(/kept `Animal` as a word[^]*`river` came without[^]*1 column: `Animale, lontra`/);
  expect((await send('fig,Feige\noak,Eiche\nelm,Ulme', { name: 'trees' })).text).not.toMatch(/kept|Left out/);
});

it('finds a list by any spelling of its name, suggests it once, and asks before it is removed', async () => {
  const { world, ada, send, stored } = await manage();
  for (const name of ['Straße', 'İller', 'Lección 1', 'Tiere']) await send('fig', { name });
  for (const name of ['STRASSE', 'iller', 'leccion 1']) expect(await stored(name)).toEqual(['fig']);
  expect((await send('oak', { name: 'strasse' })).text).toContain('already have a list called `straße`');
  const german = world.player('Bo', { locale: 'de' });
  expect(await german.autocomplete('hangman', { category: 'tier' })).toMatchObject([{ value: 'tiere' }]);

  await ada.command('settings game', { daily: 'LECCION 1', category: 'leccion 1' });
  const { message: question } = await ada.command('settings remove', { name: 'Leccion 1' });
  expect([question.text, await stored('lección 1')]).toEqual([
    expect.stringMatching(/daily word[^]*default topic/),
    ['fig'],
  ]);
  await ada.tap(await send('oak', { name: 'lección 1' }), /^Add/);
  await ada.tap(question, /^Yes/);
  expect([question.text, await stored('lección 1')]).toEqual([expect.stringMatching(/its 2 words/), ['fig', 'oak']]);
  await ada.tap(question, /^Yes/);
  expect(await stored('lección 1')).toBeUndefined();
});

it("keeps a server's ten newest files, and none of a list that is removed", async () => {
  const { world, ada, send } = await manage();
  for (let n = 0; n < 12; n++) await send('fig', { name: `list ${n}` });
  await ada.tap((await ada.command('settings remove', { name: 'list 11' })).message, /^Yes/);
  await world.stop();
  const store = new Sqlite(world.databaseUrl.replace('file:', ''));
  onTestFinished(() => void store.close());
  const counts = ['Upload', "Job WHERE kind = 'drop-upload'"].map((rows) =>
    store.prepare(`SELECT count(*) FROM ${rows}`).pluck().get(),
  );
  expect(counts).toEqual([9, 9]);
});

it('leaves a corrected word corrected, and a word that was taken out, out, however often the file is read', () => {
  const entries = ['ant | | | one', 'bee | | | two', 'cat | | | three'].map((line) => parseEntry(line, alphabet));
  const once = merge({ words: 'Ant\ncat\ndog\n', brought: 'ant\nbee\ncat\n' }, entries, alphabet);
  expect([once.words, merge(once, entries, alphabet).words]).toEqual(Array(2).fill('Ant\ndog\ncat |  |  | three\n'));
});
