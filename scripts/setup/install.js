import { existsSync } from 'node:fs';
import { totalmem } from 'node:os';
import { join } from 'node:path';
import { fail, node, npm, readJson, root, say } from './run.js';

/** npm writes this when an install has finished. */
const RECEIPT = 'node_modules/.package-lock.json';

/** The flags overrule what `npm pack --dry-run` or `npm install --global` would hand down. */
const HERE = ['--global=false', '--dry-run=false'];

/** Has GCC collect its garbage often. It writes the same code, more slowly and in much less memory. */
const FRUGAL_GCC = '--param ggc-min-expand=10 --param ggc-min-heapsize=32768';
const SMALL_MACHINE_BYTES = 2 ** 30;

/** Whether node_modules holds what package-lock.json asks for, with or without the tools that build and test. */
export function isInstalled({ tools }) {
  const installed = readJson(RECEIPT)?.packages ?? {};
  const locked =
    readJson('package-lock.json')?.packages ?? fail('package-lock.json is missing or damaged: restore it with git.');
  return Object.entries(locked)
    .filter(
      ([path, { optional, os, dev, devOptional }]) => path && !optional && !os && (tools || !(dev || devOptional)),
    )
    .every(
      ([path, { version }]) => installed[path]?.version === version && existsSync(join(root, path, 'package.json')),
    );
}

/** Scripts stay off, so `prepare` does not build a second time and the SQLite driver can fail with words of ours. */
export async function install() {
  say('Installing packages…');
  const flags = [...HERE, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  // A finished install is brought up to date in place, which keeps the compiled driver. Any other starts afresh.
  if (readJson(RECEIPT) && (await npm(['install', '--no-save', ...flags])) && isInstalled({ tools: true })) return;
  if (await npm(['ci', ...flags])) return;
  fail(
    'The packages could not be installed: check the connection and that this folder can be written, then try again.',
  );
}

/** In a process of its own, as a driver compiled for another Node can crash whatever loads it. */
export const driverWorks = () => node(['-e', "require('better-sqlite3')(':memory:')"], { quiet: true });

export async function installDriver() {
  // npm leaves out an optional package that it failed to compile.
  if (!existsSync(join(root, 'node_modules', 'better-sqlite3'))) await install();
  say('Installing the SQLite driver, which takes a few minutes where it must be compiled…');
  await npm(['rebuild', 'better-sqlite3', ...HERE], { quiet: true, env: { ...compilerFlags(), ...process.env } });
  if (await driverWorks()) return;
  fail(
    'The SQLite driver could not be installed: use Node 22 or 24, for which it comes ready-made, or install Python, make and a C++ compiler and try again ("npm rebuild better-sqlite3" shows the details).',
  );
}

function compilerFlags() {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return process.platform === 'linux' && memory <= SMALL_MACHINE_BYTES
    ? { CFLAGS: FRUGAL_GCC, CXXFLAGS: FRUGAL_GCC }
    : {};
}
