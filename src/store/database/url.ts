import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OperatorError } from '../../operator-error.js';

export interface SqliteTarget {
  provider: 'sqlite';
  path: string;
}

export interface PostgresTarget {
  provider: 'postgresql';
  url: string;
  schema: string;
  /** The URL without its password and parameters, safe to show. */
  location: string;
}

export type Provider = (SqliteTarget | PostgresTarget)['provider'];

/** No refusal repeats the URL, which may hold a password. */
export function parseDatabaseUrl(url: string): SqliteTarget | PostgresTarget {
  if (/^file:/i.test(url)) return { provider: 'sqlite', path: sqlitePath(url) };
  if (/^postgres(ql)?:\/\//i.test(url)) return postgresTarget(url);
  throw new OperatorError('A database URL must look like file:hangman.db or postgresql://user:password@host/database.');
}

function sqlitePath(url: string): string {
  // Other Prisma projects' URLs end in options such as ?connection_limit=1.
  const bare = url.replace(/\?\w+=.*$/, '');
  const path = /^file:\/\/\//i.test(bare) ? decodeFileUrl(bare) : bare.slice('file:'.length).replace(/^\/\/(?=\.)/, '');
  if (path.trim() === '' || path === ':memory:') {
    throw new OperatorError('The database URL must name a file, as in file:hangman.db.');
  }
  return resolve(path);
}

function decodeFileUrl(url: string): string {
  try {
    return fileURLToPath(url.replaceAll('#', '%23'));
  } catch {
    throw new OperatorError('The database URL is not a valid file URL: write file: and then the plain path.');
  }
}

function postgresTarget(url: string): PostgresTarget {
  // PostgreSQL allows a user with no host, for a Unix socket, but URL does not.
  const withHost = url.replace(/@\/(?=[^@]*$)/, '@localhost/');
  const parts = URL.canParse(withHost) ? new URL(withHost) : undefined;
  // An unescaped / ? or # in a password pushes the rest of it, with the @, into a later part.
  if (!parts || [parts.pathname, parts.hash, ...parts.searchParams.keys()].some((part) => part.includes('@'))) {
    throw new OperatorError(
      'The PostgreSQL URL is not valid: write postgresql://user:password@host/database, and percent-encode any / ? or # in the password.',
    );
  }
  const user = parts.username && `${parts.username}@`;
  return {
    provider: 'postgresql',
    url,
    schema: parts.searchParams.get('schema') ?? 'public',
    location: `postgresql://${user}${parts.host}${parts.pathname}`,
  };
}
