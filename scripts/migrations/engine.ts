// Prisma's schema engine in its WebAssembly build, which needs no download. Its API is internal: upgrade it with Prisma.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, type SqlDriverAdapter } from '@prisma/driver-adapter-utils';
import * as bindings from '@prisma/schema-engine-wasm/schema_engine_bg';
import pg from 'pg';

// Node has these, but TypeScript declares them only for browsers.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { __wbindgen_start(): void } };
};

// The package's main entry imports the .wasm file as a module, which only bundlers can do.
const folder = dirname(createRequire(import.meta.url).resolve('@prisma/schema-engine-wasm'));
const compiled = new WebAssembly.Module(readFileSync(join(folder, 'schema_engine_bg.wasm')));
const instance = new WebAssembly.Instance(compiled, { './schema_engine_bg.js': bindings });
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The engine's catalogue queries return "char", "char"[] and name[], which Prisma's adapter takes only as text. */
const TEXT_TYPE_FOR: Partial<Record<number, number>> = { 18: 25, 1002: 1009, 1003: 1009 };

function connectToPostgres(url: string): Promise<SqlDriverAdapter> {
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  pool.on('connect', (client) => {
    client.connection.prependListener('rowDescription', ({ fields }: { fields: pg.FieldDef[] }) => {
      for (const field of fields) field.dataTypeID = TEXT_TYPE_FOR[field.dataTypeID] ?? field.dataTypeID;
    });
  });
  return new PrismaPg(pool, { disposeExternalPool: true }).connect();
}

/** The SQL that would bring the database to the schema, or '' if they agree. Changes nothing. */
export async function diff(url: string, schema: string): Promise<string> {
  const connection = await (url.startsWith('file:')
    ? new PrismaBetterSqlite3({ url }).connect()
    : connectToPostgres(url));
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory({
      provider: connection.provider,
      adapterName: connection.adapterName,
      connect: () => Promise.resolve(connection),
      connectToShadowDb: () => Promise.reject(new Error('Comparing with a real database needs no shadow.')),
    });
    const engine = await bindings.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => null, adapter);
    const files = [{ path: 'schema.prisma', content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: 'schemaDatasource', files, configDir: '.' },
      to: { tag: 'schemaDatamodel', files },
      filters: { externalTables: [], externalEnums: [] },
      script: true,
      exitCode: true,
    });
    if (exitCode === 0) return '';
    if (!stdout) throw new Error('The schema engine found a difference and gave no SQL for it.');
    return stdout;
  } finally {
    await connection.dispose();
  }
}
