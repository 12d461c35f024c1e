import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readConfig } from '../../src/config.js';
import { Player } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import { emptyPostgres, runSql } from '../database/fixtures.js';
import { expectOneSentence, freePort, newHost } from '../operating/harness.js';
import { maskOf } from '../support/boards.js';
import { DATABASES, POSTGRES, SQLITE } from '../support/databases.js';
import { censusOfRelease, censusOfToday } from './census.js';
import { releasedStore } from './fixture.js';

describe('the settings of the release', () => {
  const VALUES = {
    DISCORD_TOKEN: ['one.token', 'another.token'],
    DISCORD_API_URL: ['http://127.0.0.1:8080/api', 'http://127.0.0.1:8081/api'],
    DATABASE_URL: ['file:games.db', 'postgresql://bot@127.0.0.1/games', 'postgres://bot@127.0.0.1/games?schema=bot'],
    WORDS_FILE: ['words.txt', 'other.txt'],
    ACTIONS_PER_MINUTE: ['0', '1000000'],
    SHARD_COUNT: ['2', '10000'],
    SHARD_IDS: ['0', '0,1'],
    HEALTH_PORT: ['1', '65535'],
    HEALTH_HOST: ['127.0.0.1', '0.0.0.0'],
    LOG_LEVEL: ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'],
  };
  const all = Object.fromEntries(Object.entries(VALUES).map(([name, [first]]) => [name, first]));

  it.each(Object.entries(VALUES))('include %s, whose values each make a difference', (name, values) => {
    const configs = values.map((value) => JSON.stringify(readConfig({ ...all, [name]: value })));
    expect(new Set(configs).size).toBe(values.length);
  });

  it('need only a token, and keep the store where it was', () => {
    const folder = join(process.cwd(), 'user-data');
    const config = readConfig({ DISCORD_TOKEN: 'one.token', XDG_DATA_HOME: folder });
    expect(config.databaseUrl).toBe(`file:${join(folder, 'hangman-bot', 'hangman.db')}`);
  });

  it('run a bot from a .env file', async () => {
    const { discord, folder, startBot } = await newHost();
    const port = await freePort();
    const settings = `DATABASE_URL=file:games.db WORDS_FILE=words.txt ACTIONS_PER_MINUTE=1 SHARD_COUNT=2 SHARD_IDS=0
      HEALTH_PORT=${port} HEALTH_HOST=127.0.0.1 LOG_LEVEL=warn`;
    writeFileSync(join(folder, '.env'), settings.replace(/\s+/g, '\n'));
    writeFileSync(join(folder, 'words.txt'), 'antidisestablishment\n');
    const bot = await startBot();

    const ada = new Player(discord, 'Ada', { dm: true });
    expect(maskOf((await ada.command('hangman')).message)).toHaveLength(20);
    expect((await ada.command('stats')).text).toMatch(/too much for one minute/);
    expect(discord.gateway.connectedShards).toEqual([0]);
    expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
    expect(bot.output.stdout).toContain(join(folder, 'games.db'));
  });
});

describe('the tasks of the release', () => {
  it.each([
    ['help', /backup FILE/],
    ['--help', /backup FILE/],
    ['-h', /backup FILE/],
    ['doctor -h', /backup FILE/],
    ['--version', /^\d+\.\d+\.\d+/],
    ['-v', /^\d+\.\d+\.\d+/],
  ])('include %s', async (line, printed) => {
    const { run } = await newHost();
    expect(await run(line.split(' '))).toEqual({ code: 0, stdout: expect.stringMatching(printed), stderr: '' });
  });

  it('include play', async () => {
    const { child, ended } = (await newHost()).launch(['play']);
    child.stdin.end('/hangman\n');
    expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Strikes') });
  });

  it('include play --web', async () => {
    const { launch, folder } = await newHost();
    const { prints, output } = launch(['play', '--web'], { TMPDIR: folder, TEMP: folder });
    await prints('http://127.0.0.1');
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout);
    expect(await (await fetch(address)).text()).toMatch(/<html/);
  });

  it('include doctor and backup, which leave a released store as it is', async () => {
    const { run, folder } = await newHost();
    const DATABASE_URL = await releasedStore({ format: 1, database: SQLITE });
    const before = await censusOfRelease(1, DATABASE_URL);
    expect((await run(['doctor'], { DATABASE_URL })).stdout).toMatch(/^ok +Database/m);
    expect(await run(['backup', 'copy.db'], { DATABASE_URL })).toMatchObject({ code: 0, stderr: '' });
    for (const url of [DATABASE_URL, `file:${join(folder, 'copy.db')}`]) {
      expect(await censusOfRelease(1, url)).toEqual(before);
    }
  });

  it.skipIf(!POSTGRES)('include transfer, which carries over a store that a release began to PostgreSQL', async () => {
    const { run } = await newHost();
    const [DATABASE_URL, target] = [await releasedStore({ format: 1, database: SQLITE }), await emptyPostgres()];
    const sizes = (census) =>
      ['results', 'standings', 'members', 'rounds', 'stages'].map((name) => census[name].length);
    await (await openDatabase(DATABASE_URL)).close();
    const before = sizes(await censusOfToday(1, DATABASE_URL));
    expect(before).not.toContain(0);
    expect(await run(['transfer', target], { DATABASE_URL })).toMatchObject({ code: 0, stderr: '' });
    expect(sizes(await censusOfToday(1, target))).toEqual(before);
  });
});

// test/database has the refusal itself. Here the store also lacks every migration since the release, and must gain none.
it.each(DATABASES)('a newer store on $name stops the bot with the reason, and is untouched', async (database) => {
  const { run, discord } = await newHost();
  const DATABASE_URL = await releasedStore({ format: 1, database });
  await runSql(DATABASE_URL, `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9_x')`);
  const contents = async () => [
    await runSql(DATABASE_URL, 'SELECT * FROM _prisma_migrations ORDER BY migration_name'),
    await censusOfRelease(1, DATABASE_URL),
  ];
  const before = await contents();
  expectOneSentence(await run([], { DATABASE_URL }), /newer version .*9_x/);
  expect([await contents(), discord.gateway.logins]).toEqual([before, 0]);
});
