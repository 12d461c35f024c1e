// Runs hangman-bot from a clone. It runs in this very process, so input and signals need no passing on.
import { setUp } from './setup/index.js';
import { needsSqlite } from './setup/needs.js';

if (process.env.npm_lifecycle_event) stopWithParent();
// The browser sandbox bundles its page with the development packages.
await setUp({ driver: needsSqlite(process.argv.slice(2)), tools: process.argv.includes('--web') });
await import('../dist/src/main.js');

/** npm hands a signal to the shell it started, and Debian's shell dies of it without telling its child. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 200).unref();
}
