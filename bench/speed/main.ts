// Measures our bot beside a bot that does nothing and a peer. The report goes to stdout, and progress to stderr.
import { existsSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BUILT_BOT } from '../bot-process.js';
import { describeProfiles } from './profile.js';
import { describeMachine, figure, type Finding, report } from './report.js';
import { footprint } from './rows/footprint.js';
import { latency } from './rows/latency.js';
import { learning } from './rows/learning.js';
import { postgres } from './rows/postgres.js';
import { stalls } from './rows/stalls.js';
import { throughput } from './rows/throughput.js';
import { newFolder, PEER, Testbed } from './testbed.js';

type Measure = (testbed: Testbed, quick: boolean) => Promise<Finding>;

const ROWS: Record<string, Measure> = { latency, throughput, footprint, stalls, learning, postgres };

const USAGE = `Usage: npm run bench -- [ROW...] [--quick] [--profile] [--bot FILE]

  ROW        ${Object.keys(ROWS).join(', ')}; all of them if none is named.
             postgres needs a server in TEST_POSTGRES_URL
  --quick    Fewer passes and a smaller race on PostgreSQL, to see that a row works
  --profile  Run our bot with --cpu-prof, and say where its time went
  --bot      Another build's dist/src/main.js`;

interface Options {
  readonly rows: readonly [string, Measure][];
  readonly quick: boolean;
  readonly profile: boolean;
  readonly executable: string;
}

function parse(): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: 'boolean' }, profile: { type: 'boolean' }, bot: { type: 'string' } },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown !== undefined) throw new Error(`There is no row '${unknown}'`);
  const executable = resolve(values.bot ?? BUILT_BOT);
  if (!existsSync(executable)) throw new Error(`There is no file ${executable}`);
  const rows = Object.entries(ROWS).filter(([row]) => positionals.length === 0 || positionals.includes(row));
  return { rows, executable, quick: values.quick ?? false, profile: values.profile ?? false };
}

/** A mistake ends the process with its cause and the usage. */
function readOptions(): Options {
  try {
    return parse();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}.\n\n${USAGE}`);
    process.exit(2);
  }
}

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
for (const [row, measure] of rows) {
  console.error(`Measuring ${row}`);
  const startedAt = performance.now();
  const testbed = new Testbed(join(folder, row), executable, profiles && join(profiles, row));
  findings.push(await measure(testbed, quick));
  await testbed.close();
  console.error(`  That took ${figure((performance.now() - startedAt) / 1000)} s.`);
}
rmSync(folder, { recursive: true });

console.log(`${machine} The peer is ${PEER}. Discord is a stand-in on loopback, and shares those cores.\n`);
if (quick) console.log('A quick run is too short and too small to judge the targets by.\n');
if (profiles) console.log('The profiler slows our bot alone, so these ratios understate it.\n');
console.log(report(findings));
if (profiles) {
  for (const [row] of rows) {
    console.log(`\nOur bot's time for ${row}, with its starts, from ${join(profiles, row)}:\n`);
    console.log(describeProfiles(join(profiles, row)));
  }
}
