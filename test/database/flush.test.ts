import { existsSync, fstatSync, statSync } from 'node:fs';
import { open as openFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp } from '../../src/store/database/backup.js';
import { isUnavailable } from '../../src/store/database/errors.js';
import { maskOf, playRound } from '../support/boards.js';
import { startWorld } from '../support/world.js';
import { emptySqlite, failureOf, member, memberIds, members, open, refusal, runSql } from './fixtures.js';

const IO_ERROR = Object.assign(new Error('EIO: i/o error, fdatasync'), { code: 'EIO' });

async function watchFlushes() {
  const file = await openFile(new URL(import.meta.url));
  await file.close();
  return vi.spyOn(Object.getPrototypeOf(file), 'datasync');
}

/** Enough turns of the event loop for whatever does not wait for the disk to finish, even over loopback. */
async function settle() {
  for (let turn = 0; turn < 200; turn++) await nextTurn();
}

/** A store on a disk that finishes each flush only when it is told to. */
async function storeOnSlowDisk() {
  const { db, ping } = await open((await emptySqlite()).url);
  await ping();
  const flushes = [];
  const answered = [];
  const datasync = await watchFlushes();
  datasync.mockImplementation(() => new Promise((resolve) => flushes.push(resolve)));
  onTestFinished(() => flushes.forEach((finish) => finish()));
  return {
    db,
    flushes,
    answered,
    async ask(name, request) {
      const note = () => answered.push(name);
      request.then(note, note);
      await settle();
    },
    async finishFlush() {
      flushes.shift()();
      await settle();
    },
  };
}

test('a tap is answered only after its flush, and a failed flush stops the bot and is shown to nobody', async () => {
  const world = await startWorld({ words: ['palm'], rough: true });
  const ada = world.player('Ada');
  const board = await playRound(ada, 'p');
  await world.idle();
  const events = [];
  world.discord.intercept = ({ route }) => void events.push(route);
  const datasync = await watchFlushes();
  datasync.mockImplementation(() => settle().then(() => events.push('flushed')));
  await ada.tap(board, 'a');
  await world.idle();
  expect([events, maskOf(board)]).toEqual([['flushed', 'callback'], 'pa**']);

  datasync.mockRejectedValueOnce(IO_ERROR);
  expect(await world.noteOf(ada.tap(board, 'l'))).toMatch(/can't get to my saved games/);
  expect(maskOf(board)).toBe('pa**');
  expect(await world.discord.bot.failure).toMatchObject(refusal(/The disk did not take .*EIO.* check the disk/));
});

test.each([
  ['a statement', (db) => db.$executeRaw`INSERT INTO "Member" ("placeId", "userId", "name") VALUES ('g', '1', 'Ada')`],
  ['a statement that returns its row', (db) => db.member.create({ data: member(1) })],
  ['a transaction', (db) => db.$transaction((tx) => tx.member.create({ data: member(1) }))],
])('neither %s nor anything that saw it is answered before its flush', async (_, write) => {
  const { db, ask, answered, finishFlush } = await storeOnSlowDisk();
  await ask('write', write(db));
  await ask('read', db.member.count());
  await ask('refusal', db.member.create({ data: member(1) }));
  await ask(
    'rollback',
    db.$transaction(async (tx) => Promise.reject(new Error(`There are ${await tx.member.count()}`))),
  );
  expect(answered).toEqual([]);
  await finishFlush();
  expect(answered.sort()).toEqual(['read', 'refusal', 'rollback', 'write']);
});

test('all who commit during a flush share the next one, and reads alone cause none', async () => {
  const { db, ask, answered, flushes, finishFlush } = await storeOnSlowDisk();
  await ask('first', db.member.create({ data: member('first') }));
  for (const data of members(5)) await ask('later', db.member.create({ data }));
  await finishFlush();
  expect(answered).toEqual(['first']);
  await finishFlush();
  await ask('read', db.member.count());
  expect([answered, flushes]).toEqual([['first', ...Array(5).fill('later'), 'read'], []]);
});

test('the file that is flushed is still the log after a backup and a checkpoint that empties it', async () => {
  const { url, path, folder } = await emptySqlite();
  const { db } = await open(url);
  await db.member.create({ data: member(1) });
  await backUp(url, join(folder, 'copy.db'));
  await runSql(url, 'PRAGMA wal_checkpoint(TRUNCATE)');
  expect(statSync(`${path}-wal`).size).toBe(0);

  const datasync = await watchFlushes();
  await db.member.create({ data: member(2) });
  const { ino, size } = statSync(`${path}-wal`);
  expect(size).toBeGreaterThan(0);
  expect(datasync.mock.contexts.map(({ fd }) => fstatSync(fd))).toMatchObject([{ ino, size }]);
});

test('after a failed flush nothing is stored or answered, and the log is left for the next start to verify', async () => {
  const { url, path } = await emptySqlite();
  const { db, ping, close } = await open(url);
  await db.member.create({ data: member('before') });
  (await watchFlushes()).mockRejectedValueOnce(IO_ERROR);
  for (const request of [
    () => db.member.create({ data: member('in doubt') }),
    () => db.member.create({ data: member('after') }),
    () => db.$transaction((tx) => tx.member.create({ data: member('after') })),
    () => db.member.count(),
    ping,
  ]) {
    expect(isUnavailable(await failureOf(request()))).toBe(true);
  }

  await close();
  expect(existsSync(`${path}-wal`)).toBe(true);
  expect(await memberIds((await open(url)).db)).toEqual(['before', 'in doubt']);
});
