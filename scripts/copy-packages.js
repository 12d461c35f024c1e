// Some packages are large and the bot loads little of them. The build copies that little into dist/node_modules,
// where Node looks first, so they are development dependencies and no import has to change.
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { root } from './setup/run.js';

const compilers = ['sqlite', 'postgresql'].flatMap((provider) => [
  `runtime/query_compiler_small_bg.${provider}.mjs`,
  `runtime/query_compiler_small_bg.${provider}.wasm-base64.mjs`,
]);
const fonts = ['latin', 'latin-ext', 'cyrillic'].map((subset) => `files/inter-${subset}-500-normal.woff2`);

/** Each keeps its licence, and is followed by the packages that it imports. Of a folder, only the scripts are taken. */
const USED = {
  '@prisma/client': ['LICENSE', 'runtime/client.js', ...compilers],
  '@prisma/client-runtime-utils': ['LICENSE', 'dist/index.js', 'dist/index.mjs'],
  'chart.js': ['LICENSE.md', 'dist/chart.js', 'dist/chunks/helpers.dataset.js'],
  '@kurkle/color': ['LICENSE', 'dist/color.esm.js'],
  '@fontsource/inter': ['LICENSE', ...fonts],
  'read-excel-file': ['LICENSE', 'universal/', 'modules/'],
  fflate: ['LICENSE', 'esm/index.mjs'],
  saxen: ['LICENSE', 'dist/index.js'],
  'worker-f': ['LICENSE', 'lib/'],
  zod: ['LICENSE', 'index.js', 'v4/classic/', 'v4/core/', 'v4/locales/'],
};

const target = join(root, 'dist', 'node_modules');
rmSync(target, { recursive: true, force: true });
for (const [name, files] of Object.entries(USED)) {
  for (const file of ['package.json', ...files]) {
    const filter = (path) => !file.endsWith('/') || statSync(path).isDirectory() || /(?<!\.test)\.js$/.test(path);
    cpSync(join(root, 'node_modules', name, file), join(target, name, file), { recursive: true, filter });
  }
}

// openskill loads hundreds of files, in 20 MiB, for functions that the bot never calls. Its rating model alone is one small file.
const bundled = join(target, 'openskill');
const { metafile } = await build({
  stdin: { contents: "export { rate, rating } from 'openskill';", resolveDir: root },
  absWorkingDir: root,
  outfile: join(bundled, 'index.js'),
  bundle: true,
  format: 'esm',
  platform: 'node',
  metafile: true,
});
const [{ inputs }] = Object.values(metafile.outputs);
const folders = new Set(Object.keys(inputs).flatMap((file) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
const licences = [...folders].map((folder) => {
  const file = readdirSync(join(root, folder)).find((name) => /^licen[cs]e/i.test(name));
  const { license } = JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
  return `${folder.replace('node_modules/', '')}\n\n${file ? readFileSync(join(root, folder, file), 'utf8') : license}`;
});
writeFileSync(join(bundled, 'LICENSE'), [...new Set(licences)].join('\n\n'));
writeFileSync(
  join(bundled, 'package.json'),
  JSON.stringify({ name: 'openskill', type: 'module', exports: './index.js' }),
);
