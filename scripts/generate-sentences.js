// Turns the English catalogue into a type, so that a missing key or parameter does not compile.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const catalogue = join(root, 'data', 'languages', 'en', 'catalogue');
const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;
const TYPE_BY_FORMAT = {
  number: 'number',
  tenths: 'number',
  list: 'readonly string[]',
  language: 'string',
  date: 'string',
};

/** Each key's parameters, with their types. The plural forms of a sentence share one key. */
const sentences = new Map();

function collect(path, node) {
  if (typeof node !== 'string') {
    for (const [name, child] of Object.entries(node)) collect(`${path}.${name}`, child);
    return;
  }
  const key = path.replace(PLURAL_FORM, '');
  const parameters = sentences.get(key) ?? {};
  for (const [, name, format] of node.matchAll(/\{\{(\w+)(?:, (\w+)[^}]*)?\}\}/g)) {
    parameters[name] = TYPE_BY_FORMAT[format] ?? 'string | number';
  }
  if (key !== path) parameters.count = 'number';
  sentences.set(key, parameters);
}

// macOS leaves hidden files in folders.
const files = readdirSync(catalogue).filter((name) => !name.startsWith('.'));
for (const file of files.sort()) {
  collect(basename(file, '.json'), JSON.parse(readFileSync(join(catalogue, file), 'utf8')));
}

const members = [...sentences].map(([key, parameters]) => {
  const fields = Object.entries(parameters).map(([name, type]) => `${name}: ${type}`);
  return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown'};\n`;
});
mkdirSync(join(root, 'src', 'generated'), { recursive: true });
writeFileSync(
  join(root, 'src', 'generated', 'sentences.ts'),
  `// Generated: edit data/languages/en/catalogue instead.\nexport interface Sentences {\n${members.join('')}}\n`,
);
