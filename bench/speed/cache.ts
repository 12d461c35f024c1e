// The benchmark's own folder, outside the project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const PEER = 'discord-gamecord@4.4.4';

/** Not the temporary folder, which many systems keep in memory: the stores belong on a disk. */
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hangman-bot-bench');

export function newFolder(prefix: string): string {
  mkdirSync(CACHE, { recursive: true });
  return mkdtempSync(join(CACHE, `${prefix}-`));
}

/** Unpacks the peer alone, without its dependencies and without running a script. Gives the file of its hangman. */
export function installPeer(): string {
  const folder = join(CACHE, PEER);
  if (!existsSync(folder)) {
    const cwd = newFolder('download');
    try {
      const archive = execFileSync('npm', ['pack', PEER, '--ignore-scripts', '--loglevel=error'], { cwd });
      execFileSync('tar', ['-xzf', archive.toString().trim()], { cwd });
      renameSync(join(cwd, 'package'), folder);
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }
  return join(folder, 'src', 'Hangman.js');
}
