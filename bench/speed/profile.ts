// Says where the time went in the CPU profiles that Node wrote.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { markdownTable } from '../markdown.js';
import { figure } from './report.js';

const TOP_FUNCTIONS = 30;
const TOP_PACKAGES = 20;

const frameSchema = z.object({ functionName: z.string(), url: z.string(), lineNumber: z.number() });
const profileSchema = z.object({
  nodes: z.array(z.object({ id: z.number(), callFrame: frameSchema, children: z.array(z.number()).default([]) })),
  samples: z.array(z.number()),
  timeDeltas: z.array(z.number()),
});

type Totals = Map<string, number>;

const add = (totals: Totals, key: string, amount: number): Totals => totals.set(key, (totals.get(key) ?? 0) + amount);

const shortPath = (url: string): string => url.replace(/^.*\/node_modules\//, '').replace(/^\S*:\/\/.*\/dist\//, '');

/** Undefined for native code, which counts toward the package that called it. */
function packageOf(url: string): string | undefined {
  if (url.startsWith('node:')) return 'node';
  if (url.startsWith('wasm:')) return 'WebAssembly';
  if (url.includes('/node_modules/')) return /^(@[^/]+\/)?[^/]+/.exec(shortPath(url))?.[0];
  return url ? `ours: ${shortPath(url).split('/').slice(0, -1).slice(0, 2).join('/')}` : undefined;
}

function addProfile(file: string, functions: Totals, packages: Totals): void {
  const { nodes, samples, timeDeltas } = profileSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  const selfMs = new Map<number, number>();
  samples.forEach((id, n) => selfMs.set(id, (selfMs.get(id) ?? 0) + (timeDeltas[n] ?? 0) / 1000));

  // A caller is always listed before what it calls.
  const callers = new Map<number, string | undefined>();
  for (const { id, callFrame, children } of nodes) {
    const { functionName, url, lineNumber } = callFrame;
    const owner = packageOf(url) ?? callers.get(id);
    for (const child of children) callers.set(child, owner);
    if (functionName === '(idle)') continue;
    const place = url ? `${shortPath(url)}:${lineNumber + 1}` : owner && `native, from ${owner}`;
    add(
      functions,
      `${functionName || '(anonymous)'} ${place ?? ''}`.replaceAll('|', '\\|').slice(0, 110),
      selfMs.get(id) ?? 0,
    );
    add(packages, owner ?? functionName, selfMs.get(id) ?? 0);
  }
}

function ranking(what: string, totals: Totals, length: number): string {
  const busyMs = [...totals.values()].reduce((sum, ms) => sum + ms, 0);
  const top = [...totals].sort(([, a], [, b]) => b - a).slice(0, length);
  const rows = top.map(([name, ms]) => [name, `${figure(ms)} ms`, `${figure((100 * ms) / busyMs, 1)}%`]);
  return markdownTable([what, 'Self time', 'Share'], rows);
}

/** Adds up every profile in the folder. Idle time is left out, but a wait for the disk counts. */
export function describeProfiles(folder: string): string {
  const functions: Totals = new Map();
  const packages: Totals = new Map();
  for (const file of readdirSync(folder)) addProfile(join(folder, file), functions, packages);
  return [ranking('Function', functions, TOP_FUNCTIONS), ranking('Package', packages, TOP_PACKAGES)].join('\n\n');
}
