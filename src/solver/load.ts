import { readFile } from 'node:fs/promises';
import { dataPath } from '../paths.js';
import { type Family, parseFamilies } from './families.js';
import { Solver } from './solver.js';

export const DICTIONARY_FILE = dataPath('solver', 'dictionary.txt');

let loading: Promise<Solver> | undefined;

export async function readFamilies(): Promise<Iterable<Family>> {
  return parseFamilies(await readFile(DICTIONARY_FILE, 'utf8'));
}

/** The one solver, loaded on first use. A load that fails is tried again at the next. */
export function loadSolver(): Promise<Solver> {
  loading ??= readFamilies()
    .then((families) => Solver.learn(families))
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}
