// Installs and builds a clone, or installs the archive. No package may be there yet, so it uses Node's own modules only.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { unlink } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const path = (...parts) => join(root, ...parts);
const readJson = (file) => JSON.parse(readFileSync(path(file), 'utf8'));

/** The archive comes built, even if it was unpacked over a clone. */
const isArchive = 'contents' in readJson('package.json');

/** npm writes this when an install has finished. */
const RECEIPT = 'node_modules/.package-lock.json';
/** These overrule what `npm pack --dry-run` or `npm install --global` would hand down. */
const IN_THIS_FOLDER = ['--global=false', '--dry-run=false'];
/** On a panel's console, a spinner is one endless line. */
const QUIETLY = ['--no-audit', '--no-fund', '--no-progress', '--no-update-notifier', '--loglevel=error'];
const NODE_FLAGS = `--max-semi-space-size=2${isArchive ? ' --max-old-space-size=256' : ''}`;
const GCC_FLAGS = '--param ggc-min-expand=10 --param ggc-min-heapsize=32768';
/** These have npm and the driver's compiler collect their garbage sooner, so that the archive installs within 512 MB. */
const FRUGAL = { NODE_OPTIONS: NODE_FLAGS, CFLAGS: GCC_FLAGS, CXXFLAGS: GCC_FLAGS };
const NOT_INSTALLED =
  'The packages could not be installed: check the connection, that npm is installed, and that this folder can be written.';

const CLIENTS = {
  output: 'src/generated',
  inputs: ['package-lock.json', 'prisma/models.prisma', 'scripts/generate-clients.js'],
};
const PROGRAM = {
  output: 'dist',
  inputs: [
    ...CLIENTS.inputs,
    ...['data/languages/en/catalogue', 'scripts/generate-sentences.js'],
    ...['tsconfig.json', 'src', 'commands', 'tools'],
  ],
};

/**
 * Does whatever is missing or out of date, and says nothing when nothing is. `tools` asks for the development packages,
 * `driver` for a working SQLite driver, and `checkTypes` for a new build with its types checked.
 */
export async function setUp({ tools = false, driver = false, checkTypes = false } = {}) {
  // Prisma needs this feature, which came with Node 20.19 and 22.12.
  if (!process.features.require_module) {
    fail(`Node ${process.versions.node} is too old for hangman-bot: install the latest Node 22 or 24.`);
  }
  // An installed package has no sources, and npm looks after its dependencies.
  if (!isArchive && !existsSync(path('src'))) return;

  const mustBuild = !isArchive && (checkTypes || !isFresh(CLIENTS) || !isFresh(PROGRAM));
  if (!isInstalled({ tools: tools || mustBuild })) await install();
  if (mustBuild) await build(checkTypes);
  if (driver && !(await driverWorks())) await installDriver();
}

/** Whether node_modules holds what package-lock.json asks for, with or without the development packages. */
export function isInstalled({ tools }) {
  const installed = existsSync(path(RECEIPT)) ? readJson(RECEIPT).packages : {};
  return Object.entries(readJson('package-lock.json').packages).every(([name, wanted]) => {
    const { version, optional, os, dev, devOptional } = wanted;
    if (!name || (!tools && (dev || devOptional))) return true;
    if (!installed[name] || !existsSync(path(name))) return optional || os !== undefined;
    return installed[name].version === version && fitsThisMachine(wanted);
  });
}

/** A folder that was copied from another machine brings that one's native packages. */
const fitsThisMachine = ({ os = [process.platform], cpu = [process.arch] }) =>
  os.includes(process.platform) && cpu.includes(process.arch);

