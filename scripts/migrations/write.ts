// Writes the migration that takes both databases to prisma/models.prisma.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { migrationsPath } from '../../src/paths.js';
import { readMigrations } from '../../src/store/database/migrations.js';
import type { Provider } from '../../src/store/database/url.js';
import { drift, readModels } from './drift.js';
import { type Scratch, scratchPostgres, scratchSqlite } from './scratch.js';

/** Also what tells our stores from those of other Prisma projects. */
const INITIAL = '0_hangman';

function refuse(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}

const [name = '', ...extra] = process.argv.slice(2);
const initial = name === '--initial';
if (extra.length > 0 || !(initial || /^\w[\w-]*$/.test(name))) {
  refuse('Give one name of letters, digits and underscores, or --initial to rewrite the first migration.');
}
const server = process.env.TEST_POSTGRES_URL;
if (!server) refuse('Set TEST_POSTGRES_URL to a PostgreSQL server on which a scratch database may be created.');
if (initial && readMigrations('sqlite').length > 1) refuse('Later migrations build on the first: add a named one.');

async function draft(provider: Provider, scratch: Scratch): Promise<{ provider: Provider; sql: string }> {
  try {
    return { provider, sql: await drift(scratch.url, initial ? [] : readMigrations(provider), readModels()) };
  } finally {
    await scratch.drop();
  }
}

const drafts = [await draft('sqlite', await scratchSqlite()), await draft('postgresql', await scratchPostgres(server))];
if (drafts.every(({ sql }) => sql === '')) refuse('The migrations already match prisma/models.prisma.');

const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, '');
for (const { provider, sql } of drafts) {
  const folder = join(migrationsPath(provider), initial ? INITIAL : `${stamp}_${name}`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'migration.sql'), `${sql.trim() || '-- This database needs no change.'}\n`);
  console.log(`Wrote ${relative('.', join(folder, 'migration.sql'))}`);
}
