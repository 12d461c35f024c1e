import { existsSync } from 'node:fs';
import { scratchPostgres, scratchSqlite } from '../../scripts/migrations/scratch.js';
import { Arguments } from '../arguments.js';
import { passed, report } from './report.js';
import { soak } from './run.js';

const USAGE = `Usage: npm run soak -- [GUESSES] [options]

  GUESSES          How many must be acknowledged (10000)
  --channels N     One for every 50 guesses, and at least 12
  --kills N        One for every 500 guesses, and at least 2
  --seed N         For the players' choices and the faults (1)
  --postgres URL   Two processes share a scratch database on this server (TEST_POSTGRES_URL)
  --bot FILE       The executable to test (dist/src/main.js)`;

const args = new Arguments(['guesses', 'channels', 'kills', 'seed', 'postgres', 'bot'], USAGE);
const guesses = args.count('guesses', 10_000);
const channels = args.count('channels', Math.max(12, Math.round(guesses / 50)), 8);
const kills = args.count('kills', Math.max(2, Math.round(guesses / 500)));
const seed = args.count('seed', 1, 0);
const server = args.text('postgres') ?? process.env.TEST_POSTGRES_URL;
const script = args.text('bot');
if (script !== undefined && !existsSync(script)) args.refuse(`There is no file ${script}`);

const setup = server ? 'two processes sharing PostgreSQL' : 'one process on SQLite';
console.log(`${guesses} guesses over ${channels} channels, with ${kills} kills and seed ${seed}: ${setup}`);

const scratch = await (server ? scratchPostgres(server) : scratchSqlite());
// Exiting kills the bot's processes.
process.once('SIGINT', () => void scratch.drop().finally(() => process.exit(130)));
try {
  const started = performance.now();
  const outcome = await soak({
    guesses,
    channels,
    kills,
    seed,
    script,
    databaseUrl: scratch.url,
    processes: server ? 2 : 1,
    onProgress: (kill, acknowledged) => console.error(`  kill ${kill}, after ${acknowledged} guesses`),
  });
  console.log(`${report(outcome)} in ${Math.round((performance.now() - started) / 1000)} s`);
  process.exitCode = passed(outcome) ? 0 : 1;
} finally {
  await scratch.drop();
}