async function install() {
  console.error('Installing packages, which can take a minute or two…');
  // `npm ci` would throw away a compiled driver, so a finished install is updated in place.
  const command = existsSync(path(RECEIPT)) ? ['install', '--no-save'] : ['ci'];
  // If this install is cut short, the next one starts afresh.
  if (existsSync(path(RECEIPT))) await unlink(path(RECEIPT)).catch(() => fail(NOT_INSTALLED));
  // Without scripts, `prepare` does not build a second time, and the driver waits until a task needs it.
  const flags = ['--include=dev', '--ignore-scripts', ...QUIETLY];
  if (!(await npm([...command, ...flags]))) fail(NOT_INSTALLED);
}

/** Running the bot needs no type check, which is most of the compiler's time and memory. */
async function build(checkTypes) {
  console.error('Building…');
  if (!isFresh(CLIENTS)) await make(CLIENTS, [['scripts/generate-clients.js']]);
  const compile = ['node_modules/typescript/bin/tsc', ...(checkTypes ? [] : ['--noCheck'])];
  await make(PROGRAM, [['scripts/generate-sentences.js'], compile]);
  chmodSync(path(readJson('package.json').bin['hangman-bot']), 0o755);
}

/** Fills the output folder from empty. The stamp comes last, so a build that was cut short is never taken as fresh. */
async function make(target, commands) {
  const madeFrom = fingerprint(target);
  rmSync(path(target.output), { recursive: true, force: true });
  for (const args of commands) {
    if (!(await node(args))) fail('The build failed: mend what is reported above, then try again.');
  }
  writeFileSync(stampOf(target), madeFrom);
}

const stampOf = ({ output }) => path(output, '.stamp');
const isFresh = (target) =>
  existsSync(stampOf(target)) && readFileSync(stampOf(target), 'utf8') === fingerprint(target);

/** By content, because git, copies and archives all change a file's time. */
function fingerprint({ inputs }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(sourcesIn)) hash.update(`${file}\0`).update(readFileSync(path(file)));
  return hash.digest('hex');
}

function sourcesIn(name) {
  if (name === CLIENTS.output || !existsSync(path(name))) return [];
  if (!statSync(path(name)).isDirectory()) return [name];
  return readdirSync(path(name))
    .sort()
    .flatMap((child) => sourcesIn(`${name}/${child}`));
}

/** In a process of its own, as a driver compiled for another Node can crash whatever loads it. */
const driverWorks = () => node(['-e', "require('better-sqlite3')(':memory:')"], { stdio: 'ignore' });

async function installDriver() {
  // npm leaves out an optional package that it failed to compile.
  if (!existsSync(path('node_modules/better-sqlite3'))) await install();
  console.error('Installing the SQLite driver, which takes a few minutes where it must be compiled…');
  await npm(['rebuild', 'better-sqlite3'], { stdio: 'ignore' });
  if (await driverWorks()) return;
  fail(
    'The SQLite driver could not be installed: use Node 22 or 24, for which it comes ready-made, or install Python, make and a C++ compiler and try again ("npm rebuild better-sqlite3" shows the details).',
  );
}

const node = (args, options) => run(process.execPath, args, options);

function npm(args, options) {
  // The driver must fit the Node that is running, which may not be the first on the path, or on it at all.
  const PATH = [dirname(process.execPath), process.env.PATH].filter(Boolean).join(delimiter);
  const settings = { ...options, env: { ...FRUGAL, ...process.env, PATH } };
  const words = [...args, ...IN_THIS_FOLDER];
  // On Windows npm is a batch file, which only a shell can start.
  if (process.platform === 'win32') return run(`npm ${words.join(' ')}`, [], { ...settings, shell: true });
  return run('npm', words, settings);
}

/** Tells whether the command worked. Standard input and output belong to the bot, so it gets neither. */
async function run(command, args, options) {
  const child = spawn(command, args, { cwd: root, stdio: ['ignore', process.stderr, process.stderr], ...options });
  const stop = () => {
    child.kill();
    fail('Stopped while setting up.');
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  const [code] = await once(child, 'exit').catch(() =>
    fail(`${command} could not be started: check that it is installed.`),
  );
  process.off('SIGINT', stop).off('SIGTERM', stop);
  return code === 0;
}

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}
