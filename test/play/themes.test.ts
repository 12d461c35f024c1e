import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { isMostlyLuck } from '../../src/rules/draw.js';
import { lettersOf } from '../../src/rules/listed.js';
import { loadAnswers } from '../../src/words/load.js';
import { parseTheme, themesFor } from '../../src/words/themes.js';
import { openBoard, startRound, statsOf } from '../support/boards.js';
import { DAY, MINUTE, startWorld } from '../support/world.js';

const manager = (world, seat) => world.player('Ada', { moderator: true, ...seat });
const valuesOf = (choices) => choices.map(({ value }) => value);

function entriesOf(name, language = 'en') {
  const theme = themesFor(language).find((one) => one.name === name);
  return parseTheme(theme, readFileSync(theme.file, 'utf8'));
}

/** The stored row of the round that began last. */
function newest({ databaseUrl }) {
  const db = new Sqlite(databaseUrl.slice('file:'.length), { readonly: true });
  const round = db.prepare('SELECT * FROM "Round" ORDER BY rowid DESC LIMIT 1').get();
  db.close();
  return round;
}

/** The theme's entry that the newest round is on. */
function inPlay(world, name, language) {
  const { secret } = newest(world);
  const entry = entriesOf(name, language).find(({ word }) => word === secret);
  expect(entry, secret).toBeDefined();
  return entry;
}

const solve = async (player, board, { word }) => player.fill(await player.tap(board, 'Solve'), word);

describe('a theme', () => {
  it('shows its topic, hints with its clue, ranks, is reviewed among its own entries, and is played again', async () => {
    const world = await startWorld();
    const ada = world.player('Ada');
    for (const [typed, theme] of Object.entries({ film: 'films', game: 'video games', countr: 'countries' }))
      expect(valuesOf(await ada.autocomplete('hangman', { category: typed }))).toContain(theme);
    expect((await ada.command('hangman', { category: 'cars' })).note).toMatch(/`cars`.*suggestions/);

    const board = await startRound(ada, { category: 'Video Games' });
    const entry = inPlay(world, 'video games');
    await world.restart();
    await ada.tap(board, 'Hint');
    await ada.tap(board, 'Hint');
    expect(board.text).toContain(`video games · ${entry.topic} · ${entry.difficulty}`);
    expect(board.text).toContain(entry.meaning);
    await solve(ada, board, entry);
    expect(await statsOf(ada, 'Wins')).toEqual(['1']);
    expect((await ada.tap(board, 'Review')).text).toContain('`video games`');
    await ada.tap(board, 'Play again');
    expect(inPlay(world, 'video games')).not.toEqual(entry);
  });

  it('takes a difficulty, a prompt and an order, and in evil mode names no topic for a word that may change', async () => {
    const world = await startWorld();
    const start = (channel, options) => startRound(manager(world, { channel }), { category: 'countries', ...options });
    await start('a', { difficulty: 'hard' });
    expect(inPlay(world, 'countries').difficulty).toBe('hard');
    const second = entriesOf('countries')[1];
    expect((await start('b', { prompt: true, from: 2 })).text).toContain(second.meaning);

    const evil = await start('c', { mode: 'evil', strikes: 12 });
    const secrets = new Set();
    for (const key of 'aeinor') {
      secrets.add(inPlay(world, 'countries').word);
      await manager(world, { channel: 'c' }).tap(evil, key);
    }
    expect(secrets.size).toBeGreaterThan(1);
    expect(newest(world)).toMatchObject({ category: 'countries', topic: null, ranked: 1 });
    // Hardly an idiom is as short as evil mode likes its words.
    await start('d', { mode: 'evil', category: 'idioms' });
    expect(newest(world).ranked).toBe(1);
  });

  it("gives evil mode's badge only where the word had others to dodge to", async () => {
    const world = await startWorld();
    const ada = manager(world);
    async function badgesAfter(category) {
      await startRound(ada, { mode: 'evil', category, strikes: 6 });
      // The word's own letters make it dodge, so a round may be lost.
      for (const tried = new Set(); newest(world).status === 'open';) {
        const text = Array.from(newest(world).secret).find((key) => /[a-z]/.test(key) && !tried.has(key));
        tried.add(text);
        await ada.command('guess', { text });
      }
      return newest(world).status === 'won' ? (await statsOf(ada, 'Badges'))[0] : badgesAfter(category);
    }
    expect(await badgesAfter('idioms')).toMatch(/^(?!.*Outwitted).*First\sword/s);
    expect(await badgesAfter('countries')).toMatch(/Outwitted/);
  });

  it('gives way to a blocked word, and to a list of its name', async () => {
    const world = await startWorld();
    const ada = manager(world);
    const [first, second] = entriesOf('countries');
    await ada.command('settings block', { word: first.word });
    await startRound(ada, { category: 'countries', from: 1 });
    expect(inPlay(world, 'countries')).toEqual(second);

    await ada.command('settings words', { name: 'countries', file: { name: 'ours.txt', bytes: 'narnia\n' } });
    expect(valuesOf(await ada.autocomplete('hangman', { category: 'countr' }))).toEqual(['countries']);
    await startRound(ada, { category: 'countries', mode: 'solo' });
    expect(newest(world)).toMatchObject({ secret: 'narnia', topic: null });
  });

  it("is in the server's language if it can be, and otherwise says that it is in English", async () => {
    const world = await startWorld();
    const ana = (channel) => manager(world, { channel, locale: 'es-ES' });
    const own = await ana('a').command('hangman', { category: 'paises' });
    expect(own.message.text).toContain(`países · ${inPlay(world, 'countries', 'es').topic}`);
    expect(own.messages).toHaveLength(1);

    for (const typed of ['pelic', 'film'])
      expect(await ana('b').autocomplete('hangman', { category: typed })).toEqual([
        { name: 'películas (inglés)', value: 'films' },
      ]);
    expect(await world.noteOf(ana('b').command('hangman', { category: 'películas' }))).toMatch(/inglés/);
    expect(newest(world)).toMatchObject({ category: 'films', language: 'en' });
    expect(await world.noteOf(ana('c').command('hangman', { category: 'films', language: 'de' }))).toMatch(/inglés/);
    await ana('a').command('settings game', { daily: 'Películas' });
    expect(await world.noteOf(ana('a').command('daily'))).toMatch(/inglés/);
  });

  it("can be a server's default, and its daily word until WORDS_FILE replaces the themes", async () => {
    const world = await startWorld();
    const ada = manager(world);
    expect(valuesOf(await ada.autocomplete('settings game', { daily: 'capi' }))).toEqual(['capitals']);
    await ada.command('settings game', { category: 'space' });
    await startRound(ada);
    inPlay(world, 'space');
    await ada.command('daily');
    expect(newest(world)).toMatchObject({ mode: 'daily', secret: lettersOf(newest(world).secret), topic: null });

    expect((await ada.command('settings game', { daily: 'capitals' })).text).toMatch(/tomorrow/);
    await world.skip(DAY);
    expect((await ada.command('daily')).text).toContain(`capitals · ${inPlay(world, 'capitals').topic}`);
    expect((await world.player('Bo').command('daily')).text).toContain(inPlay(world, 'capitals').topic);
    expect((await ada.command('settings show')).text).not.toMatch(/tomorrow/);

    await world.skip(DAY);
    await world.restart({ WORDS_FILE: 'test/web/words.txt' });
    expect(await ada.autocomplete('hangman', { category: 'capi' })).toEqual([]);
    await ada.command('daily');
    expect(readFileSync('test/web/words.txt', 'utf8')).toContain(newest(world).secret);
  });

  it("gives a match each word with its topic, also in practice, and a tournament's words", async () => {
    const world = await startWorld();
    const [ada, bo, cy] = [manager(world), world.player('Bo'), world.player('Cy')];
    const expectCapital = (board) => expect(board.text).toContain(`capitals · ${inPlay(world, 'capitals').topic}`);
    const first = await startRound(ada, { category: 'capitals', rounds: 2, seconds: 20 });
    expectCapital(await openBoard(bo, first, 'Join'));
    await world.pass(25_000);
    await world.restart();
    const second = (await ada.tap(first, /next word/i)).message;
    expectCapital(await openBoard(bo, second, 'Join'));
    await world.pass(MINUTE);
    expectCapital(await openBoard(bo, second, /^Practi/));

    const { message: card } = await ada.command('tournament', { category: 'capitals' });
    const players = [ada, bo, cy, world.player('Di')];
    for (const player of players) await player.tap(card, 'Join');
    await ada.tap(card, 'Start');
    expectCapital(await openBoard(cy, card));
  });
});

