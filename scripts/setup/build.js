import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, readJson, root, say } from './run.js';

const GENERATED = join('src', 'generated');
const CLIENT_INPUTS = ['package-lock.json', 'prisma/models.prisma', 'scripts/generate-clients.js'];
const CATALOGUE_INPUTS = ['data/languages/en/catalogue', 'scripts/generate-sentences.js'];

const clients = { inputs: CLIENT_INPUTS, output: GENERATED };
const program = {
  inputs: [...CLIENT_INPUTS, ...CATALOGUE_INPUTS, 'scripts/copy-packages.js', 'tsconfig.json', 'src', 'commands'],
  output: 'dist',
};

export const isBuilt = () => isFresh(clients) && isFresh(program);

/** Running the bot needs no type check, which is most of the compiler's time and memory. */
export async function build({ checkTypes }) {
  say('Building…');
  if (!isFresh(clients)) await make(clients, () => node(['scripts/generate-clients.js']));
  await make(program, async () => {
    removeOrphans();
    const compile = ['node_modules/typescript/bin/tsc', ...(checkTypes ? [] : ['--noCheck'])];
    return (
      (await node(['scripts/generate-sentences.js'])) && (await node(compile)) && node(['scripts/copy-packages.js'])
    );
  });
  chmodSync(join(root, readJson('package.json').bin['hangman-bot']), 0o755);
}

/** A stamp is written last, and records what the output was made from and which files it has. */
async function make(step, work) {
  const madeFrom = fingerprint(step);
  rmSync(join(root, stampOf(step)), { force: true });
  if (!(await work())) fail('The build failed: mend what is reported above, then try again.');
  writeFileSync(join(root, stampOf(step)), JSON.stringify({ madeFrom, files: filesIn(step.output) }));
}

function isFresh(step) {
  const stamp = readJson(stampOf(step));
  return stamp?.madeFrom === fingerprint(step) && stamp.files.every((file) => existsSync(join(root, file)));
}

const stampOf = ({ output }) => join(output, '.stamp.json');

/** By content, because git, copies and archives all change a file's time. */
function fingerprint({ inputs }) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) {
    if (!file.startsWith(GENERATED)) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** tsc leaves behind the output of a source that is gone. */
function removeOrphans() {
  for (const file of filesIn(program.output)) {
    const source = file.slice(program.output.length).replace(/\.js$/, '.ts');
    if (!existsSync(join(root, source))) rmSync(join(root, file));
  }
}

function filesIn(path) {
  const entry = statSync(join(root, path), { throwIfNoEntry: false });
  if (!entry?.isDirectory()) return entry ? [path] : [];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
