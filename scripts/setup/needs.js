// What a task needs of this machine, worked out before anything is installed.
import { readFileSync } from 'node:fs';
import util from 'node:util';

/** `range` is as in package.json's `engines`: alternatives such as `^22.12` or `>=24.0`. */
export function admitsNode(range, version) {
  const [major, minor] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const [firstMajor, firstMinor] = part.match(/\d+/g).map(Number);
    return major === firstMajor ? minor >= firstMinor : major > firstMajor && part.includes('>=');
  });
}

/** The sandboxes and the transfer always use SQLite. Any other task does only if the store is there. */
export function needsSqlite(args) {
  if (args.includes('play') || args.includes('transfer')) return true;
  return !/^\s*postgres(ql)?:/i.test(process.env.DATABASE_URL?.trim() || databaseUrlInEnvFile());
}

function databaseUrlInEnvFile() {
  try {
    // Keeping only ASCII reads UTF-16 and a byte order mark well enough to tell the URL's scheme.
    const text = readFileSync('.env', 'latin1').replace(/[^\t\n -~]/g, '');
    return util.parseEnv(text).DATABASE_URL ?? '';
  } catch {
    return '';
  }
}
