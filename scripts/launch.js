// Runs hangman-bot from a clone or the archive. It runs in this very process, so input and signals need no passing on.
import { setUp } from './setup.js';

const args = process.argv.slice(2);

if (process.env.npm_lifecycle_event) stopWithParent();
// The browser sandbox bundles its page with the development packages.
await setUp({ tools: args.includes('--web') });
if (await needsSqlite()) await setUp({ driver: true });
await import('../dist/src/main.js');

/** The sandboxes and the transfer always use SQLite. Any other task does only if the store is there. */
async function needsSqlite() {
  if (args.includes('play') || args.includes('transfer')) return true;
  const { loadEnvironment } = await import('../dist/src/cli/env-file.js');
  // The bot itself explains a .env that cannot be read.
  const { DATABASE_URL = '' } = await loadEnvironment().catch(() => ({}));
  return !/^\s*postgres(ql)?:/i.test(DATABASE_URL);
}

/** npm hands a signal to the shell it started, and Debian's shell dies of it without telling its child. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
