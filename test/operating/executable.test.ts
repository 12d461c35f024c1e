import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../src/paths.js';
import { APPLICATION_ID, Player } from '../../src/sandbox/index.js';
import { POSTGRES } from '../support/databases.js';
import { expectOneSentence, freePort, newHost, startProcess } from './harness.js';

const { version } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const writes = (discord) => discord.requests.filter(({ route, method }) => route === 'commands' && method === 'PUT');

describe('the executable', () => {
  it('prints its help and version without any setting', async () => {
    const { run } = await newHost();
    expect(await run(['--version'], { DISCORD_TOKEN: '' })).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect(await run(['backup', '--help'])).toMatchObject({ code: 0, stdout: expect.stringContaining('backup FILE') });
  });

  it.each([
    [['plya'], /no command "plya"/],
    [['postgresql://bot:hunter2@localhost/games'], /^That is no command/],
    [['play', '--browser'], /only --web/],
    [['backup'], /one file/],
    [['backup', 'my', 'copy.db'], /in quotes/],
    [['transfer'], /one address/],
  ])('refuses the arguments %j', async (args, sentence) => {
    expectOneSentence(await (await newHost()).run(args), sentence);
  });

  it.each([
    [{ DISCORD_TOKEN: '' }, /^DISCORD_TOKEN is not set/],
    [{ DISCORD_TOKEN: 'some.other.token' }, /^Discord refused the token/],
    [{ ACTIONS_PER_MINUTE: 'lots' }, /^ACTIONS_PER_MINUTE must be/],
    [{ WORDS_FILE: 'missing.txt' }, /missing\.txt/],
    [{ DATABASE_URL: 'file:plain-file/bot.db' }, /plain-file/],
  ])('does not start with %j', async (settings, sentence) => {
    const { discord, folder, run } = await newHost();
    writeFileSync(join(folder, 'plain-file'), '');
    expectOneSentence(await run([], settings), sentence);
    expect(discord.gateway.logins).toBe(0);
  });

  it('says so when Discord cannot be reached', async () => {
    const { discord, run } = await newHost();
    await discord.close();
    expectOneSentence(await run(), /cannot be reached at 127\.0\.0\.1:\d+ \(ECONNREFUSED\)/);
  });

  it('says so when the SQLite driver is missing', async () => {
    const { folder, env } = await newHost();
    cpSync(join(packageRoot, 'dist'), join(folder, 'dist'), { recursive: true });
    cpSync(join(packageRoot, 'package.json'), join(folder, 'package.json'));
    const { ended } = startProcess(process.execPath, ['dist/src/main.js', 'play'], { cwd: folder, env });
    expectOneSentence(await ended, /SQLite driver is missing.*npm rebuild better-sqlite3/);
  });
});

describe('a started bot', () => {
  it('logs JSON that names its version, its store and the invite link, and never the token', async () => {
    const { discord, folder, startBot } = await newHost();
    const bot = await startBot({ SHARD_COUNT: '', LOG_LEVEL: 'trace' });
    await new Player(discord, 'Ann').command('hangman');
    expect((await new Player(discord, 'Ann').command('help')).text).toContain(`v${version}`);
    const { stdout, stderr } = await bot.stop();

    const messages = stdout.match(/.+/g).map((line) => JSON.parse(line).msg);
    const store = join(folder, 'data', 'hangman-bot', 'hangman.db');
    expect(messages[0]).toContain(`hangman-bot ${version} on Node`);
    expect(messages).toContainEqual(expect.stringContaining(store));
    expect(existsSync(store)).toBe(true);
    expect(stdout).toContain(`client_id=${APPLICATION_ID}&scope=bot+applications.commands&permissions=274877959168`);
    expect(stdout).not.toContain(discord.token);
    expect([stderr, discord.violations]).toEqual(['', []]);
  });

  it('finds its games from another folder, and does not register its commands again', async () => {
    const { discord, folder, startBot } = await newHost();
    const ann = new Player(discord, 'Ann');
    const first = await startBot();
    const { message } = await ann.command('hangman');
    await first.stop();

    mkdirSync(join(folder, 'elsewhere'));
    await startBot({}, join(folder, 'elsewhere'));
    expect((await ann.tap(message, 'E')).private).toBe(false);
    expect(writes(discord)).toHaveLength(1);
  });

  it('reads a .env saved as UTF-16, and lets the environment win', async () => {
    const { discord, folder, startBot } = await newHost();
    const text = `\ufeffDISCORD_TOKEN = "Bot ${discord.token}"\r\nDATABASE_URL=file:café.db\r\nLOG_LEVEL=nonsense\r\n`;
    writeFileSync(join(folder, '.env'), text, 'utf16le');
    await startBot({ DISCORD_TOKEN: '', LOG_LEVEL: 'warn' });
    expect(existsSync(join(folder, 'café.db'))).toBe(true);
  });

  it('serves its health and counts its commands', async () => {
    const { discord, startBot } = await newHost();
    const port = await freePort();
    const get = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).text();
    await startBot({ HEALTH_PORT: String(port) });
    expect(JSON.parse(await get('/healthz'))).toEqual({ gateway: true, database: true });
    await new Player(discord, 'Ann').command('help');
    await expect.poll(() => get('/metrics')).toMatch(/duration_seconds_count\{command="\/?help",[^}]*\} 1/);
  });

  it('shares its shards with a second process, and only shard 0 registers', async () => {
    const { discord, startBot } = await newHost();
    const players = [...'ghijkl'].map((server) => new Player(discord, 'Ann', { server }));
    const shard = (id) => ({ SHARD_COUNT: '2', SHARD_IDS: id, DATABASE_URL: `file:shard-${id}.db` });
    await startBot(shard('1'));
    expect(writes(discord)).toHaveLength(0);
    await startBot(shard('0'));
    expect(discord.gateway.connectedShards).toEqual([0, 1]);
    for (const player of players) expect((await player.command('hangman')).text).toContain('Strikes');
    expect(writes(discord)).toHaveLength(1);
  });
});

describe('a store with a round in it', () => {
  async function hostWithRound() {
    const host = await newHost();
    const bot = await host.startBot();
    const ann = new Player(host.discord, 'Ann');
    const { message } = await ann.command('hangman');
    return { ...host, bot, goesOn: async () => !(await ann.tap(message, 'E')).private };
  }

  it('is backed up while the bot runs, and the copy plays on', async () => {
    const { bot, run, startBot, goesOn } = await hostWithRound();
    expect(await run(['backup', 'my copy.db'], { DISCORD_TOKEN: '' })).toMatchObject({ code: 0, stderr: '' });
    await bot.stop();
    await startBot({ DATABASE_URL: 'file:my copy.db' });
    expect(await goesOn()).toBe(true);
  });

  it.skipIf(!POSTGRES)('is transferred to PostgreSQL, and plays on there', async ({ onTestFinished }) => {
    const target = await POSTGRES.create();
    onTestFinished(() => target.drop());
    const { bot, run, startBot, goesOn } = await hostWithRound();
    await bot.stop();
    expect(await run(['transfer', target.url])).toMatchObject({ code: 0, stdout: expect.stringMatching(/: 1 row\n/) });
    await startBot({ DATABASE_URL: target.url });
    expect(await goesOn()).toBe(true);
  });
});
