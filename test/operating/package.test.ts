import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkNode } from '../../src/cli/installation.js';
import { packageRoot } from '../../src/paths.js';
import { Player } from '../../src/sandbox/index.js';
import { POSTGRES } from '../support/databases.js';
import { expectOneSentence, newHost, scratchFolder, startProcess } from './harness.js';

const manifestOf = (...folder) => JSON.parse(readFileSync(join(packageRoot, ...folder, 'package.json'), 'utf8'));
const manifest = manifestOf();

/** The files that npm would pack, with the clone's production packages but those `without`. */
function unpack(without = [], strays = []) {
  const [source, folder] = [scratchFolder(), scratchFolder()];
  for (const name of ['dist', 'data', 'docs', 'prisma'])
    cpSync(join(packageRoot, name), join(source, name), { recursive: true });
  for (const path of strays) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), 'private');
  }
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --offline', { cwd: source, encoding: 'utf8' }));
  const paths = files.map(({ path }) => path);
  for (const path of paths) cpSync(join(source, path), join(folder, path));

  const { packages } = JSON.parse(readFileSync(join(packageRoot, 'package-lock.json'), 'utf8'));
  for (const [path, { dev }] of Object.entries(packages)) {
    const [, name, ...nested] = path.split('node_modules/');
    if (!name || nested.length > 0 || dev || without.includes(name) || !existsSync(join(packageRoot, path))) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(join(packageRoot, path), join(folder, path), 'junction');
  }
  const launch = (args, env) =>
    startProcess(process.execPath, [manifest.bin['hangman-bot'], ...args], { cwd: folder, env });
  return { paths, launch };
}

describe('the package', () => {
  it('leaves out the browser sandbox and says that it needs a clone, but plays in the terminal', async () => {
    const { paths, launch } = unpack();
    expect(paths.filter((path) => /web-sandbox|node_modules/.test(path))).toEqual([]);
    const { env } = await newHost();
    expectOneSentence(await launch(['play', '--web'], env).ended, /needs a clone/);
    const terminal = launch(['play'], env);
    terminal.child.stdin.end('/hangman\n');
    expect((await terminal.ended).stdout).toContain('Strikes');
  });

  it('takes every file of its data and manual, and nothing that a host keeps beside them', () => {
    const strays = ['.env', 'deploy/.env', 'data/store', 'data/our-words.txt', 'prisma/dev.db', 'docs/bot.db-wal'];
    const { paths } = unpack([], strays);
    expect(strays.filter((path) => paths.includes(path))).toEqual([]);
    const ours = execSync('git ls-files data docs prisma', { cwd: packageRoot, encoding: 'utf8' }).trim().split('\n');
    expect(ours.filter((path) => !paths.includes(path))).toEqual([]);
  });

  it('carries the manual, and draws a chart without the development packages', async () => {
    const { paths, launch } = unpack();
    expect(paths).toContain('docs/hosting.md');
    const { env, discord } = await newHost();
    await launch([], env).prints('Invite the bot');
    const file = { name: 'in1.dat', bytes: '3' };
    const { message } = await new Player(discord, 'Ada').command('arraymath', { x: file, y: file });
    expect(message.attachments).toHaveLength(1);
  });

  it('knows the time zone of a city without the development packages', async () => {
    const { env, discord } = await newHost();
    await unpack().launch([], env).prints('Invite the bot');
    const manager = new Player(discord, 'Ada', { moderator: true });
    expect((await manager.command('settings timezone', { zone: 'Seattle' })).text).toContain('America/Los_Angeles');
  });

  it.skipIf(!POSTGRES)('runs on PostgreSQL without the SQLite driver', async () => {
    const store = await POSTGRES.create();
    onTestFinished(() => store.drop());
    const { launch } = unpack(['better-sqlite3']);
    const env = { ...(await newHost()).env, DATABASE_URL: store.url };
    await launch([], env).prints('Invite the bot');
    expect((await launch(['doctor'], env).ended).stdout).toContain('Nothing needs mending');
    expectOneSentence(await launch(['play'], env).ended, /SQLite driver is missing/);
    expect((await launch(['backup', 'copy.db'], env).ended).stderr).toMatch(/^The store is in PostgreSQL/);
    expect(Object.keys(manifest.optionalDependencies)).toContain('better-sqlite3');
  });
});

describe('the versions of Node', () => {
  it('are those that both Prisma and the SQLite driver support', () => {
    const ranges = [['@prisma', 'client'], ['better-sqlite3']].map(
      (name) => manifestOf('node_modules', ...name).engines,
    );
    expect(ranges).toEqual([
      { node: '^20.19 || ^22.12 || >=24.0' },
      { node: '20.x || 22.x || 23.x || 24.x || 25.x || 26.x' },
    ]);
    expect(manifest.engines).toEqual({ node: '^20.19 || ^22.12 || ^24 || ^25 || ^26' });
  });

  it.each(['18.20.4', '20.9.0', '20.18.3', '21.7.3', '22.11.0', '23.11.0', '27.0.0'])('leave out %s', (version) => {
    expect(() => checkNode(version)).toThrow(`needs one of Node 20.19+, 22.12+, 24, 25, 26, but this is ${version}`);
  });

  it.each(['20.19.0', '22.12.0', '22.100.1', '24.0.0', '25.1.0', '26.3.0'])('include %s', (version) => {
    expect(() => checkNode(version)).not.toThrow();
  });
});
