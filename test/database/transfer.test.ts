import { describe, expect, test } from 'vitest';
import { Prisma } from '../../src/generated/sqlite/client.js';
import { inspectDatabase } from '../../src/store/database/inspect.js';
import { transfer } from '../../src/store/database/transfer.js';
import { POSTGRES } from '../support/databases.js';
import { digestOf, emptyPostgres, emptySqlite, member, open, refusal, runSql, storeWithMembers } from './fixtures.js';

const MODELS = Object.values(Prisma.ModelName);
const ENUM_VALUES = { mode: 'daily', status: 'won', phase: 'closed', difficulty: 'hard', askedDifficulty: 'easy' };
const delegate = (db, model: string) => db[model[0].toLowerCase() + model.slice(1)];

/** One row with every column filled and one with its optional columns empty, for whatever columns the model has. */
async function sampleRows(url: string, model: string) {
  const columns = await runSql(url, `PRAGMA table_info("${model}")`);
  return [true, false].map((full) => {
    const value = ({ name, type, notnull, cid }) => {
      if (!full && !notnull) return null;
      const text = `${name} ${full} "é🎉" \\ '\n\t`;
      const byType = {
        TEXT: ENUM_VALUES[name] ?? text,
        INTEGER: full ? cid : -(2 ** 31),
        REAL: 1e12 + cid / 1000,
        BOOLEAN: full,
        DATETIME: new Date(1e12 + cid),
      };
      return byType[type];
    };
    return Object.fromEntries(columns.map((column) => [column.name, value(column)]));
  });
}

describe.skipIf(!POSTGRES)('a transfer to PostgreSQL', () => {
  test('copies every column of every model, and leaves the source as it was', async () => {
    const [from, to] = [await emptySqlite(), await emptyPostgres()];
    const source = await open(from.url);
    for (const model of MODELS)
      await delegate(source.db, model).createMany({ data: await sampleRows(from.url, model) });
    await source.close();
    const before = digestOf(from.path);

    expect(await transfer(from.url, to)).toEqual(Object.fromEntries(MODELS.map((model) => [model, 2])));
    expect(digestOf(from.path)).toBe(before);
    const { db } = await open(to);
    for (const model of MODELS) {
      expect(new Set(await delegate(db, model).findMany())).toEqual(new Set(await sampleRows(from.url, model)));
    }
  });

  test('copies a table of several batches into a database that a bot has set up', async () => {
    const [from, to] = [await storeWithMembers(2500), await emptyPostgres()];
    await runSql(from.url, 'UPDATE Member SET name = hex(randomblob(500))');
    const { db } = await open(to);
    expect(await transfer(from.url, to)).toMatchObject({ Member: 2500, Round: 0 });
    expect(await db.member.count()).toBe(2500);
  });

  test('refuses a database with rows in it', async () => {
    const [from, to] = [await storeWithMembers(3), await emptyPostgres()];
    const { db } = await open(to);
    await db.place.create({ data: { id: '1' } });
    await expect(transfer(from.url, to)).rejects.toMatchObject(refusal(/already has rows in table Place/));
    expect(await db.member.count()).toBe(0);
  });

  test('refuses while a bot runs on the source', async () => {
    const [from, to] = [await emptySqlite(), await emptyPostgres()];
    await open(from.url);
    await expect(transfer(from.url, to)).rejects.toMatchObject(refusal(/bot is already running.*stop it first/));
  });

  test('leaves nothing behind when PostgreSQL refuses a row', async () => {
    const [from, to] = [await storeWithMembers(3), await emptyPostgres()];
    await runSql(from.url, `INSERT INTO Place (id, season) VALUES ('1', 9999999999)`);
    await expect(transfer(from.url, to)).rejects.toMatchObject(refusal(/Table Place .*nothing was transferred/));
    expect(await inspectDatabase(to)).toContain('empty');
    expect(await (await open(from.url)).db.member.count()).toBe(3);
  });

  test('notices a copy with the right number of rows and one wrong value', async () => {
    const [from, to] = [await storeWithMembers(3), await emptyPostgres()];
    const { db } = await open(to);
    await runSql(
      to,
      `CREATE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.name = upper(NEW.name); RETURN NEW; END $$`,
    );
    await runSql(
      to,
      `CREATE TRIGGER meddle BEFORE INSERT ON "Member" FOR EACH ROW
       WHEN (NEW.name = '${member(1).name}') EXECUTE FUNCTION meddle()`,
    );
    await expect(transfer(from.url, to)).rejects.toMatchObject(refusal(/Table Member .*differs from the original/));
    expect(await db.member.count()).toBe(0);
  });
});

test('a transfer goes from a SQLite store that exists to a server', async () => {
  const { url } = await emptySqlite();
  const postgres = 'postgresql://localhost/games';
  await expect(transfer(postgres, postgres)).rejects.toMatchObject(refusal(/starts from SQLite/));
  await expect(transfer(url, url)).rejects.toMatchObject(refusal(/goes to PostgreSQL/));
  await expect(transfer(url, postgres)).rejects.toMatchObject(refusal(/There is no store/));
});
