import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { packageRoot } from '../../src/paths.js';
import { isWindows, scratchFolder, startProcess } from './harness.js';

const { scripts, engines, bin } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const compiler = join(packageRoot, 'node_modules', 'typescript', 'lib', 'tsc.js');

// The real scripts, npm and tsc, on a project small enough to install from its own folders in a second.
const MINIATURE = {
  'package.json': {
    name: 'miniature',
    version: '1.0.0',
    type: 'module',
    scripts,
    engines,
    bin,
    dependencies: { library: 'file:library' },
    optionalDependencies: { 'better-sqlite3': 'file:driver' },
    devDependencies: { typescript: 'file:compiler' },
  },
  '.npmrc': 'install-links=true\noffline=true\nupdate-notifier=false\naudit=false',
  'tsconfig.json': { compilerOptions: { rootDir: '.', outDir: 'dist', module: 'NodeNext' }, include: ['src'] },
  'compiler/package.json': { name: 'typescript', version: '1.0.0' },
  'compiler/bin/tsc': `require(${JSON.stringify(compiler)})`,
  'library/package.json': { name: 'library', version: '1.0.0' },
  'driver/package.json': { name: 'better-sqlite3', version: '1.0.0', scripts: { install: 'node compile.js' } },
  'driver/compile.js': `if (!process.env.NO_COMPILER) require('fs').writeFileSync('addon.js', '')`,
  'driver/index.js': `module.exports = () => require('./addon.js')`,
  'scripts/generate-sentences.js': '',
  'scripts/generate-clients.js': `import fs from 'node:fs'; fs.mkdirSync('src/generated', { recursive: true });`,
  'src/extra.ts': 'export {};',
  'src/cli/env-file.ts': 'export const loadEnvironment = async () => process.env;',
  'src/main.ts': `
    process.on('SIGTERM', () => { console.log('stopped'); process.exit(0); });
    console.log('running', ...process.argv.slice(2));
    if (process.env.STAY) setTimeout(() => {}, 30_000);
    else process.stdin.pipe(process.stdout);`,
};

function clone() {
  const cwd = scratchFolder();
  const path = (name) => join(cwd, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), typeof content === 'string' ? content : JSON.stringify(content));
  };
  for (const name of ['setup.js', 'launch.js', 'prepare.js']) {
    cpSync(join(packageRoot, 'scripts', name), path(`scripts/${name}`));
  }
  for (const [name, content] of Object.entries(MINIATURE)) write(name, content);
  const env = { PATH: process.env.PATH, HOME: cwd, NODE_ENV: 'production' };
  execSync('npm install --package-lock-only --ignore-scripts', { cwd, env, stdio: 'pipe' });

  const launch = (args, settings) => startProcess('npm', args, { cwd, env: { ...env, ...settings } });
  const npm = (args, settings, input = '') => {
    const { child, ended } = launch(args, settings);
    child.stdin.end(input);
    return ended;
  };
  return { path, write, launch, npm, start: (settings) => npm(['start'], settings) };
}

const steps = ({ stderr }) => stderr.match(/^(Installing packages|Building|Installing the SQLite driver)/gm) ?? [];