it('a category that is short of a difficulty borrows from the next, says so, and ranks', async () => {
  const world = await startWorld();
  const start = (channel, category) =>
    world.player('Ada', { channel }).command('hangman', { category, difficulty: 'hard' });
  expect(await world.noteOf(start('a', 'history'))).toMatch(/short of hard words/);
  expect(newest(world)).toMatchObject({ category: 'history', ranked: 1 });
  expect((await start('b', 'animals')).messages).toHaveLength(1);
  expect(newest(world)).toMatchObject({ category: 'animals', difficulty: 'hard', ranked: 1 });
});

it('the daily word is never mostly luck, even when nearly nothing else is left', async () => {
  const world = await startWorld();
  const ada = manager(world);
  const { entries } = await loadAnswers(undefined, 'en');
  // Every other word has been the daily word already.
  const db = new Sqlite(world.databaseUrl.slice('file:'.length));
  const seen = db.prepare('INSERT INTO "DailyWord" ("placeId", "day", "word") VALUES (?, ?, ?)');
  const dayBefore = (n) => new Date(world.now() - (n + 1) * DAY).toISOString().slice(0, 10);
  const fair = entries.filter((entry) => !isMostlyLuck(entry));
  db.transaction(() => fair.forEach(({ word }, n) => seen.run(ada.server.id, dayBefore(n), word)))();
  db.close();
  await ada.command('daily');
  expect(fair.map(({ word }) => word)).toContain(newest(world).secret);
});

it('a refusal says whether the word or the clue is blocked', async () => {
  const ada = (await startWorld({ words: ['palm'] })).player('Ada');
  const refusalOf = async (...texts) =>
    (await ada.fill(await ada.command('hangman', { mode: 'challenge' }), ...texts)).note;
  expect(await refusalOf('shit', 'a mess')).toMatch(/^That word is blocked/);
  expect(await refusalOf('manure', 'cow shit')).toMatch(/^Your clue has a word that's blocked/);
});
