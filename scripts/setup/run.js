// Everything in this folder runs before anything is installed, so it uses Node's own modules only.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const STDERR = 2;
const STOP_SIGNALS = ['SIGINT', 'SIGTERM'];

/** Standard output belongs to the bot, so all that setting up has to say goes to standard error. */
export const say = (sentence) => console.error(sentence);

export function fail(sentence) {
  say(sentence);
  process.exit(1);
}

/** Undefined for a file that is missing or was cut short. */
export function readJson(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8'));
  } catch {
    return undefined;
  }
}

/** Runs a step and tells whether it worked. The step gets no standard input, which may hold someone's moves. */
async function run(command, args, { quiet = false, shell = false, env = process.env } = {}) {
  const child = spawn(command, args, { cwd: root, shell, env, stdio: quiet ? 'ignore' : ['ignore', STDERR, STDERR] });
  let stopped = false;
  const stop = (signal) => {
    stopped = true;
    child.kill(signal);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const [code] = await once(child, 'exit').catch(() => [1]);
  for (const signal of STOP_SIGNALS) process.off(signal, stop);
  // Only a bot that was told to stop has done its job: a build or a test run that was cut short has not.
  if (stopped) process.exit(process.env.npm_lifecycle_event === 'start' ? 0 : 1);
  return code === 0;
}

export const node = (args, options) => run(process.execPath, args, options);

/** On Windows npm is a batch file, which only a shell can start, so its script is used where it is known. */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return node([script, ...args], options);
  return run('npm', args, { ...options, shell: process.platform === 'win32' });
}