describe.skipIf(isWindows)('a clone', { timeout: 180_000 }, () => {
  it('sets itself up once, leaving input and output to the program', async () => {
    const { npm } = clone();
    const first = await npm(['run', 'play'], {}, '/hangman\n');
    expect(steps(first)).toEqual(['Installing packages', 'Building', 'Installing the SQLite driver']);
    expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/\nrunning play\n\/hangman\n$/) });
    expect(await npm(['run', 'play'], {}, '/hangman\n')).toEqual({ ...first, stderr: '' });
  });

  it('redoes only what a change has spoiled', async () => {
    const { path, write, start } = clone();
    await start();

    write('src/main.ts', `console.log('pulled');`);
    rmSync(path('src/extra.ts'));
    write('dist/node_modules/library/index.js', '');
    const pulled = await start();
    expect([steps(pulled), pulled.stdout]).toEqual([['Building'], expect.stringContaining('pulled')]);
    expect(['dist/src/extra.js', 'dist/node_modules'].map(path).filter(existsSync)).toEqual([]);

    write('node_modules/better-sqlite3/addon.js', `throw new Error('compiled for another Node')`);
    expect(steps(await start())).toEqual(['Installing the SQLite driver']);

    rmSync(path('node_modules/better-sqlite3'), { recursive: true });
    expect(await start()).toMatchObject({ code: 0, stderr: expect.stringContaining('the SQLite driver') });

    rmSync(path('node_modules/.package-lock.json'));
    const resumed = await start();
    expect([steps(resumed), resumed.code]).toEqual([['Installing packages', 'Installing the SQLite driver'], 0]);
  });

  it('installs what a new lock file asks for, and keeps the compiled driver', async () => {
    const { path, write, npm, start } = clone();
    await start();
    write('newcomer/package.json', { name: 'newcomer', version: '1.0.0' });
    await npm(['install', '--package-lock-only', '--ignore-scripts', './newcomer']);
    expect(steps(await start())).toEqual(['Installing packages', 'Building']);
    expect(existsSync(path('node_modules/newcomer'))).toBe(true);
  });

  it('installs a new version of an optional package, and starts afresh after an install that failed', async () => {
    const { path, write, npm, start } = clone();
    await start();
    const driver = { ...MINIATURE['driver/package.json'], version: '2.0.0' };
    write('driver/package.json', driver);
    const lock = JSON.parse(readFileSync(path('package-lock.json'), 'utf8'));
    lock.packages['node_modules/better-sqlite3'].version = driver.version;
    write('package-lock.json', lock);

    write('package.json', { ...MINIATURE['package.json'], dependencies: { absent: '1.0.0' } });
    expect(await start()).toMatchObject({ code: 1, stderr: expect.stringMatching(/could not be installed: .*\n$/) });
    expect(existsSync(path('node_modules/.package-lock.json'))).toBe(false);

    write('package.json', MINIATURE['package.json']);
    expect((await start()).code).toBe(0);
    expect((await npm(['ls', 'better-sqlite3'])).stdout).toContain('better-sqlite3@2.0.0');
  });

  it('builds once in an install, and stays pruned while the build is fresh', async () => {
    const { path, npm, start } = clone();
    expect(steps(await npm(['ci', '--include=dev']))).toEqual(['Building']);
    expect(steps(await npm(['ci', '--omit=dev']))).toEqual([]);
    expect(await start()).toMatchObject({ code: 0, stderr: '' });
    expect(existsSync(path('node_modules/typescript'))).toBe(false);

    rmSync(path('dist'), { recursive: true });
    expect(steps(await start())).toEqual(['Installing packages', 'Building']);
  });

  it('explains a driver that cannot be installed, a build that fails and a Node that is too old', async () => {
    const { write, start } = clone();
    const refusal = (sentence) => ({ code: 1, stderr: expect.stringMatching(sentence) });

    const tooOld = await start({ NODE_OPTIONS: '--no-experimental-require-module' });
    expect(tooOld).toMatchObject(refusal(/^Node [\d.]+ is too old .*\n$/));
    expect(await start({ NO_COMPILER: '1' })).toMatchObject(refusal(/driver could not be installed: .*\n$/));

    write('src/extra.ts', 'export {');
    expect(await start()).toMatchObject(refusal(/The build failed: .*\n$/));
    expect(await start()).toMatchObject(refusal(/The build failed: .*\n$/));
  });

  it('installs the SQLite driver only for a task that uses it', async () => {
    const { npm, start } = clone();
    const DATABASE_URL = 'postgresql://bot@127.0.0.1/games';
    const first = await start({ DATABASE_URL });
    expect([steps(first), first.code]).toEqual([['Installing packages', 'Building'], 0]);

    for (const run of [
      () => start({ DATABASE_URL: 'file:bot.db', NO_COMPILER: '1' }),
      () => npm(['run', 'play'], { DATABASE_URL }),
    ]) {
      expect(steps(await run())).toEqual(['Installing the SQLite driver']);
    }
  });

  it('stops a build when npm is told to stop', async () => {
    const { write, launch } = clone();
    write('scripts/generate-sentences.js', `console.log('generating'); setInterval(() => {}, 1000);`);
    const { child, prints, ended } = launch(['start']);
    await prints('generating');
    child.kill('SIGTERM');
    // The pipes close only when every process that holds them has gone.
    expect((await ended).stderr).toContain('Stopped while setting up');
  });

  it('stops the program when npm is told to stop', async () => {
    const { child, prints } = clone().launch(['start'], { STAY: '1' });
    await prints('running');
    child.kill('SIGTERM');
    await prints('stopped');
  });
});
