import { readFile } from 'node:fs/promises';
import { dataPath } from '../paths.js';
import { parseOpinions } from './critic.js';
import { parseFamilies } from './families.js';
import type { Solver } from './solver.js';
import { think } from './think.js';

export const DICTIONARY_FILE = dataPath('solver', 'dictionary.txt');
export const CRITIC_FILE = dataPath('solver', 'critic.txt');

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
  const opinions = await think(parseOpinions(await readFile(CRITIC_FILE, 'utf8')));
  return Solver.learn(parseFamilies(await readFile(DICTIONARY_FILE, 'utf8')), opinions);
}
