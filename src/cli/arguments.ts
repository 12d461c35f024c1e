import { UsageError } from './usage.js';

type Task =
  | { name: 'run' | 'help' | 'version' | 'doctor' }
  | { name: 'play'; web: boolean }
  | { name: 'backup'; file: string }
  | { name: 'transfer'; url: string };

export function parseArguments(args: readonly string[]): Task {
  const [command, operand, ...surplus] = args;
  if (command === undefined) return { name: 'run' };
  if (command === 'help' || args.includes('--help') || args.includes('-h')) return { name: 'help' };
  if (command === '--version' || command === '-v') return { name: 'version' };

  const single = surplus.length === 0 && operand && !operand.startsWith('-') ? operand : undefined;
  switch (command) {
    case 'doctor':
      if (args.length === 1) return { name: 'doctor' };
      throw new UsageError('doctor takes no arguments');
    case 'play':
      if (args.slice(1).every((option) => option === '--web')) return { name: 'play', web: args.length > 1 };
      throw new UsageError('play takes only --web');
    case 'backup':
      if (single) return { name: 'backup', file: single };
      throw new UsageError('backup needs one file to write, in quotes if its name has spaces');
    case 'transfer':
      if (single) return { name: 'transfer', url: single };
      throw new UsageError('transfer needs one address, postgresql://USER:PASSWORD@HOST/DATABASE');
    default:
      // Anything longer than a word may be a token or a database address.
      throw new UsageError(/^[\w-]{1,20}$/.test(command) ? `There is no command "${command}"` : 'That is no command');
  }
}
