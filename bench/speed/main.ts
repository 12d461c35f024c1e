// Measures our bot beside a bot that does nothing and a peer. The report goes to stdout, and progress to stderr.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { newFolder, PEER } from './cache.js';
import { Field } from './field.js';
import { readOptions, type RowName } from './options.js';
import { describeProfiles } from './profile.js';
import { latency } from './rows/latency.js';
import { leaderboard } from './rows/leaderboard.js';
import { memory } from './rows/memory.js';
import { requests } from './rows/requests.js';
import { start } from './rows/start.js';
import { throughput } from './rows/throughput.js';
import { describeMachine, figure, type Finding, report } from './table.js';

const ROWS: Record<RowName, (field: Field, quick: boolean) => Promise<Finding>> = {
  latency,
  requests,
  throughput,
  memory,
  leaderboard,
  start,
};

const { rows, quick, profile, executable } = readOptions();
const machine = describeMachine();
const folder = newFolder('run');
const profiles = profile ? newFolder('profiles') : undefined;

// Exiting is what stops the bots. A failure exits too, but leaves their logs and stores to be read.
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    process.on('exit', () => rmSync(folder, { recursive: true, maxRetries: 5 }));
    process.exit(1);
  });
}
console.error(`Logs and stores are in ${folder} until the run has succeeded.`);

const findings: Finding[] = [];
for (const row of rows) {
  console.error(`Measuring ${row}`);
  const startedAt = performance.now();
  const field = new Field(join(folder, row), executable, profiles && join(profiles, row));
  findings.push(await ROWS[row](field, quick));
  await field.close();
  console.error(`  That took ${figure((performance.now() - startedAt) / 1000)} s.`);
}
rmSync(folder, { recursive: true });

console.log(`${machine} The peer is ${PEER}. Discord is a stand-in on loopback, and shares those cores.\n`);
if (quick) console.log('A quick run is too short and too small to judge the targets by.\n');
if (profiles) console.log('The profiler slows our bot alone, so these ratios understate it.\n');
console.log(report(findings));
if (profiles) {
  for (const row of rows) {
    console.log(`\nOur bot's time for ${row}, with its starts, from ${join(profiles, row)}:\n`);
    console.log(describeProfiles(join(profiles, row)));
  }
}
