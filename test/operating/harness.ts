import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packageRoot } from '../../src/paths.js';
import { LoopbackDiscord } from '../../src/sandbox/index.js';
import { stoppedClock } from '../../src/sandbox/stopped-clock.js';
import { onTestFinished, poll } from '../support/current-test.js';

export const MAIN = join(packageRoot, 'dist', 'src', 'main.js');

/** Node's flags for a process that lives for seconds. Optimising its code would be a third of all that it does. */
export const SHORT_LIVED = ['--no-opt', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/** Windows has no signal that a process can handle, and no mode bits. */
export const isWindows = process.platform === 'win32';

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hangman hosting ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function startDiscord(options?) {
  const discord = await LoopbackDiscord.start({ loginIntervalMs: 0, ...options });
  onTestFinished(() => discord.close());
  return discord;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A real process that is killed when the test ends. It inherits none of the operator's settings. */
export function startProcess(command, args, { cwd, env }) {
  const { PATH, SystemRoot } = process.env;
  const child = spawn(command, args, { cwd, env: { PATH, SystemRoot, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  const prints = (text) => poll(() => output.stdout + output.stderr, { timeout: 45_000 }).toContain(text);
  return { child, output, ended, prints };
}

/** An operator with an empty home folder, whose executable is aimed at a loopback Discord. */
export async function newHost() {
  // On a busy machine, a new process can take more than Discord's three seconds over its first answer.
  const discord = await startDiscord({ clock: stoppedClock(Date.now()) });
  const folder = scratchFolder();
  const env = { ...discord.env, HOME: folder, XDG_DATA_HOME: join(folder, 'data') };
  const launch = (args = [], settings = {}, cwd = folder) =>
    startProcess(process.execPath, [...SHORT_LIVED, MAIN, ...args], { cwd, env: { ...env, ...settings } });
  return {
    discord,
    folder,
    env,
    launch,
    run: (args, settings) => launch(args, settings).ended,
    async startBot(settings, cwd) {
      const bot = launch([], settings, cwd);
      await bot.prints('Invite the bot');
      const stop = (signal = 'SIGTERM') => {
        bot.child.kill(signal);
        return bot.ended;
      };
      return { ...bot, stop };
    },
  };
}

export function expectOneSentence({ code, stderr }, pattern) {
  expect(stderr).toMatch(pattern);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(code).toBeGreaterThan(0);
}
