import { isatty } from 'node:tty';
import pino, { type DestinationStream, type Logger } from 'pino';
import type { Config } from './config.js';
import { fieldOf } from './untyped.js';

export type { Logger };

const STDOUT = 1;
const HIDDEN = '[hidden]';
const DEEPEST_CAUSE = 3;

/** Each pattern captures what stands before a secret, and matches the secret too. */
const SECRETS = [
  /(\/(?:interactions|webhooks)\/\d+\/)[\w.%-]+/g,
  /(postgres(?:ql)?:\/\/[^\s:"]*:)[^\s"]*(?=@)/g,
  /([?&](?:ssl)?password=)[^\s&"\\]+/g,
];

/** Prisma quotes a query's arguments and JSON.parse its input, and either may be a round's secret word. */
const QUOTES_ITS_INPUT = /^(PrismaClient\w+|DriverAdapterError|SyntaxError)$/;

/** JSON lines, or readable ones on a terminal. Log an error under `err`, where only its safe parts are kept. */
export async function createLogger(
  config: Pick<Config, 'token' | 'logLevel'>,
  destination?: DestinationStream,
): Promise<Logger> {
  return pino(
    {
      level: config.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: (error: unknown) => describeError(error) },
      hooks: {
        logMethod(args, write) {
          // Given no message, pino would copy the error's own, past the serializer.
          if (args.length === 1 && typeof args[0] === 'object') write.call(this, args[0], '');
          else write.apply(this, args);
        },
        streamWrite: (line) => hideSecrets(line, config.token),
      },
    },
    destination ?? (await standardOutput()),
  );
}

async function standardOutput(): Promise<DestinationStream> {
  if (isatty(STDOUT)) {
    const { prettyFactory } = await import('pino-pretty');
    const pretty = prettyFactory({ singleLine: true, ignore: 'pid,hostname', translateTime: 'SYS:HH:MM:ss' });
    // Once the window is closed, writing fails, and the work in hand must still be finished.
    process.stdout.on('error', () => undefined);
    // A Windows console garbles accents that are written straight to the descriptor.
    return { write: (line) => void process.stdout.write(pretty(line)) };
  }
  // A full disk must not stop the games, nor fill the memory with unwritten lines.
  return pino.destination({ dest: STDOUT, sync: true, maxLength: 1 << 20 }).on('error', () => undefined);
}

function hideSecrets(line: string, token: string): string {
  // A short stand-in for a token is no secret, and hiding it would shred ordinary words.
  const withoutToken = token.length < 8 ? line : line.replaceAll(token, HIDDEN);
  return SECRETS.reduce((text, secret) => text.replace(secret, `$1${HIDDEN}`), withoutToken);
}

/** Picks what may be logged: discord.js errors also carry an interaction's token and a whole board. */
function describeError(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const message = QUOTES_ITS_INPUT.test(error.name) ? HIDDEN : error.message;
  const frames = (error.stack ?? '')
    .replace(error.message, '')
    .split('\n')
    .filter((line) => line.startsWith('    at '));
  return {
    type: error.name,
    code: plainField(error, 'code'),
    status: plainField(error, 'status'),
    message,
    stack: [`${error.name}: ${message}`, ...frames].join('\n'),
    cause: error.cause instanceof Error && depth < DEEPEST_CAUSE ? describeError(error.cause, depth + 1) : undefined,
  };
}

function plainField(error: Error, name: string): string | number | undefined {
  const value = fieldOf(error, name);
  return typeof value === 'string' || typeof value === 'number' ? value : undefined;
}
