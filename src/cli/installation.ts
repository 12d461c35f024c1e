import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { manifest } from '../manifest.js';
import { OperatorError } from '../operator-error.js';
import { codeOf } from '../untyped.js';

const load: (name: 'better-sqlite3') => typeof Sqlite = createRequire(import.meta.url);

/** What a report of a bug has to name. */
export const INSTALLATION = `hangman-bot ${manifest.version} on Node ${process.versions.node} (${process.platform}, ${process.arch})`;

export const IS_ARCHIVE = manifest.contents !== undefined;

/** What the operator types. The archive puts no command on the path. */
export const COMMAND = IS_ARCHIVE ? 'node index.js' : 'hangman-bot';

/** `engines` lists each major version, with its first minor one where that matters: `^22.12 || ^24`. */
export function checkNode(version: string): void {
  const admitted = manifest.engines.node.match(/[\d.]+/g) ?? [];
  const [major, minor = 0] = version.split('.').map(Number);
  const isAdmitted = admitted.some((one) => {
    const [firstMajor, firstMinor = 0] = one.split('.').map(Number);
    return major === firstMajor && minor >= firstMinor;
  });
  if (isAdmitted) return;
  const versions = admitted.map((one) => (one.includes('.') ? `${one}+` : one)).join(', ');
  throw new OperatorError(
    `hangman-bot needs one of Node ${versions}, but this is ${version}: install the latest Node 22 or 24.`,
  );
}

/** The driver is compiled for one version of Node, and loads that part only when a database is opened. */
export function checkSqliteDriver(): void {
  try {
    load('better-sqlite3')(':memory:').close();
  } catch (cause) {
    throw new OperatorError(
      'The SQLite driver is missing or was built for another Node: run "npm install" and "npm rebuild better-sqlite3" where hangman-bot is installed, with Node 22 or 24, or else with Python, make and a C++ compiler at hand.',
      { cause },
    );
  }
}

export function checkDriverFor(databaseUrl: string): void {
  if (databaseUrl.startsWith('file:')) checkSqliteDriver();
}

/** An installed package has neither the browser sandbox nor the packages that bundle its page. */
export function explainMissingTools(cause: unknown): never {
  if (codeOf(cause) !== 'ERR_MODULE_NOT_FOUND') throw cause;
  throw new OperatorError(
    `Playing in a browser needs a clone with its development packages: run "npm run play:web" in one, or "${COMMAND} play" here.`,
    { cause },
  );
}
