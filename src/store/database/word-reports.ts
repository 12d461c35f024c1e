import { OperatorError } from '../../operator-error.js';
import { type Migration, readMigrations } from './migrations.js';
import { parseDatabaseUrl } from './url.js';

export type WordReport = Readonly<Record<string, string | null>>;

/** A server's own lists and corrections are its own matter. No column tells of a person or a place. */
const REPORTS = `
  SELECT SUBSTR(CAST(f."at" AS TEXT), 1, 10) AS "date", f."source", f."language", COALESCE(f."spelling", f."word") AS "word",
    f."category", f."meaning", f."comment", f."outcome",
    COALESCE(c."newSpelling", c."newWord") AS "corrected word", c."newMeaning" AS "corrected meaning"
  FROM "Feedback" f LEFT JOIN "Correction" c ON c."placeId" = f."placeId" AND c."language" = f."language"
    AND c."word" = f."word" AND COALESCE(c."meaning", '') = COALESCE(f."meaning", '')
  WHERE f."source" IN ('built-in', 'words-file')
  ORDER BY f."language", f."word", f."id"`;

/** The reports on the words that all servers share. Changes nothing, and the bot may be running. */
export async function readWordReports(url: string): Promise<WordReport[]> {
  const target = parseDatabaseUrl(url);
  const known = readMigrations(target.provider);
  if (target.provider === 'sqlite') {
    const { checkSchema } = await import('./sqlite/check.js');
    const { reading } = await import('./sqlite/file.js');
    return reading(target.path, (connection) => {
      requireUpToDate(checkSchema(connection, known));
      return connection.prepare<[], WordReport>(REPORTS).all();
    });
  }
  const { checkPostgres } = await import('./postgresql/migrate.js');
  const { inSession } = await import('./postgresql/session.js');
  return inSession(target, async (session) => {
    requireUpToDate(await checkPostgres(session, target, known));
    return (await session.query<WordReport>(REPORTS)).rows;
  });
}

function requireUpToDate(pending: readonly Migration[]): void {
  if (pending.length > 0) throw new OperatorError('The store is not set up for this version yet: start the bot once.');
}
