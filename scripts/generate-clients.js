// Turns prisma/models.prisma into a schema and a Prisma client for each database, without the network.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const prismaCli = createRequire(import.meta.url).resolve('prisma/build/index.js');
const models = readFileSync(join(root, 'prisma', 'models.prisma'), 'utf8');

const header = (provider) => `// Generated: edit prisma/models.prisma instead.

generator client {
  provider            = "prisma-client"
  output              = "../../src/generated/${provider}"
  moduleFormat        = "esm"
  importFileExtension = "js"
  // Starts sooner and in less memory than the default, and query plans are cached either way.
  compilerBuild       = "small"
}

datasource db {
  provider = "${provider}"
}
`;

const offline = {
  CHECKPOINT_DISABLE: '1',
  // Generating needs no schema engine, yet Prisma fetches one unless it is pointed at some file.
  PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
};

for (const provider of ['sqlite', 'postgresql']) {
  const folder = join(root, 'prisma', provider);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'schema.prisma'), `${header(provider)}\n${models}`);

  const args = [prismaCli, 'generate', '--no-hints', '--schema', `prisma/${provider}/schema.prisma`];
  const run = spawnSync(process.execPath, args, { cwd: root, env: { ...process.env, ...offline }, encoding: 'utf8' });
  if (run.status !== 0) {
    console.error(`Prisma could not generate the ${provider} client.\n${run.error ?? run.stdout + run.stderr}`);
    process.exit(1);
  }
}
