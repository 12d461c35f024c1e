import { describe, expect, it } from 'vitest';
import { alphabetOf, ENGLISH, evilBalanceOf, LANGUAGES, sentencesIn } from '../../src/languages/language.js';
import { localeFor } from '../../src/sandbox/player/seat.js';
import { labelsOf, maskOf, startRound, tapAll, titleOf, wordOf } from '../support/boards.js';
import { DAY, startWorld } from '../support/world.js';

const say = (language, key, values) => sentencesIn(language)(key, values);
const keysOn = (board) => labelsOf(board).filter((label) => label.length === 1);
const languageOf = (board) => LANGUAGES.find((language) => labelsOf(board).includes(say(language, 'controls.giveup')));
const speaker = (language, more) => ({ locale: localeFor(language), ...more });
const upload = (manager, name, bytes, language) =>
  manager.command('settings words', { name, file: { name: 'list.txt', bytes }, language });

async function supply(setter, mode, language, ...answers) {
  return setter.fill(await setter.command('hangman', { mode, language }), ...answers);
}

async function finish(player, board) {
  while (keysOn(board).length > 0) await player.tap(board, keysOn(board).at(-1));
  return board;
}

describe.each(LANGUAGES.filter((language) => language !== ENGLISH))('a server in %s', (language) => {
  it('plays every mode and answers every command within the limits, and without English', async () => {
    const world = await startWorld();
    const ada = world.player('Ada', speaker(language, { moderator: true }));
    const board = await startRound(ada);
    expect(keysOn(board).sort()).toEqual([...alphabetOf(language).letters.toUpperCase()].sort());
    const shown = [board.text];
    await ada.tap(board, say(language, 'controls.hint'));
    shown.push((await finish(ada, board)).text, (await ada.tap(board, say(language, 'controls.review'))).text);
    shown.push((await finish(ada, await startRound(ada, { mode: 'evil' }))).text);
    shown.push((await finish(ada, (await ada.command('daily')).message)).text);
    shown.push((await supply(ada, 'computer', undefined, alphabetOf(language).letters.slice(0, 5))).text);
    const file = { name: 'x.txt', bytes: '1.5\n2\n' };
    for (const [path, options] of [
      ...['help', 'stats', 'leaderboard', 'settings show', 'privacy policy', 'privacy delete'].map((name) => [name]),
      ['hangman', { mode: 'race' }],
      ['digits', { phrase: '18 2002' }],
      ['arraymath', { x: file, y: file }],
    ])
      shown.push((await ada.command(path, options)).text);
    expect(shown.at(-1)).toContain('2,250');
    const prose = shown.join('\n').replace(/`[^`]*`|\(https?:[^)]*\)/g, '');
    expect(prose.match(/\b(the|and|word|your|with|strikes?|letters|easy|hard)\b|\{\{|2027-/gi)).toBeNull();
  });
});

describe('the letters', () => {
  it.each([
    ['es', 'Cañón', 'no', '***ón'],
    ['es', 'an\u0303o', 'ñ', '*ñ*'],
    ['ru', 'Зайчик', 'и', '****и*'],
    ['ru', 'ёжик', 'е', 'ё***'],
    ['de', 'Käfer', 'ae', '***e*'],
    ['de', 'Straße', 's', 's***ss*'],
    ['fr', 'cœur', 'oe', '*oe**'],
    ['pt', 'maçã', 'ac', '*açã'],
  ])('of %s keep their own keys and fold the rest: %s', async (language, word, keys, mask) => {
    const world = await startWorld();
    const { message } = await supply(world.player('Ada'), 'challenge', language, word);
    expect(maskOf(await tapAll(world.player('Bo'), message, keys))).toBe(mask);
  });

  it('let no other alphabet cost a strike, and show the true spelling after a restart', async () => {
    const world = await startWorld({ words: ['Straße'], env: { WORDS_LANGUAGE: 'de' } });
    const ada = world.player('Ada');
    await startRound(ada);
    expect((await ada.command('guess', { text: 'ж' })).text).toMatch(/in German, so use the letters A to Z/);
    await world.restart();
    expect((await ada.command('guess', { text: 'STRASSE' })).text).toContain('### Straße');
  });

  it('do not let ano win año', async () => {
    const world = await startWorld({ words: ['año'], env: { WORDS_LANGUAGE: 'es' } });
    const ada = world.player('Ada');
    await startRound(ada);
    expect(maskOf((await ada.command('guess', { text: 'ano' })).message)).toBe('***');
  });
});

describe("a place's language", () => {
  it.each([
    [undefined, 'ru', 'ru'],
    ['de', 'ru', 'de'],
    ['en-US', 'ru', 'en'],
    ['ja', 'es-419', 'es'],
    [undefined, 'ja', 'en'],
  ])('with the Community locale %s and a first starter in %s is %s, and stays', async (community, locale, language) => {
    const world = await startWorld();
    world.discord.server().communityLocale = community;
    await world.player('Cy', speaker('pt')).command('leaderboard');
    expect(languageOf(await startRound(world.player('Ada', { locale })))).toBe(language);
    world.discord.server().communityLocale = 'fr';
    await world.restart();
    expect(languageOf(await startRound(world.player('Bo', speaker('fr', { channel: 'games' }))))).toBe(language);
  });

  it('is the last one asked for in a direct message, but not in a server', async () => {
    const world = await startWorld();
    for (const [seat, next] of [
      [{ dm: true }, 'fr'],
      [{}, 'en'],
    ]) {
      const ada = world.player('Ada', seat);
      await finish(ada, await startRound(ada, { language: 'fr' }));
      expect(languageOf(await startRound(ada))).toBe(next);
    }
  });

  it('changes without touching a running evil round, a match or the daily word', async () => {
    const world = await startWorld();
    const [mo, bo] = [world.player('Mo', { moderator: true }), world.player('Bo', { channel: 'games' })];
    const evil = await startRound(mo, { mode: 'evil' });
    const card = await startRound(bo, { rounds: 2 });
    await mo.command('daily');
    await mo.command('settings language', { language: 'ru' });
    expect(wordOf(await finish(mo, evil))).toMatch(/^[a-z]+$/);
    await bo.tap(card, 'Finish');
    expect(titleOf((await bo.tap(card, /next word/)).message)).toBe('Race, word 2 of 2');
    expect(languageOf((await bo.command('daily')).message)).toBe('en');
    await world.pass(DAY);
    expect(languageOf((await bo.command('daily')).message)).toBe('ru');
  });

  it('is for public messages, and for notes to a reader whose own we lack', async () => {
    const world = await startWorld();
    await world.player('Mo', { moderator: true }).command('settings language', { language: 'de' });
    const [bo, jo] = [world.player('Bo', speaker('ru')), world.player('Jo', { locale: 'ja' })];
    expect(titleOf((await bo.command('stats')).message)).toBe(say('de', 'ranks.stats.title'));
    expect((await bo.command('guess', { text: 'a' })).text).toBe(say('ru', 'refusals.no-game'));
    expect((await jo.command('guess', { text: 'a' })).text).toBe(say('de', 'refusals.no-game'));
    const file = { name: 'x.txt', bytes: '' };
    expect((await bo.command('arraymath', { x: file, y: file })).text).toMatch(/[а-я]{4}/);
  });
});

describe("a round's language", () => {
  it('is asked for again by Play again, also through a form', async () => {
    const world = await startWorld();
    const [ada, bo] = [world.player('Ada'), world.player('Bo')];
    const again = say('ru', 'controls.again');
    const drawn = await finish(ada, await startRound(ada, { language: 'ru', mode: 'solo' }));
    expect(languageOf((await ada.tap(drawn, again)).message)).toBe('ru');
    const set = await finish(bo, (await supply(ada, 'challenge', 'ru', 'кот')).message);
    expect(languageOf((await ada.fill(await ada.tap(set, again), 'дом')).message)).toBe('ru');
    expect((await supply(world.player('Cy'), 'computer', undefined, 'дом')).text).toMatch(/pick a `language`/);
  });

  it("is that of the operator's words, whatever was asked", async () => {
    const world = await startWorld({ words: ['кот'], env: { WORDS_LANGUAGE: 'ru' } });
    const started = world.player('Ada').command('hangman', { language: 'es' });
    expect(await world.noteOf(started)).toBe('I skipped `language` because these words only come in Russian.');
    expect(languageOf((await started).messages[0])).toBe('ru');
  });

  it("is that of a server's list, which gives way as a default, and which Review judges against", async () => {
    const world = await startWorld();
    const mo = world.player('Mo', { moderator: true });
    expect((await upload(mo, 'pets', 'кот\nкит\nсобака', 'ru')).text).toMatch(/3 words in Russian/);
    await mo.command('settings game', { category: 'pets' });
    expect(languageOf(await startRound(mo, { language: 'es', mode: 'solo' }))).toBe('es');
    const board = await startRound(mo);
    const left = maskOf(board).length === 3 ? '2 words were' : '1 word was';
    await finish(mo, await tapAll(mo, board, 'к'));
    const { text } = await mo.tap(board, say('ru', 'controls.review'));
    expect(text).toContain(`the words in \`pets\`.\n\n✅ **К** was 99% likely\n-# Best guess! · ${left} possible`);
  });

  it('names its category, which can be typed or suggested in the language', async () => {
    const world = await startWorld();
    const ada = world.player('Ada', speaker('es'));
    const name = say('es', 'categories.music');
    expect(await ada.autocomplete('hangman', { category: 'musi' })).toEqual([{ name, value: 'music' }]);
    expect((await startRound(ada, { category: 'MUSICA', language: 'de' })).text).toContain(
      say('de', 'categories.music'),
    );
  });

  it("decides how a server's blocked words are matched", async () => {
    const world = await startWorld();
    const mo = world.player('Mo', { moderator: true });
    const { message: board } = await supply(mo, 'challenge', 'ru', 'ёжик');
    for (const word of ['ежик', 'año']) await mo.command('settings block', { word });
    await world.idle();
    expect(titleOf(board)).toContain(say('ru', 'board.title.cancelled', { game: '' }));
    expect((await supply(mo, 'computer', 'es', 'años')).text).toMatch(/blocked here/);
    expect((await supply(mo, 'computer', 'es', 'cano')).private).toBe(false);
  });
});

