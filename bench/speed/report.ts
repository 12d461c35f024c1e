import { availableParallelism, cpus, loadavg, release, totalmem, type } from 'node:os';
import { markdownTable } from '../markdown.js';
import type { Name } from './measured-bot.js';

export interface Line extends Partial<Record<Name, string>> {
  readonly measure: string;
  readonly verdict?: { readonly ratio?: string; readonly target: string; readonly holds: boolean };
}

/** What one row of the benchmark found, and how. */
export interface Finding {
  readonly lines: readonly Line[];
  readonly method: string;
}

export const figure = (value: number, digits = 0): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: digits, maximumFractionDigits: digits });

export const mebibytes = (bytes: number): string => `${figure(bytes / 2 ** 20)} MiB`;

export const range = (values: readonly number[]): string =>
  `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;

function cellsOf({ measure, floor = '', peer = '', ours = '', verdict }: Line): string[] {
  const judged = verdict ? [verdict.ratio ?? '', verdict.target, verdict.holds ? 'yes' : '**no**'] : [];
  return [measure, floor, peer, ours, ...judged];
}

export function describeMachine(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? 'an unknown processor'}`;
  const memory = `${figure(totalmem() / 2 ** 30)} GiB`;
  const load = `load average ${figure(loadavg()[0] ?? NaN, 1)} before the run`;
  return `Node ${process.versions.node} on ${type()} ${release()}, ${processor}, ${memory}, ${load}.`;
}

export function report(findings: readonly Finding[]): string {
  const head = ['Measure', 'Floor', 'Peer', 'Ours', 'Ratio', 'Target', 'Holds'];
  const table = markdownTable(head, findings.flatMap(({ lines }) => lines).map(cellsOf));
  return [table, findings.map(({ method }) => `- ${method}`).join('\n')].join('\n\n');
}
