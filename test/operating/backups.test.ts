import * as fs from 'node:fs';
import { basename, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { scheduledName } from '../../src/store/database/backup-names.js';
import { digestOf, emptyPostgres, runSql, storeWithMembers } from '../database/fixtures.js';
import { keepTestsApart } from '../support/current-test.js';
import { POSTGRES } from '../support/databases.js';
import { HOUR } from '../support/world.js';
import { expectOneSentence, isWindows, newHost } from './harness.js';

const TAKEN = 'The store is backed up in';

const membersIn = async (path) => (await runSql(`file:${path}`, 'SELECT * FROM Member')).length;

/** An operator whose store has two members. */
async function hostWithStore() {
  const [host, store] = [await newHost(), await storeWithMembers(2)];
  const backups = join(host.folder, 'my backups');
  host.env.DATABASE_URL = store.url;
  const plant = (name) => {
    fs.mkdirSync(backups, { recursive: true });
    fs.writeFileSync(join(backups, name), '');
    return name;
  };
  return {
    ...host,
    store,
    backups,
    plant,
    plantBackup: (hoursAgo) => plant(scheduledName(store.path, Date.now() - hoursAgo * HOUR)),
    names: () => fs.readdirSync(backups).sort(),
  };
}

/** Spoils an index, which only a full check notices. */
function spoilIndex(path) {
  const connection = new Sqlite(path).unsafeMode(true);
  connection.exec(`
    CREATE INDEX spoilt ON Member (name);
    PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = 'CREATE INDEX spoilt ON Member (userId)' WHERE name = 'spoilt'`);
  connection.close();
}

// These mostly wait: for a backup's time, or for its process, which gives way to all others.
keepTestsApart();
describe.concurrent('scheduled backups', () => {
  const BACKUP_FOLDER = 'my backups';

  it('begin at the first start, and a restart adds none', async () => {
    const { startBot, run, backups, names } = await hostWithStore();
    expect((await run(['doctor'], { BACKUP_FOLDER })).stdout).toMatch(/^ok +Backups +every 24 hours .* 7; none yet/m);
    expect(fs.existsSync(backups)).toBe(false);
    const first = await startBot({ BACKUP_FOLDER });
    await first.prints(TAKEN);
    expect(await first.stop()).toMatchObject({ stderr: '' });
    const taken = names();
    expect(await membersIn(join(backups, taken[0]))).toBe(2);

    await startBot({ BACKUP_FOLDER });
    expect((await run(['doctor'], { BACKUP_FOLDER })).stdout).toMatch(/^ok +Backups .*; 1 so far/m);
    expect(names()).toEqual(taken);
  });

  it('keep their time across a restart', async () => {
    const { startBot, plant, store, names } = await hostWithStore();
    const dueAt = Date.now() + 6000;
    plant(scheduledName(store.path, dueAt - HOUR));
    await (await startBot({ BACKUP_FOLDER, BACKUP_HOURS: '1' })).prints(TAKEN);
    expect(names().map((name) => name >= scheduledName(store.path, dueAt))).toEqual([false, true]);
  });

  it('catch up with one backup, and delete only their own oldest files', async () => {
    const { startBot, run, plant, plantBackup, names, store, backups } = await hostWithStore();
    const [newest, older] = [100, 200, 300].map(plantBackup);
    plant(`${older}-0123abcd.partial`);
    await run(['backup', backups]);
    const spared = [
      newest,
      names().find((name) => !name.includes('-auto-')),
      plantBackup(-1000),
      plant(`${older}.gz`),
      plant('notes.txt'),
      plant(scheduledName(join(store.folder, 'another bot', basename(store.path)), 0)),
    ];
    await (await startBot({ BACKUP_FOLDER, BACKUP_KEEP: '2' })).prints(TAKEN);
    expect(names()).toEqual(expect.arrayContaining(spared));
    const added = names().filter((name) => !spared.includes(name));
    expect(added).toHaveLength(1);
    expect(await membersIn(join(backups, added[0]))).toBe(2);
  });

  it('delete nothing when the store has gone bad, and leave the bot running', async () => {
    const { startBot, plantBackup, names, store } = await hostWithStore();
    const good = plantBackup(100);
    spoilIndex(store.path);
    const bot = await startBot({ BACKUP_FOLDER, BACKUP_KEEP: '1' });
    await bot.prints('The scheduled backup failed');
    expect(bot.output.stdout).toContain('is damaged');
    expect([names(), bot.child.exitCode]).toEqual([[good], null]);
  });

  it('are reported by doctor when their folder cannot be written', async () => {
    const { run, backups } = await hostWithStore();
    fs.writeFileSync(backups, '');
    expect((await run(['doctor'], { BACKUP_FOLDER })).stdout).toMatch(/^FIX +Backups +Cannot write/m);
  });

  it.skipIf(!POSTGRES)('are said on PostgreSQL to be for SQLite, at any log level', async () => {
    const { startBot, run } = await newHost();
    const settings = { BACKUP_FOLDER, DATABASE_URL: await emptyPostgres(), LOG_LEVEL: 'silent' };
    await (await startBot(settings)).prints('BACKUP_FOLDER is for SQLite');
    expect((await run(['doctor'], settings)).stdout).toMatch(/^FIX +Backups .*pg_dump/m);
  });
});

it('backup takes a folder, new or not', async () => {
  const { run, backups, names } = await hostWithStore();
  for (const folder of ['my backups/', 'my backups']) {
    expect((await run(['backup', folder])).stdout).toContain(join(backups, names().at(-1)));
  }
  expect(await Promise.all(names().map((name) => membersIn(join(backups, name))))).toEqual([2, 2]);
});

describe('restore', () => {
  async function restoreFive({ run, store }) {
    const backup = await storeWithMembers(5);
    const before = digestOf(backup.path);
    const { stdout, ...rest } = await run(['restore', backup.path]);
    expect(rest).toEqual({ code: 0, stderr: '' });
    expect([await membersIn(store.path), digestOf(backup.path)]).toEqual([5, before]);
    return /kept in (.+)/.exec(stdout)?.[1];
  }

  it('keeps the old store with what was still in its log, and can bring it back', async () => {
    const host = await hostWithStore();
    const bot = await host.startBot();
    await runSql(host.store.url, `DELETE FROM Member WHERE userId = '0'`);
    await bot.stop('SIGKILL');
    expect(fs.statSync(`${host.store.path}-wal`).size).toBeGreaterThan(0);

    const kept = await restoreFive(host);
    await (await host.startBot()).stop();
    expect(await host.run(['restore', kept])).toMatchObject({ code: 0 });
    expect(await membersIn(host.store.path)).toBe(1);
  });

  it('keeps a damaged store byte for byte', async () => {
    const host = await hostWithStore();
    fs.writeFileSync(host.store.path, 'This is no database.');
    expect(fs.readFileSync(await restoreFive(host), 'utf8')).toBe('This is no database.');
  });

  it('sets up a new machine', async () => {
    const host = await hostWithStore();
    fs.rmSync(host.store.folder, { recursive: true });
    expect(await restoreFive(host)).toBeUndefined();
  });

  it("keeps the store's owner and mode", async ({ skip }) => {
    skip(isWindows, 'Windows has no mode bits');
    const host = await hostWithStore();
    fs.chmodSync(host.store.path, 0o600);
    if (process.getuid() === 0) fs.chownSync(host.store.path, 65534, 65534);
    const { mode, uid, gid } = fs.statSync(host.store.path);
    await restoreFive(host);
    expect(fs.statSync(host.store.path)).toMatchObject({ mode, uid, gid });
  });

  it('is refused beside a running bot, and for a store on a server', async () => {
    const { run, startBot, store } = await hostWithStore();
    const { path } = await storeWithMembers(5);
    await startBot();
    expectOneSentence(await run(['restore', path]), /^A bot is running/);
    expect(await membersIn(store.path)).toBe(2);
    expectOneSentence(await run(['restore', path], { DATABASE_URL: 'postgresql://127.0.0.1/games' }), /pg_restore/);
    expectOneSentence(await run(['restore', store.path]), /is the store itself/);
  });

  it.each([
    [/There is no file/, ({ path }) => fs.rmSync(path)],
    [/is empty/, ({ path }) => fs.truncateSync(path)],
    [/is damaged/, ({ path }) => fs.truncateSync(path, 8192)],
    [/not a SQLite database/, ({ path }) => fs.writeFileSync(path, 'No database. '.repeat(99))],
    [/index spoilt/, ({ path }) => spoilIndex(path)],
    [/another program's/, ({ url }) => runSql(url, 'DROP TABLE _prisma_migrations')],
    [
      /newer version/,
      ({ url }) => runSql(url, `INSERT INTO _prisma_migrations (id, checksum, migration_name) VALUES (1, 1, '9_new')`),
    ],
  ])('changes nothing when it finds %s', async (finding, spoil) => {
    const { run, store } = await hostWithStore();
    const backup = await storeWithMembers(5);
    await spoil(backup);
    const state = () => [digestOf(store.path), fs.readdirSync(store.folder)];
    const before = state();
    const result = await run(['restore', backup.path]);
    expectOneSentence(result, finding);
    expect(result.stderr).toContain('nothing was restored');
    expect(state()).toEqual(before);
  });
});
