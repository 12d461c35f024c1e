import { parseArgs } from 'node:util';
import { UsageError } from './usage.js';

type Task =
  | { name: 'run' | 'help' | 'version' | 'doctor' }
  | { name: 'play'; web: boolean }
  | { name: 'backup' | 'restore' | 'reports'; file: string }
  | { name: 'transfer'; url: string };

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  web: { type: 'boolean' },
} as const;

export function parseArguments(args: string[]): Task {
  if (args.length === 0) return { name: 'run' };
  // Not strict, because Node's own refusals repeat the argument, which may be a token or a database address.
  const { values, positionals, tokens } = parseArgs({ args, options: FLAGS, strict: false, tokens: true });
  const [command, operand, ...surplus] = positionals;
  if (command === 'help' || values.help) return { name: 'help' };
  if (tokens[0]?.kind === 'option' && tokens[0].name === 'version') return { name: 'version' };

  const flags = Object.entries(values);
  const single = flags.length === 0 && surplus.length === 0 ? operand : undefined;
  switch (command) {
    case 'doctor':
      if (args.length === 1) return { name: 'doctor' };
      throw new UsageError('doctor takes no arguments');
    case 'play':
      if (operand === undefined && flags.every(([flag, value]) => flag === 'web' && value === true)) {
        return { name: 'play', web: flags.length > 0 };
      }
      throw new UsageError('play takes only --web');
    case 'backup':
      if (single) return { name: 'backup', file: single };
      throw new UsageError('backup needs one file or folder to write to, in quotes if its name has spaces');
    case 'restore':
      if (single) return { name: 'restore', file: single };
      throw new UsageError('restore needs one file to read, in quotes if its name has spaces');
    case 'reports':
      if (single) return { name: 'reports', file: single };
      throw new UsageError('reports needs one file to write, such as reports.csv');
    case 'transfer':
      if (single) return { name: 'transfer', url: single };
      throw new UsageError('transfer needs one address, postgresql://USER:PASSWORD@HOST/DATABASE');
    default: {
      const [typed = ''] = args;
      // Anything longer than a word may be a secret.
      throw new UsageError(/^[\w-]{1,20}$/.test(typed) ? `There is no command "${typed}"` : 'That is no command');
    }
  }
}
