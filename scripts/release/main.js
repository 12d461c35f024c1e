// Writes the archive that runs with no build step, as hangman-bot-VERSION.zip.
// Usage: npm run release [-- FOLDER]
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { root, setUp } from '../setup.js';

const read = (name) => readFileSync(join(root, name));
const npm = (args, cwd) => execSync(`npm ${args} --offline --loglevel=error`, { cwd, encoding: 'utf8' });
const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

await setUp();

const manifest = runtimeManifest(JSON.parse(read('package.json')));
const files = {
  ...packedFiles(),
  '.npmrc': read('.npmrc'),
  'package-lock.json': runtimeLock(manifest),
  'index.js': read('scripts/release/index.js'),
  // Windows' shell misreads the labels of a file without carriage returns.
  'start.cmd': String(read('scripts/release/start.cmd')).replace(/\r?\n/g, '\r\n'),
};

// Each list has a name of its own, so that index.js still finds it under a later archive.
const list = Object.keys(files).sort().join('\n');
const contents = `dist/contents/${createHash('sha256').update(list).digest('hex').slice(0, 12)}.txt`;
files[contents] = list;
files['package.json'] = asJson({ ...manifest, contents });

const folder = resolve(process.argv[2] ?? join(root, 'release'));
const archive = join(folder, `${manifest.name}-${manifest.version}.zip`);
mkdirSync(folder, { recursive: true });
writeFileSync(archive, await zip(files));
console.log(archive);

/** What `npm pack` takes, which `files` in package.json decides. */
function packedFiles() {
  const [{ files }] = Object.values(JSON.parse(npm('pack --dry-run --json --ignore-scripts', root)));
  return Object.fromEntries(files.map(({ path }) => [path, read(path)]));
}

/** Many panels run `npm install` at each start, which must find no tool to fetch and nothing to build. */
function runtimeManifest(manifest) {
  const tasks = Object.entries(manifest.scripts)
    .filter(([, line]) => line.includes('scripts/launch.js') && !line.includes('--web'))
    .map(([name, line]) => [name, line.replace('scripts/launch.js', 'index.js')]);
  return { ...manifest, main: 'index.js', scripts: Object.fromEntries(tasks), devDependencies: undefined };
}

/** The clone's own versions, less the development packages. */
function runtimeLock(manifest) {
  const scratch = mkdtempSync(join(tmpdir(), 'hangman-release-'));
  try {
    writeFileSync(join(scratch, 'package.json'), asJson(manifest));
    for (const name of ['package-lock.json', '.npmrc']) writeFileSync(join(scratch, name), read(name));
    // Ignoring peers drops TypeScript and Prisma's CLI, which Prisma's client names as optional ones.
    npm('install --package-lock-only --legacy-peer-deps --ignore-scripts --no-audit', scratch);
    return readFileSync(join(scratch, 'package-lock.json'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** With no folder around the files, since a panel unpacks in place and Windows makes a folder itself. */
async function zip(files) {
  const { zipSync } = await import('fflate');
  const UNIX = 3;
  const entries = Object.entries(files).map(([name, content]) => {
    const mode = name === manifest.bin['hangman-bot'] ? 0o100755 : 0o100644;
    return [name, [Buffer.from(content), { os: UNIX, attrs: mode << 16 }]];
  });
  return zipSync(Object.fromEntries(entries));
}
