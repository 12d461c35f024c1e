import { mkdtempSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { examplesPath } from '../../paths.js';
import type { Attachment, Upload } from '../discord/cdn.js';
import { NotPossible } from '../player/errors.js';
import { UPLOAD_LIMIT } from '../discord/loopback.js';

/** By the rule of Windows, which is the strictest. */
const NOT_IN_A_FILE_NAME = /[<>:"/\\|?*]/g;

function sizeOfFile(path: string): number | undefined {
  try {
    const found = statSync(path);
    return found.isFile() ? found.size : undefined;
  } catch {
    return undefined;
  }
}

/** Looks in the current folder, which npm leaves and records as INIT_CWD, then among the examples. */
export function readUpload(typed: string): Upload {
  const wanted = typed.replace(/^~(?=[/\\])/, homedir);
  for (const folder of [process.env.INIT_CWD ?? process.cwd(), examplesPath]) {
    const path = resolve(folder, wanted);
    const size = sizeOfFile(path);
    if (size === undefined) continue;
    if (size > UPLOAD_LIMIT) throw new NotPossible(`${typed} is larger than Discord lets anyone upload.`);
    try {
      return { name: basename(path), bytes: readFileSync(path) };
    } catch {
      throw new NotPossible(`${typed} cannot be read. Check its permissions.`);
    }
  }
  throw new NotPossible(
    `There is no file ${typed} in this folder or in ${examplesPath}. Put quotes around a path with spaces.`,
  );
}

/** Saves the bot's files where they outlast the session, and never one over another. */
export class Downloads {
  private folder: string | undefined;
  private readonly paths = new Map<string, string>();

  pathOf({ id, name, bytes }: Attachment): string {
    const saved = this.paths.get(id);
    if (saved) return saved;
    this.folder ??= mkdtempSync(join(tmpdir(), 'hangman-files-'));
    const path = join(this.folder, `${this.paths.size + 1}-${name.replace(NOT_IN_A_FILE_NAME, '_')}`);
    writeFileSync(path, bytes);
    this.paths.set(id, path);
    return path;
  }
}
