import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports run one way: a folder may use those in later layers only.
const LAYERS = [['commands'], ['play'], ['views', 'store', 'words'], ['discord', 'solver'], ['rules']];
const PRISMA = { regex: '^@prisma/|/generated/', message: 'Only src/store talks to Prisma.' };
const SANDBOX = { regex: '/sandbox/', message: 'The live bot never loads the sandbox.' };
const OTHER_COMMANDS = { regex: '^\\./(?!options\\.js)', message: 'No command imports another.' };
const PACKAGES = { regex: '^[^.]', message: 'The rules are pure and import only one another.' };

const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const layering = LAYERS.flatMap((layer, depth) =>
  layer.map((folder) => {
    const above = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== folder);
    const patterns = [SANDBOX, ...(folder === 'store' ? [] : [PRISMA]), ...(folder === 'rules' ? [PACKAGES] : [])];
    if (folder === 'commands')
      return [
        forbid(['commands/**'], patterns),
        forbid(['commands/*.ts'], [...patterns, OTHER_COMMANDS], ['commands/index.ts']),
      ];
    const upward = {
      regex: `\\.\\./(${above.join('|')})/`,
      message: `${folder} may import only from the layers below it.`,
    };
    return forbid([`src/${folder}/**`], [...patterns, upward]);
  }),
);

export default defineConfig(
  { ignores: ['dist', 'src/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['{src,commands,bench,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.tools.json', 'src/sandbox/web/page/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/no-unsafe-type-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layering,
);
