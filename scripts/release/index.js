// Starts hangman-bot from the top of its archive, and takes the executable's arguments: try `node index.js --help`.
import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('.', import.meta.url));
const linesOf = (file) => readFileSync(file, 'utf8').split('\n');

removeLeftovers();
import('./scripts/launch.js');

/**
 * Unpacking over another version leaves that one's files, and the bot would use any migration or theme among them.
 * Every archive brings a list of its contents, so nothing of the host's is touched.
 */
function removeLeftovers() {
  const ownList = join(root, JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')).contents);
  // On Windows and macOS, names that differ only in case are one file.
  const own = new Set(linesOf(ownList).map((name) => name.toLowerCase()));
  for (const entry of readdirSync(dirname(ownList))) {
    const list = join(dirname(ownList), entry);
    if (list === ownList || !/^\w+\.txt$/.test(entry)) continue;
    for (const name of linesOf(list)) if (name && !own.has(name.toLowerCase())) remove(join(root, name));
    rmSync(list);
  }
}

/** Also removes the folders that this leaves empty. */
function remove(file) {
  rmSync(file, { force: true });
  for (let folder = dirname(file); existsSync(folder) && readdirSync(folder).length === 0; folder = dirname(folder)) {
    rmdirSync(folder);
  }
}
