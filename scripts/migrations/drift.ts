import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../src/paths.js';
import type { Migration } from '../../src/store/database/migrations.js';
import { migratePostgres } from '../../src/store/database/postgresql/migrate.js';
import { inSession } from '../../src/store/database/postgresql/session.js';
import { createFile } from '../../src/store/database/sqlite/file.js';
import { migrateSqlite } from '../../src/store/database/sqlite/migrate.js';
import { parseDatabaseUrl } from '../../src/store/database/url.js';
import { diff } from './engine.js';

export const readModels = (): string => readFileSync(join(packageRoot, 'prisma', 'models.prisma'), 'utf8');

/** Applies the migrations to a scratch database, and returns the SQL that it still needs to match the models. */
export async function drift(scratchUrl: string, migrations: Migration[], models: string): Promise<string> {
  const target = parseDatabaseUrl(scratchUrl);
  if (target.provider === 'sqlite') {
    createFile(target.path);
    migrateSqlite(target.path, migrations);
  } else {
    await inSession(target, (session) => migratePostgres(session, target, migrations));
  }
  const sql = await diff(scratchUrl, `datasource db {\n  provider = "${target.provider}"\n}\n\n${models}`);
  // All pending migrations run in one transaction, which a script's own COMMIT would end early.
  return sql.replace(/^(BEGIN|COMMIT);\n/gm, '');
}