it('describes every command, option and choice in every language', async () => {
  const { discord } = await startWorld();
  const locales = ['es-ES', 'es-419', 'pt-BR', 'fr', 'de', 'ru'];
  const lacking = ({ name, description_localizations: texts, options = [] }) => [
    ...locales.filter((locale) => !texts?.[locale]).map((locale) => `${name} ${locale}`),
    ...options.flatMap(lacking),
  ];
  expect(discord.commands.filter(({ description }) => description).flatMap(lacking)).toEqual([]);
  expect(Object.keys(discord.commands.find(({ name }) => name === 'Challenge').name_localizations)).toEqual(
    expect.arrayContaining(locales),
  );
  const choices = JSON.stringify(discord.commands.map(({ options }) => options)).match(
    /"name_localizations":\{[^}]*"ru":"[^"]*[а-я]/g,
  );
  expect(choices.length).toBe(JSON.stringify(discord.commands).match(/"value":/g).length);
});

it.each(['fr', 'ru'])("gives an evil round in %s its language's strikes and lengths", async (language) => {
  const board = await startRound((await startWorld()).player('Ada'), { mode: 'evil', language });
  const { strikes, lengths } = evilBalanceOf(language);
  expect(board.field(sentencesIn(language)('board.field.strikes'))).toBe(`0/${strikes}`);
  expect(lengths).toContain(maskOf(board).length);
});
