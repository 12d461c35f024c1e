import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, root, say } from './run.js';

const LOCK = join(root, '.setup.lock');
/** After this long the lock's process id is taken to belong to some other program. */
const LONGEST_SETUP_MS = 20 * 60_000;

/** Lets one command at a time install and build, as `npm start` and `npm test` may begin side by side. */
export async function inTurn(work) {
  for (let tries = 0; !takeLock(); tries++) {
    if (tries === 1) say('Waiting for another command to finish installing and building…');
    await sleep(250);
  }
  const release = () => rmSync(LOCK, { force: true });
  process.on('exit', release);
  await work();
  process.off('exit', release);
  release();
}

function takeLock() {
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') fail(`${root} cannot be written: move it to a folder of your own, then try again.`);
    if (isAbandoned()) rmSync(LOCK, { force: true });
    return false;
  }
}

function isAbandoned() {
  try {
    const owner = Number(readFileSync(LOCK, 'utf8'));
    const age = Date.now() - statSync(LOCK).mtimeMs;
    if (!owner) return age > 1_000;
    // Signal 0 only asks whether the process exists.
    process.kill(owner, 0);
    return owner === process.pid || age > LONGEST_SETUP_MS;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}
