// Steps that cost much and give the same result in every test. The real code does each once in a worker.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { QueryCompiler } from '@prisma/client/runtime/query_compiler_small_bg.sqlite.mjs';
import { vi } from 'vitest';
import * as commands from '../../commands/index.js';
import { openDatabase } from '../../src/store/database/open.js';
import * as migrations from '../../src/store/database/sqlite/migrate.js';
import { SQLITE } from './databases.js';

const pathOf = (url) => url.slice('file:'.length);

async function readMigratedFile() {
  const { url, drop } = await SQLITE.create();
  await (await openDatabase(url)).close();
  const bytes = readFileSync(pathOf(url));
  await drop();
  return bytes;
}

let migratedFile;

/** Makes an empty SQLite store, which the next start takes as migrated. A store that exists is left to the bot. */
export async function migrateByCopy(url) {
  if (existsSync(pathOf(url))) return;
  writeFileSync(pathOf(url), await (migratedFile ??= readMigratedFile()));
  vi.spyOn(migrations, 'migrateSqlite').mockImplementationOnce(() => undefined);
}

const { definitions } = commands;
const definedFor = {};

/** Keeps the commands as they were first put into every language. */
export function reuseDefinitions() {
  vi.spyOn(commands, 'definitions').mockImplementation((installs) => (definedFor[installs] ??= definitions(installs)));
}

const { compile } = QueryCompiler.prototype;
const plans = new Map();

// Prisma keeps a query's plan only as long as its client, and each start of a bot makes a new client.
QueryCompiler.prototype.compile = function (query) {
  if (!plans.has(query)) plans.set(query, compile.call(this, query));
  return plans.get(query);
};
