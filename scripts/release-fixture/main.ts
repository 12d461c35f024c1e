// Records what a built release stores, posts and registers, for the tests in test/released.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratchPostgres, scratchSqlite } from '../migrations/scratch.js';
import { dumpPostgres, dumpSqlite } from './dump.js';
import { Recorder } from './recorder.js';
import { playScenes } from './scenes.js';

const [release, target] = process.argv.slice(2);
const server = process.env.TEST_POSTGRES_URL;
if (!release || !target || !server) {
  console.error('Give the folder of a built release and a folder to write, and set TEST_POSTGRES_URL.');
  process.exit(2);
}

// Message ids hold the real time. These must be older than any that a test makes, whatever its machine's clock says.
const realNow = Date.now;
const shift = realNow() - Date.parse('2025-01-01T00:00:00Z');
Date.now = () => realNow() - shift;

const databases = [
  { name: 'sqlite', create: scratchSqlite, dump: dumpSqlite },
  { name: 'postgresql', create: () => scratchPostgres(server), dump: dumpPostgres },
];

const asLines = (records: readonly object[]): string => records.map((one) => `${JSON.stringify(one)}\n`).join('');

mkdirSync(target, { recursive: true });
for (const { name, create, dump } of databases) {
  const store = await create();
  try {
    const { commands, records } = await Recorder.record(resolve(release), store.url, playScenes);
    writeFileSync(join(target, `${name}.sql`), dump(store.url));
    writeFileSync(join(target, `${name}.jsonl`), asLines(records));
    writeFileSync(join(target, 'commands.jsonl'), asLines(commands));
    console.log(`${name}: ${records.length} records`);
  } finally {
    await store.drop();
  }
}
