import pg from 'pg';
import { OperatorError } from '../../../operator-error.js';
import { reasonOf } from '../errors.js';
import { quoted } from '../migrations.js';
import type { PostgresTarget } from '../url.js';

export const connectionSettings = ({ url }: PostgresTarget): pg.ClientConfig => ({
  connectionString: url,
  fallback_application_name: 'hangman-bot',
  connectionTimeoutMillis: 5000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
});

/** Does an operator's job, such as a migration, in one transaction that may take as long as it needs. */
export async function inSession<T>(target: PostgresTarget, work: (session: pg.Client) => Promise<T>): Promise<T> {
  const session = await connect(target);
  try {
    await session.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = ${quoted(target.schema)}`);
    const result = await work(session);
    await session.query('COMMIT');
    return result;
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`PostgreSQL at ${target.location} failed (${reasonOf(error)}): fix that and try again.`);
  } finally {
    await session.end();
  }
}

async function connect(target: PostgresTarget): Promise<pg.Client> {
  let session: pg.Client | undefined;
  try {
    session = new pg.Client(connectionSettings(target));
    // A lost connection also fails the query in hand, which reports it.
    session.on('error', () => undefined);
    await session.connect();
    return session;
  } catch (error) {
    void session?.end();
    throw new OperatorError(
      `Cannot connect to ${target.location} (${reasonOf(error)}): check the URL, and that the server is running and has that database.`,
    );
  }
}
