import { existsSync } from 'node:fs';
import { readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import type { Environment } from '../config.js';
import { ENGLISH, sentencesIn } from '../languages/language.js';
import { OperatorError } from '../operator-error.js';
import { codeOf } from '../untyped.js';

const TOKEN_LINE = /^[ \t]*(export[ \t]+)?DISCORD_TOKEN[ \t]*[=:].*$/gm;

export const envFile = (): string => resolve('.env');

/** The environment wins over .env, unless its value is blank. process.env itself is left as it is. */
export async function loadEnvironment(): Promise<Environment> {
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return Object.fromEntries([...settingsIn(await readEnvFile()), ...set]);
}

/** Between double quotes dotenv reads `\n` and `\r` as line breaks. No setting has one, but `"C:\new"` is a path. */
const settingsIn = (text: string): [name: string, value: string][] =>
  Object.entries(parse(text)).map(([name, value]) => [name, value.replaceAll('\n', '\\n').replaceAll('\r', '\\r')]);

/** Keeps the file's other lines, and leaves it readable by its owner alone. */
export async function saveToken(token: string): Promise<void> {
  const before = await readEnvFile();
  const line = `DISCORD_TOKEN=${token}`;
  const after = before.match(TOKEN_LINE)
    ? before.replace(TOKEN_LINE, line)
    : `${before.trimEnd()}\n${line}\n`.trimStart();
  try {
    const file = existsSync(envFile()) ? await realpath(envFile()) : envFile();
    const draft = `${file}.new`;
    await rm(draft, { force: true });
    await writeFile(draft, after, { mode: 0o600, flag: 'wx', flush: true });
    await rename(draft, file);
  } catch (cause) {
    throw new OperatorError(
      `${envFile()} cannot be written: start from a folder of your own, or set DISCORD_TOKEN in the environment.`,
      { cause },
    );
  }
}

async function readEnvFile(): Promise<string> {
  const bytes = await readFile(envFile()).catch((cause: unknown) => {
    const code = codeOf(cause);
    // A folder named .env is usually Python's.
    if (code === 'ENOENT' || code === 'EISDIR') return new Uint8Array();
    throw new OperatorError(`${envFile()} cannot be read: let this user read it, or start as its owner.`, { cause });
  });
  if (bytes.length === 0) return '';
  // The decoder is slow to load, and a bot in a container has no such file.
  const { decodeText, UNDECODED } = await import('../files/decode.js');
  const decoded = decodeText(bytes);
  if ('problem' in decoded)
    throw new OperatorError(sentencesIn(ENGLISH)(`files.${decoded.problem}`, { file: envFile() }));
  // Only a value matters: a comment may be in any code page.
  if (!decoded.isWhole && Object.values(parse(decoded.text)).some((value) => value.includes(UNDECODED)))
    throw new OperatorError(`${envFile()} has a value that is not Unicode: save the file as UTF-8.`);
  return decoded.text;
}
