import { readFile } from 'node:fs/promises';
import { dataPath } from '../paths.js';
import type { Solver } from './solver.js';

export const DICTIONARY_FILE = dataPath('solver', 'dictionary.txt');
export const PLAUSIBILITY_FILE = dataPath('solver', 'plausibility.txt');

let loading: Promise<Solver> | undefined;

/** The one solver, loaded on first use. A load that fails is tried again at the next. */
export function loadSolver(): Promise<Solver> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function load(): Promise<Solver> {
  const { Solver } = await import('./solver.js');
  return Solver.parse(await readFile(DICTIONARY_FILE, 'utf8'), await readFile(PLAUSIBILITY_FILE, 'utf8'));
}
