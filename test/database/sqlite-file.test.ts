import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { backUp } from '../../src/store/database/backup.js';
import { inspectDatabase } from '../../src/store/database/inspect.js';
import { openDatabase } from '../../src/store/database/open.js';
import { SHORT_LIVED } from '../operating/harness.js';
import { digestOf, emptySqlite, member, open, refusal, runSql, storeWithMembers } from './fixtures.js';

const SECOND_BOT = refusal(/Another bot is already running/);
const PAGE = 4096;
const FROM_SOURCE = [...SHORT_LIVED, '--import', 'tsx'];

async function startWriter(url: string) {
  const script = fileURLToPath(new URL('writer.ts', import.meta.url));
  const child = spawn(process.execPath, [...FROM_SOURCE, script, url], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const writer = {
    pairs: 0,
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
  onTestFinished(writer.kill);
  createInterface(child.stdout).on('line', (line) => (writer.pairs = Number(line)));
  await expect.poll(() => writer.pairs, { timeout: 45_000 }).toBeGreaterThan(10);
  return writer;
}

async function expectWholePairs(url: string, atLeast: number) {
  const { db } = await open(url);
  const [a, b] = await Promise.all(['a', 'b'].map((placeId) => db.member.count({ where: { placeId } })));
  expect(a).toBeGreaterThanOrEqual(atLeast);
  expect(b).toBe(a);
}

function overwrite(path: string, position: number, length: number) {
  fs.writeFileSync(path, fs.readFileSync(path).fill(0x55, position, position + length));
}

describe('the place of the store', () => {
  test('may be relative, with spaces, in folders that do not exist yet', async () => {
    const path = join((await emptySqlite()).folder, 'my bot', 'data', 'the store.db');
    const url = `file:${relative('.', path)}`;
    expect(await inspectDatabase(url)).toContain('not there yet');
    expect(fs.existsSync(path)).toBe(false);

    const database = await open(url);
    await database.ping();
    expect(database.location).toBe(path);
    expect(await inspectDatabase(url)).toBe(`SQLite at ${path}: intact, up to date`);
  });

  test.each([openDatabase, inspectDatabase])('is refused by %o where no file can be', async (use) => {
    const { url, folder } = await storeWithMembers(0);
    await expect(use(`${url}/inner/bot.db`)).rejects.toMatchObject(refusal(/Cannot write .* is a file, not a folder/));
    await expect(use(`file:${folder}`)).rejects.toMatchObject(refusal(/is not a file/));
  });

  test('is refused in a read-only folder, with the way to take it over from another user', async ({ skip }) => {
    skip(process.platform === 'win32', 'Windows has no mode bits');
    const { url, folder } = await emptySqlite();
    const script = fileURLToPath(new URL('unprivileged.ts', import.meta.url));
    fs.chmodSync(folder, 0o555);
    const { stdout } = spawnSync(process.execPath, [...FROM_SOURCE, script, url], { encoding: 'utf8' });
    expect(stdout).toMatch(/^OperatorError: Cannot write .* read-only/);
    // Only root can hand the script a folder that is not its own.
    expect(/belongs to user 0, .*chown -R 65534:\d+ FOLDER/.test(stdout)).toBe(process.getuid() === 0);
  });
});

describe('one bot to a file', () => {
  test('a second is refused under any name for it, until the first closes', async () => {
    const { url, path, folder } = await emptySqlite();
    const first = await open(url);
    fs.symlinkSync(folder, join(folder, 'loop'), 'junction');
    const names = [path, relative('.', path), `${folder}/x/../store.db`, join(folder, 'loop', 'store.db')];
    // On Windows, only an administrator may link to a file.
    if (process.platform !== 'win32') {
      fs.symlinkSync(path, join(folder, 'alias.db'));
      names.push(join(folder, 'alias.db'));
    }
    for (const name of names) await expect(openDatabase(`file:${name}`)).rejects.toMatchObject(SECOND_BOT);

    await first.db.member.create({ data: member(1) });
    await first.close();
    expect(await (await open(url)).db.member.count()).toBe(1);
  });

  test('a live bot can be backed up and inspected, and a killed one leaves its writes and no lock', async () => {
    const { url, folder } = await emptySqlite();
    const writer = await startWriter(url);
    await expect(openDatabase(url)).rejects.toMatchObject(SECOND_BOT);
    expect(await inspectDatabase(url)).toContain('intact');

    const before = writer.pairs;
    const backup = join(folder, 'my backups', 'monday.db');
    await backUp(url, backup);
    expect(fs.readdirSync(join(folder, 'my backups'))).toEqual(['monday.db']);
    await expect.poll(() => writer.pairs).toBeGreaterThan(before + 10);

    await writer.kill();
    await expectWholePairs(url, writer.pairs);

    const restored = await emptySqlite();
    fs.copyFileSync(backup, restored.path);
    await expectWholePairs(restored.url, before);
  });
});

describe('a store that must not be used stays as it is', () => {
  async function expectRefusedUntouched(path: string, reason: RegExp) {
    const files = [path, `${path}-wal`];
    const digests = () => files.map((file) => fs.existsSync(file) && digestOf(file));
    const before = digests();
    await expect(openDatabase(`file:${path}`)).rejects.toMatchObject(refusal(reason));
    await expect(inspectDatabase(`file:${path}`)).rejects.toMatchObject(refusal(reason));
    expect(digests()).toEqual(before);
  }

  test.each<[string, (path: string) => unknown]>([
    ['text', (path) => fs.writeFileSync(path, 'Dear diary,\n'.repeat(100))],
    ['one byte', (path) => fs.writeFileSync(path, '\n')],
    ['a ruined header', (path) => overwrite(path, 0, 100)],
    ['a ruined page', (path) => overwrite(path, fs.statSync(path).size - 3 * PAGE, PAGE)],
    ['pages cut off', (path) => fs.truncateSync(path, 10 * PAGE)],
    ['bytes cut off', (path) => fs.truncateSync(path, fs.statSync(path).size - 7)],
    ['a lost table', (path) => runSql(`file:${path}`, 'DROP TABLE Result')],
    ['a lost column', (path) => runSql(`file:${path}`, 'ALTER TABLE Member DROP COLUMN name')],
    ['a lost index', (path) => runSql(`file:${path}`, 'DROP INDEX Round_slot_key')],
  ])('damage: %s', async (_name, damage) => {
    const { path } = await storeWithMembers(1000);
    await damage(path);
    await expectRefusedUntouched(path, /is damaged \([^\n]+\): restore a backup/);
  });

  test("another program's database", async () => {
    const { url, path } = await emptySqlite();
    await runSql(url, 'CREATE TABLE recipes (name TEXT)');
    await expectRefusedUntouched(path, /another program's data/);
  });

  test('a newer store, whose bot was killed with changes still in its log', async () => {
    const [live, left] = [await emptySqlite(), await emptySqlite()];
    const { db } = await open(live.url);
    await db.$executeRaw`INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES ('x', 'x', '9_future')`;
    for (const ending of ['', '-wal']) fs.copyFileSync(live.path + ending, left.path + ending);
    await expectRefusedUntouched(left.path, /newer version .*9_future/);
  });

  test('a large store is sampled at start, and read whole by inspection and backup', async () => {
    const { url, path, folder } = await storeWithMembers(0);
    await runSql(
      url,
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 6000)
       INSERT INTO Member (placeId, userId, name) SELECT 'g', i, hex(zeroblob(1500)) FROM n`,
    );
    overwrite(path, 3000 * PAGE, PAGE);
    await (await openDatabase(url)).close();
    await expect(inspectDatabase(url)).rejects.toMatchObject(refusal(/is damaged/));
    await expect(backUp(url, join(folder, 'copy.db'))).rejects.toMatchObject(refusal(/is damaged/));

    overwrite(path, fs.statSync(path).size - 4 * PAGE, 4 * PAGE);
    await expectRefusedUntouched(path, /is damaged/);
  });
});

describe('a backup', () => {
  test('replaces neither another file nor any of the store', async () => {
    const { url, path, folder } = await storeWithMembers(1);
    const letter = join(folder, 'letter.txt');
    fs.writeFileSync(letter, 'Dear diary');
    const files = fs.readdirSync(folder);
    await expect(backUp(url, letter)).rejects.toMatchObject(refusal(/already exists/));
    await expect(backUp(url, folder)).rejects.toMatchObject(refusal(/already exists/));
    await expect(backUp(url, join(letter, 'copy.db'))).rejects.toMatchObject(refusal(/Cannot write .*copy\.db/));
    for (const own of [path, `${path}-wal`, `${path}-WAL`, `${path}-journal`]) {
      await expect(backUp(url, own)).rejects.toMatchObject(refusal(/the store's own files/));
    }
    expect(fs.readFileSync(letter, 'utf8')).toBe('Dear diary');
    expect(fs.readdirSync(folder)).toEqual(files);
  });

  test("is not mixed with the killed store's log when it is restored", async () => {
    const [live, restored] = [await storeWithMembers(3), await emptySqlite()];
    await backUp(live.url, restored.path);
    await (await open(live.url)).db.member.deleteMany();
    fs.copyFileSync(`${live.path}-wal`, `${restored.path}-wal`);
    await expect(openDatabase(restored.url)).rejects.toMatchObject(refusal(/store\.db-wal is left over/));

    fs.rmSync(`${restored.path}-wal`);
    expect(await (await open(restored.url)).db.member.count()).toBe(3);
  });

  test('needs a SQLite store that exists', async () => {
    const { url, folder } = await emptySqlite();
    const copy = join(folder, 'copy.db');
    await expect(backUp(url, copy)).rejects.toMatchObject(refusal(/There is no store/));
    const postgres = backUp('postgresql://bot:hunter2@localhost/games', copy);
    await expect(postgres).rejects.toMatchObject(refusal(/pg_dump .*bot@localhost\/games/));
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});
