// TLS as libpq, and so psql, understands it. pg's own `uselibpqcompat` has no `allow`, never falls back from `prefer`,
// and reads neither libpq's variables nor its folder.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { ConnectionOptions } from 'node:tls';
import pg from 'pg';
import { OperatorError } from '../../../operator-error.js';
import { reasonOf } from '../errors.js';

const FILES = { sslrootcert: 'root.crt', sslcrl: 'root.crl', sslcert: 'postgresql.crt', sslkey: 'postgresql.key' };
const PARAMETERS = ['ssl', 'sslmode', 'sslpassword', 'sslnegotiation', ...Object.keys(FILES)];
const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];
/** pg's own values of `ssl`, and the modes that they amount to. */
const PG_SWITCH: Readonly<Record<string, string>> = {
  true: 'verify-full',
  1: 'verify-full',
  false: 'disable',
  0: 'disable',
  'no-verify': 'no-verify',
};

type Setting = (name: string) => string | undefined;

/** The ways to connect that the URL allows, in the order to try them. */
export function waysToConnect(url: string, env = process.env): pg.ClientConfig[] {
  const [, address = url, query = ''] = /^([^?]*)\?(.*)$/s.exec(url) ?? [];
  const given = new URLSearchParams(query);
  const setting: Setting = (name) => given.get(name) || env[`PG${name.toUpperCase()}`] || undefined;
  // pg lets what stands in the URL overrule the `ssl` option.
  const others = query.split('&').filter((pair) => !PARAMETERS.includes(pair.replace(/=.*/s, '')));
  const connectionString = `${address}?${others.join('&')}`;

  const byDefault = setting('sslrootcert') === 'system' ? 'verify-full' : 'prefer';
  const mode = given.get('sslmode') || PG_SWITCH[given.get('ssl') ?? ''] || env.PGSSLMODE || byDefault;
  if (mode !== 'no-verify' && !MODES.includes(mode)) {
    throw new OperatorError(`PostgreSQL's sslmode must be one of ${MODES.join(', ')}.`);
  }

  const plain = { connectionString, ssl: false, sslnegotiation: 'postgres' } as const;
  const isUnixSocket = hostOf(plain).startsWith('/');
  if (mode === 'disable' || isUnixSocket) return [plain];
  const sslnegotiation = setting('sslnegotiation') === 'direct' ? 'direct' : 'postgres';
  const encrypted = { connectionString, ssl: tlsOptions(mode, setting, libpqFolder(env)), sslnegotiation } as const;
  if (mode === 'allow') return [plain, encrypted];
  return mode === 'prefer' ? [encrypted, plain] : [encrypted];
}

function hostOf(config: pg.ClientConfig): string {
  try {
    return new pg.Client(config).host;
  } catch (error) {
    throw new OperatorError(`The PostgreSQL URL is not valid (${reasonOf(error)}): check its escapes and parameters.`);
  }
}

function tlsOptions(mode: string, setting: Setting, folder: string): ConnectionOptions {
  function read(name: keyof typeof FILES): Buffer | undefined {
    const path = setting(name) ?? join(folder, FILES[name]);
    if (!setting(name) && !existsSync(path)) return undefined;
    try {
      return readFileSync(path);
    } catch (cause) {
      throw new OperatorError(`${path} cannot be read: check PostgreSQL's ${name}.`, { cause });
    }
  }

  const trustsPublicOnes = setting('sslrootcert') === 'system';
  const ca = trustsPublicOnes ? undefined : read('sslrootcert');
  // Anyone can get a certificate from a public authority, so one proves nothing without the host's name.
  if (mode !== 'verify-full' && (trustsPublicOnes || (mode === 'verify-ca' && !ca))) {
    throw new OperatorError(
      `With sslmode=${mode}, sslrootcert must name a file: add that, or use sslmode=verify-full.`,
    );
  }
  return {
    ca,
    crl: ca && read('sslcrl'),
    cert: read('sslcert'),
    key: read('sslkey'),
    passphrase: setting('sslpassword'),
    rejectUnauthorized: mode === 'verify-full' || (ca !== undefined && mode !== 'no-verify'),
    ...(mode !== 'verify-full' && { checkServerIdentity: () => undefined }),
  };
}

function libpqFolder(env: NodeJS.ProcessEnv): string {
  if (process.platform === 'win32' && env.APPDATA) return join(env.APPDATA, 'postgresql');
  return join(env.HOME ?? homedir(), '.postgresql');
}
