#!/usr/bin/env node
// Everything else is loaded on demand, so that an old Node gets a sentence and the live bot never loads the sandbox.
import { setFlagsFromString } from 'node:v8';
import { parseArguments } from './cli/arguments.js';
import { checkNode, checkSqliteDriver, explainMissingTools } from './cli/installation.js';
import { HELP, UsageError } from './cli/usage.js';
import { manifest } from './manifest.js';
import { OperatorError } from './operator-error.js';
import { listenForStop } from './signals.js';

async function main(args: string[]): Promise<void> {
  checkNode(process.versions.node);
  const task = parseArguments(args);
  switch (task.name) {
    case 'help':
      console.log(HELP);
      return;
    case 'version':
      console.log(manifest.version);
      return;
    case 'run': {
      const stopRequest = listenForStop();
      // By default the heap may grow to four times what is live before it is collected again.
      setFlagsFromString('--heap-growing-percent=30');
      // Prisma's WebAssembly compiles each kind of query once, so optimising it would cost more than it saves.
      setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
      return (await import('./cli/run.js')).runBot(stopRequest);
    }
    case 'doctor':
      return (await import('./cli/doctor.js')).runDoctor();
    case 'backup':
      return (await import('./cli/store.js')).runBackup(task.file);
    case 'restore':
      return (await import('./cli/store.js')).runRestore(task.file);
    case 'reports':
      return (await import('./cli/reports.js')).runReports(task.file);
    case 'transfer':
      return (await import('./cli/store.js')).runTransfer(task.url);
    case 'play':
      if (task.web) return (await import('../tools/web-sandbox/serve.js').catch(explainMissingTools)).playInBrowser();
      checkSqliteDriver();
      return (await import('./sandbox/terminal.js')).playInTerminal();
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  const report = error instanceof OperatorError ? error.message : error instanceof Error ? error.stack : error;
  // Exits even if a failed start left a connection open, but only once the report is out.
  process.stderr.write(`${String(report)}\n`, () => process.exit(error instanceof UsageError ? 2 : 1));
});
