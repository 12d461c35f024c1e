import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../src/paths.js';
import { Player } from '../../src/sandbox/index.js';
import { expectOneSentence, newHost, scratchFolder, startProcess } from './harness.js';

const readJson = (name) => JSON.parse(readFileSync(join(packageRoot, name), 'utf8'));
const egg = readJson('deploy/egg-hangman-bot.json');

let output, archive, files;
const textOf = (name) => strFromU8(files[name]);

beforeAll(() => {
  output = mkdtempSync(join(tmpdir(), 'hangman-archive-'));
  const args = [join(packageRoot, 'scripts', 'release', 'main.js'), output];
  archive = execFileSync(process.execPath, args, { encoding: 'utf8' }).trim();
  files = unzipSync(readFileSync(archive));
}, 180_000);
afterAll(() => rmSync(output, { recursive: true, force: true }));

function write(folder, contents) {
  for (const [name, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Lends the clone's copies of the packages that the archive's lock file names, so that nothing is downloaded. */
function lendPackages(folder) {
  for (const path of Object.keys(JSON.parse(textOf('package-lock.json')).packages)) {
    if (path.lastIndexOf('node_modules/') !== 0 || !existsSync(join(packageRoot, path))) continue;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(join(packageRoot, path), join(folder, path), 'junction');
  }
  cpSync(join(packageRoot, 'node_modules/.package-lock.json'), join(folder, 'node_modules/.package-lock.json'));
}

describe('the archive', () => {
  it('pins the clone’s versions, with no tool, no build step and no registry', () => {
    const { version, bin } = readJson('package.json');
    expect(basename(archive)).toBe(`hangman-bot-${version}.zip`);
    const manifest = JSON.parse(textOf('package.json'));
    expect(manifest).toMatchObject({ bin, scripts: { start: 'node index.js' } });
    expect([manifest.devDependencies, manifest.scripts.prepare]).toEqual([undefined, undefined]);

    const { packages } = JSON.parse(textOf('package-lock.json'));
    const pinned = readJson('package-lock.json').packages;
    const strays = Object.entries(packages).filter(
      ([path, one]) => one.resolved || one.version !== pinned[path].version,
    );
    expect(strays).toEqual([]);
    expect(['prisma', 'typescript', 'vitest'].filter((name) => `node_modules/${name}` in packages)).toEqual([]);
  });

  it('has names and line ends that Windows takes', () => {
    expect(Object.keys(files).filter((name) => !/^[\w./-]{1,150}$/.test(name))).toEqual([]);
    expect(textOf('start.cmd')).toMatch(/^([ -~]*\r\n)+$/);
  });

  it('removes what another version left in the folder, and nothing of the host’s', async () => {
    const cwd = join(scratchFolder(), 'été');
    const left = ['prisma/sqlite/migrations/9_later/migration.sql', 'data/languages/en/themes/dropped.txt'];
    const kept = ['.env', 'hangman.db', 'data/languages/en/themes/ours.txt', 'src/main.ts', 'dist/contents/.DS_Store'];
    write(cwd, Object.fromEntries([...left, ...kept].map((name) => [name, ''])));
    write(cwd, { 'dist/contents/other.txt': [...left, 'LICENSE', 'gone/already.js'].join('\n'), ...files });
    lendPackages(cwd);

    const { ended } = startProcess(process.execPath, ['index.js', '--help'], { cwd });
    expect(await ended).toEqual({ code: 0, stdout: expect.stringContaining('node index.js doctor'), stderr: '' });
    const isThere = (name) => existsSync(join(cwd, name));
    expect([...left, dirname(left[0]), 'dist/contents/other.txt'].filter(isThere)).toEqual([]);
    expect([...kept, ...Object.keys(files)].filter((name) => !isThere(name))).toEqual([]);
  });
});

describe.skipIf(process.platform !== 'linux')('the egg', { timeout: 180_000 }, () => {
  const bash = (script, cwd, env) => startProcess('bash', ['--norc', '-c', script], { cwd, env });
  const install = (cwd, env) =>
    bash(egg.scripts.installation.script.replace('/mnt/server', '.'), cwd, { TMPDIR: cwd, ...env }).ended;

  it('installs an upload, says when the bot is up, and keeps its games through a stop and a reinstall', async () => {
    const { discord, env } = await newHost();
    const server = scratchFolder();
    expect(await install(server)).toMatchObject({ code: 0, stdout: expect.stringContaining('no archive yet') });
    expect(await bash(egg.startup, server).ended).toMatchObject({ code: 1, stdout: expect.stringMatching(/^Upload/) });

    cpSync(archive, join(server, basename(archive)));
    expect((await install(server)).code).toBe(0);
    lendPackages(server);
    expectOneSentence(await bash(egg.startup, server, { ...discord.env, DISCORD_TOKEN: '' }).ended, /DISCORD_TOKEN/);

    async function whileUp(play) {
      const bot = bash(egg.startup, server, { ...discord.env, HOME: env.HOME });
      await bot.prints(JSON.parse(egg.config.startup).done);
      const played = await play();
      bot.child.kill('SIGINT');
      expect(await bot.ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/^ +https:\S+authorize\S+$/m) });
      return played;
    }
    const ada = new Player(discord, 'Ada');
    const { message } = await whileUp(() => ada.command('hangman'));
    expect(existsSync(join(server, '.local/share/hangman-bot/hangman.db'))).toBe(true);
    expect((await install(server)).code).toBe(0);
    expect((await whileUp(() => ada.tap(message, 'E'))).text).toMatch(/Strikes/);
  });

  it('downloads from an address, and unpacks nothing that is not a whole release', async () => {
    const whole = readFileSync(archive);
    const served = { '/whole': whole, '/cut': whole.subarray(0, 100_000), '/other': zipSync({ 'index.js': whole }) };
    const host = createServer(({ url }, reply) => reply.writeHead(url in served ? 200 : 404).end(served[url]));
    await once(host.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void host.close());
    const server = scratchFolder();
    const from = (path) => install(server, { ARCHIVE_URL: `http://127.0.0.1:${host.address().port}${path}` });

    for (const path of ['/missing', '/cut', '/other']) {
      expect(await from(path)).toMatchObject({ code: 1, stdout: expect.stringMatching(/and reinstall\.\n$/) });
    }
    expect(existsSync(join(server, 'index.js'))).toBe(false);
    expect((await from('/whole')).code).toBe(0);
    expect(readFileSync(join(server, 'index.js'), 'utf8')).toBe(textOf('index.js'));
  });
});
