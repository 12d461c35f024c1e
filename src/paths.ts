import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Resolving our own package.json works from the sources, from dist/ and from an installed copy.
export const packageRoot = dirname(createRequire(import.meta.url).resolve('hangman-bot/package.json'));

export const dataPath = (...parts: string[]): string => join(packageRoot, 'data', ...parts);

export const migrationsPath = (provider: string): string => join(packageRoot, 'prisma', provider, 'migrations');

export const examplesPath = join(packageRoot, 'examples');

/** The names with this ending, without the hidden files that macOS leaves in folders, such as `._words.txt`. */
export const filesIn = (folder: string, ending: string): string[] =>
  readdirSync(folder).filter((name) => name.endsWith(ending) && !name.startsWith('.'));
