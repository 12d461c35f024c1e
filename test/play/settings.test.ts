import { describe, expect, it } from 'vitest';
import { maskOf, playRound, pointsOn, reviewOf, startRound, statsOf } from '../support/boards.js';
import { DATABASES } from '../support/databases.js';
import { DAY, startWorld } from '../support/world.js';

const WORDS = ['palm | easy | plants', 'horse | hard | animals', 'badger | easy | animals'];
const manager = (world, seat) => world.player('Ada', { moderator: true, ...seat });
const upload = (player, name, bytes, more) =>
  player.command('settings words', { name, file: { name: 'list.txt', bytes }, ...more });

it('turns away those without Manage Server, even where a server offers them the command', async () => {
  const world = await startWorld({ words: WORDS });
  expect((await world.player('Bo', { unchecked: true }).command('settings game', { strikes: 1 })).note).toMatch(
    /Manage Server/,
  );
  expect((await manager(world).command('settings show')).text).toContain('6 strikes');
});

it("applies a server's defaults, which give way to what the starter asks for", async () => {
  const world = await startWorld({ words: WORDS });
  const start = (channel, options) => startRound(manager(world, { channel }), options);
  expect(
    (await manager(world).command('settings game', { strikes: 8, difficulty: 'hard', category: 'Animals' })).private,
  ).toBe(true);
  await world.restart();
  const usual = await start('a');
  expect([maskOf(usual), usual.field('Strikes')]).toEqual(['*****', '0/8']);
  expect([maskOf(await start('b', { difficulty: 'easy' })), maskOf(await start('c', { category: 'plants' }))]).toEqual([
    '******',
    '****',
  ]);
  expect((await start('d', { mode: 'solo', strikes: 2 })).field('Strikes')).toBe('0/2');
  expect((await startRound(manager(world, { server: 'Elsewhere' }))).field('Strikes')).toBe('0/6');
  expect((await manager(world).command('settings game', { category: 'cars' })).note).toMatch(/don't have a topic/);
  expect((await manager(world).command('settings game', { category: 'any', difficulty: 'any' })).text).toMatch(
    /any difficulty[^]*any topic/,
  );
});

it('suggests time zones, and refuses what is none', async () => {
  const ada = manager(await startWorld({ words: WORDS }));
  expect(await ada.autocomplete('settings timezone', { zone: 'new y' })).toEqual([
    { name: 'America/New_York', value: 'America/New_York' },
  ]);
  expect(await ada.autocomplete('settings timezone', { zone: '' })).toHaveLength(25);
  expect((await ada.command('settings timezone', { zone: 'Mars' })).note).toMatch(/don't know a time zone/);
});

it('blocks a word from the pool and from challenges, until it is unblocked', async () => {
  const ada = manager(await startWorld({ words: WORDS }));
  await ada.command('settings block', { word: 'Pálm' });
  expect((await ada.command('hangman', { category: 'plants' })).note).toMatch(/All my words .*are blocked/);
  expect((await ada.fill(await ada.command('hangman', { mode: 'challenge' }), 'tree', 'a PALM')).note).toMatch(
    /blocked/,
  );
  await ada.command('settings unblock', { word: 'palm' });
  expect(maskOf(await startRound(ada, { category: 'plants' }))).toBe('****');
});

it('limits games to channels and their threads, and says where', async () => {
  const world = await startWorld({ words: WORDS });
  const games = manager(world, { channel: 'games' });
  await games.command('settings channels', { add: 'games' });
  const bo = world.player('Bo');
  const tries = [['hangman'], ['hangman', { mode: 'computer' }], ['daily'], ['digits'], ['digits', { phrase: '7' }]];
  for (const words of tries) expect((await bo.command(...words)).note).toContain(`<#${games.channel.id}>`);
  expect((await world.player('Bo', { channel: 'games', thread: 'aside' }).command('hangman')).private).toBe(false);
  const unseen = world.player('Bo', { channel: 'games', thread: 'private' });
  world.discord.gateway.dispatch('THREAD_DELETE', unseen.channel, unseen.server.id);
  expect((await unseen.command('hangman')).private).toBe(false);
  await games.command('settings channels', { everywhere: true });
  expect((await bo.command('hangman')).private).toBe(false);
});

it('limits supplying to a role, also for a form that was already open, and says which', async () => {
  const world = await startWorld({ words: WORDS });
  const [ada, bo, cy] = [manager(world), world.player('Bo'), world.player('Cy', { roles: ['Host'] })];
  const form = await bo.command('hangman', { mode: 'challenge' });
  await ada.command('settings role', { role: 'Host' });
  const role = `<@&${ada.server.role('Host').id}>`;
  for (const reply of [
    await bo.fill(form, 'palm'),
    await bo.command('digits'),
    await bo.command('digits', { phrase: '7' }),
  ]) {
    expect(reply.note).toContain(role);
  }
  expect((await cy.command('digits', { phrase: '7' })).private).toBe(false);
  await ada.command('settings role');
  expect((await bo.command('digits', { phrase: '7' })).private).toBe(false);
});

describe.each(DATABASES)("a server's word list on $name", (database) => {
  it('is a category there alone, earns rank only if told to, and is shown, replaced and removed', async () => {
    const world = await startWorld({ words: WORDS, database });
    const ada = manager(world);
    expect((await upload(ada, 'Ours', 'Kiwi\r\nr2d2\r\nkiwi\r\n')).text).toMatch(
      /Saved `ours`: 1 word[^]*Line 2: `r2d2` mixes letters and digits/,
    );
    expect((await ada.autocomplete('hangman', { category: 'ou' })).map(({ value }) => value)).toEqual(['ours']);
    const board = await playRound(ada, 'kiw', { category: 'ours' });
    expect(pointsOn(board, 'Just for fun')).toBe('Ada **+150**');
    expect((await reviewOf(ada, board)).field('Points')).toBe('Ada **+150** · 3/3 found');
    expect(await statsOf(ada, 'Played')).toEqual(['0']);
    expect((await manager(world, { server: 'Elsewhere' }).command('hangman', { category: 'ours' })).note).toMatch(
      /don't have a topic/,
    );

    const { message } = await upload(ada, 'ours', 'fig', { ranked: true });
    expect((await ada.tap(message, /^Replace/)).text).toMatch(/Replaced/);
    await playRound(ada, 'fig', { category: 'ours' });
    expect(await statsOf(ada, 'Wins')).toEqual(['1']);
    expect((await ada.command('settings lists')).text).toBe('- `ours`: 1 word in English, counts on the leaderboard');
    expect((await ada.command('settings lists', { name: 'ours' })).message.files[0].bytes.toString()).toMatch(
      /\nfig\n$/,
    );

    await ada.command('settings game', { category: 'ours' });
    await ada.tap((await ada.command('settings remove', { name: 'ours' })).message, /^Yes/);
    expect((await ada.command('hangman', { category: 'ours' })).note).toMatch(/don't have a topic/);
    expect((await ada.command('settings show')).text).toContain('any topic');
  });

  it('holds 100,000 words, and a bad upload changes nothing', { tags: 'slow' }, async () => {
    const ada = manager(await startWorld({ words: WORDS, database }));
    const words = (count) =>
      Array.from({ length: count }, (_, n) => `word${n}`.replace(/\d/g, (digit) => 'abcdefghij'[digit])).join('\n');
    await upload(ada, 'big', words(100_000));
    expect((await upload(ada, 'big', words(100_001))).note).toMatch(/100,001 words/);
    expect((await upload(ada, 'big', '1\n'.repeat(900_000))).note).toMatch(/900,000 lines/);
    expect((await upload(ada, 'big', '@everyone ``` 1\n'.repeat(500))).text).toMatch(/no usable word[^]*490 more/);
    expect((await upload(ada, 'big', Buffer.from('89504e470d0a1a0a', 'hex'))).note).toMatch(/list\.txt.*picture/);
    for (const name of 'abcd') await upload(ada, name, words(100_000));
    expect((await upload(ada, 'e', 'fig')).note).toMatch(/500,001 words, and the limit is 500,000/);
    expect((await upload(ada, '@here', 'fig')).note).toMatch(/A list's name/);
    expect((await ada.command('settings lists', { name: 'big' })).note).toMatch(/100,000 words[^]*99,980 more/);
  });
});

it('a file is reported under the name that its sender gave it', async () => {
  const world = await startWorld();
  const mod = manager(world);
  const pdf = (name) => ({ name, bytes: '%PDF-1.7' });
  expect((await mod.command('settings words', { name: 'unit', file: pdf('слова.txt') })).text).toContain('`слова.txt`');
  const { text } = await mod.command('arraymath', { x: pdf('Größe v1.2.csv'), y: pdf('числа') });
  expect(text).toMatch(/`Größe v1\.2\.csv`[^]*`числа`/);
});

it("names the server's strikes in /help, and a daily list as tomorrow's once today's word is drawn", async () => {
  const world = await startWorld({ words: ['palm | easy | unit'] });
  const ada = world.player('Ada', { moderator: true });
  await ada.command('daily');
  await ada.command('settings words', { name: 'unit', file: { name: 'unit.txt', bytes: 'fern\n' } });
  expect((await ada.command('settings game', { daily: 'unit', strikes: 3 })).text).toMatch(
    /from `unit`[^]*starts tomorrow/,
  );
  expect((await ada.command('settings show')).text).toContain('`unit`, starting tomorrow');
  expect((await ada.command('help')).text).toContain('3 strikes and you lose');
  await world.skip(DAY);
  await ada.command('daily');
  expect((await ada.command('settings show')).text).toContain('**Daily word from:** `unit`\n');
});
