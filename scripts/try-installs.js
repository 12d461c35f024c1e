// Installs outside the checkout, from `npm pack`, a git URL and the archive, and runs the bot and `play` in each.
// Usage: node scripts/try-installs.js [--keep] [--only packed|git|archive]
import assert from 'node:assert/strict';
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { root, setUp } from './setup.js';

const PATIENCE_MS = 60_000;
const VERSION = /^\d+\.\d+\.\d+/;

const npm = (args, cwd) => execSync(`npm ${args} --loglevel=error`, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });

/** Each installs into an empty folder, and gives the file to run. */
const SOURCES = {
  packed(folder) {
    npm(`pack --pack-destination "${folder}"`, root);
    return installPackage(`./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`, folder);
  },
  git: (folder) => installPackage(`git+${pathToFileURL(root).href.replace(/\/$/, '')}`, folder),
  archive(folder) {
    const archive = String(npm(`run --silent release -- "${folder}"`, root)).trim();
    const unpacked = join(folder, 'Jeux d’été');
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(archive)))) {
      mkdirSync(dirname(join(unpacked, name)), { recursive: true });
      writeFileSync(join(unpacked, name), bytes);
    }
    // The first start installs the packages.
    assert.match(String(execFileSync(process.execPath, ['index.js', '--version'], { cwd: unpacked })), VERSION);
    return join(unpacked, 'index.js');
  },
};

const { values } = parseArgs({ options: { keep: { type: 'boolean' }, only: { type: 'string' } } });
assert(!values.only || values.only in SOURCES, '--only takes packed, git or archive');

await setUp();
const { unzipSync } = await import('fflate');
const { LoopbackDiscord, Player } = await import('../dist/src/sandbox/index.js');

for (const name of values.only ? [values.only] : Object.keys(SOURCES)) {
  const folder = mkdtempSync(join(tmpdir(), `hangman-${name}-`));
  try {
    const main = SOURCES[name](folder);
    const home = join(folder, 'home folder');
    mkdirSync(home);
    const { PATH, SystemRoot } = process.env;
    const options = { cwd: home, env: { PATH, SystemRoot, HOME: home, XDG_DATA_HOME: home }, timeout: PATIENCE_MS };

    await tryBot(main, options);
    tryPlay(main, options);
    assert.match(String(spawnSync(process.execPath, [main, 'play', '--web'], options).stderr), /needs a clone/);
    assert(existsSync(join(home, 'hangman-bot', 'hangman.db')), 'the store is not in the data folder');
    console.log(`ok    ${name}${values.keep ? `, kept in ${folder}` : ''}`);
  } catch (error) {
    console.log(`FAIL  ${name}${values.keep ? `, kept in ${folder}` : ''}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    if (!values.keep) rmSync(folder, { recursive: true, force: true });
  }
}

function installPackage(source, folder) {
  writeFileSync(join(folder, 'package.json'), '{ "private": true }\n');
  npm(`install --no-audit --no-fund "${source}"`, folder);
  assert.match(String(npm('exec --offline -- hangman-bot --version', folder)), VERSION);
  return join(folder, 'node_modules', 'hangman-bot', 'dist', 'src', 'main.js');
}

async function tryBot(main, options) {
  const discord = await LoopbackDiscord.start();
  const env = { ...options.env, ...discord.env };
  const bot = spawn(process.execPath, [main], { ...options, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(bot, 'exit');
  try {
    const ready = new Promise((resolve) => {
      createInterface({ input: bot.stdout }).on('line', (line) => line.includes('Invite the bot') && resolve(true));
    });
    assert.equal(await Promise.race([ready, exited]), true, 'the bot did not start');
    const player = new Player(discord, 'Player');
    const { message } = await player.command('hangman');
    assert.match((await player.tap(message, 'E')).text, /Strikes/);
    assert.deepEqual(discord.violations, []);
  } finally {
    bot.kill();
    await exited;
    await discord.close();
  }
}

function tryPlay(main, options) {
  const play = spawnSync(process.execPath, [main, 'play'], { ...options, input: '/hangman\ne\n', encoding: 'utf8' });
  assert.equal(play.status, 0, `play failed: ${play.stderr}`);
  assert.match(play.stdout, /Strikes/);
}
