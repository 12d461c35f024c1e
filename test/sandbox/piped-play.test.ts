import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, SHORT_LIVED } from '../operating/harness.js';

/** Runs the built `play` in a folder whose settings would all spoil the game, if they were read. */
function play() {
  const folder = mkdtempSync(join(tmpdir(), 'piped play '));
  const [home, temporary] = [join(folder, 'home'), join(folder, 'temporary')];
  mkdirSync(home);
  mkdirSync(temporary);
  writeFileSync(join(home, '.env'), 'DATABASE_URL=file:from-dotenv.db\nSHARD_COUNT=nonsense\n');
  writeFileSync(join(home, 'words.txt'), 'plethora\n');
  writeFileSync(join(home, 'my list.txt'), '3 4\n');
  const env = {
    ...process.env,
    ...{ HOME: home, INIT_CWD: home, XDG_DATA_HOME: home, TMPDIR: temporary, TEMP: temporary },
    ...{ WORDS_FILE: 'words.txt', DATABASE_URL: 'file:operator.db', DISCORD_TOKEN: 'not a token!' },
  };
  const child = spawn(process.execPath, [...SHORT_LIVED, MAIN, 'play'], { cwd: home, env });
  const seen = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (seen.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.err += text));
  const ended = once(child, 'close').then(([code]) => code);
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
    rmSync(folder, { recursive: true });
  });
  const leftovers = () =>
    [...readdirSync(home), ...readdirSync(temporary)].filter((name) => /\.db|hangman-(bot|sandbox)/.test(name));
  return { child, seen, ended, leftovers };
}

test('piped lines play every main command, and leave no store behind', async () => {
  const { child, seen, ended, leftovers } = play();
  const steps = [
    ['/hangman strikes:3', /\+-----\+[^]*Strikes: 0\/3[^]*\* \* \* \* \* \* \* \*[^]*\[A\]\[B\]/],
    ['e', /\* \* e \* \* \* \* \*/],
    ['E', /Only you can see this:\n.*already/],
    [':as Bo', /^$/],
    ['z', /Bo tried Z[^]*Strikes: 1\/3/],
    ['plethora', /won[^]*\[Play again\]/],
    ['play again', /Strikes: 0\/3/],
    ['/leaderboard', /Bo/],
    ['/digits Aug 18, 2002', /1 in 210/],
    ['/arraymath in1.dat in2.dat', /^ {11}x {11}y {11}z\n/],
    ['/arraymath "my list.txt" "my list.txt" all:True', /5\.000[^]*Attached: .*\.csv/],
    [':invite Club', /Thanks for having me[^]*\[Set up\]/],
    ['set up', /Only you can see this:[^]*\[#general\]/],
    ['#general', /Games now start only in #general[^]*\[✓ #general\]/],
  ];
  child.stdin.end(steps.map(([line]) => `${line}\n`).join(''));
  expect([await ended, seen.err, leftovers()]).toEqual([0, '', []]);

  const turns = [...seen.out.matchAll(/in \w*#general> (.*)\n([^]*?)(?=\w+( \(mod\))? in \w*#general> |$)/g)];
  expect(turns.map(([, line, reply]) => [line, reply])).toEqual(
    steps.map(([line, reply]) => [line, expect.stringMatching(reply)]),
  );
  expect(seen.out).not.toContain('\u001b');
});

test('an interrupt ends the game cleanly', async ({ skip }) => {
  skip(process.platform === 'win32', 'no process can send a signal on Windows');
  const { child, seen, ended, leftovers } = play();
  child.stdin.write('/hangman\n');
  await expect.poll(() => seen.out, { timeout: 50_000 }).toContain('Strikes');
  expect(leftovers()).toEqual([expect.stringContaining('hangman-sandbox')]);
  child.kill('SIGINT');
  expect([await ended, seen.err, leftovers()]).toEqual([0, '', []]);
});
