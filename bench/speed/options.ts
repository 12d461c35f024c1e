import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { BUILT_BOT } from '../bot-process.js';

const ROW_NAMES = ['latency', 'requests', 'throughput', 'memory', 'leaderboard', 'start'] as const;
export type RowName = (typeof ROW_NAMES)[number];

const USAGE = `Usage: npm run bench -- [ROW...] [--quick] [--profile] [--bot FILE]

  ROW        ${ROW_NAMES.join(', ')}; all of them if none is named
  --quick    Fewer passes and a tenth of the data, to see that a row works
  --profile  Run our bot with --cpu-prof, and say where its time went
  --bot      Another build's dist/src/main.js`;

export interface Options {
  readonly rows: readonly RowName[];
  readonly quick: boolean;
  readonly profile: boolean;
  readonly executable: string;
}

function parse(): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: 'boolean' }, profile: { type: 'boolean' }, bot: { type: 'string' } },
  });
  const unknown = positionals.find((name) => !ROW_NAMES.some((row) => row === name));
  if (unknown !== undefined) throw new Error(`There is no row '${unknown}'`);
  const executable = resolve(values.bot ?? BUILT_BOT);
  if (!existsSync(executable)) throw new Error(`There is no file ${executable}`);
  const rows = ROW_NAMES.filter((row) => positionals.length === 0 || positionals.includes(row));
  return { rows, executable, quick: values.quick ?? false, profile: values.profile ?? false };
}

/** A mistake ends the process with its cause and the usage. */
export function readOptions(): Options {
  try {
    return parse();
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : String(error)}.\n\n${USAGE}`);
    process.exit(2);
  }
}
