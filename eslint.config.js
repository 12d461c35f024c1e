import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

// Imports run one way: a folder may use those in later layers only.
const LAYERS = [
  ['sandbox'],
  ['cli'],
  ['commands', 'jobs'],
  ['hosting', 'erasure'],
  ['contests', 'learning', 'arraymath'],
  ['boards'],
  ['play', 'views'],
  ['store', 'words'],
  ['files'],
  ['discord', 'solver', 'languages'],
  ['rules'],
];

const unlisted = readdirSync(new URL('src', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && ![...LAYERS.flat(), 'generated'].includes(entry.name))
  .map(({ name }) => name);
if (unlisted.length > 0) throw new Error(`Give src/${unlisted[0]} a layer in eslint.config.js.`);

const PRISMA = { regex: '^@prisma/|/generated/(?!sentences)', message: 'Only src/store talks to Prisma.' };
const OTHER_COMMANDS = {
  regex: '^\\./(?!options\\.js|context\\.js|controls/)',
  message: 'No command imports another.',
};
const ROUNDS_ONLY = 'Rounds know nothing of contests: go through the Dealer in src/play/dealer.ts.';
const CONTESTS = { regex: '/contests/', message: ROUNDS_ONLY };
const CONTEST_STORES = '/^(stages|entrants)$/';
const PURE = {
  regex: '^(?!\\.\\.?/|openskill$)|^\\.\\./\\.\\./',
  message: 'The rules are pure, and import only one another and a rating model.',
};
const ONLY_IN = {
  boards: [CONTESTS],
  views: [CONTESTS],
  play: [CONTESTS, { regex: 'discord', message: 'Play knows nothing of Discord.' }],
  rules: [PURE],
};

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
    const upward = {
      regex: `\\.\\./(src/)?(${above.join('|')})/`,
      message: `${folder} may import only from the layers below it.`,
    };
    const patterns = [
      ...(depth > 0 ? [upward] : []),
      ...(folder === 'store' ? [] : [PRISMA]),
      ...(ONLY_IN[folder] ?? []),
    ];
    if (folder === 'rules') {
      const outside = { regex: '^\\.\\./', message: PURE.message };
      return [
        forbid(['src/rules/contests/**'], patterns),
        forbid(['src/rules/*.ts'], [...patterns, outside, CONTESTS]),
      ];
    }
    if (folder !== 'commands') return forbid([`src/${folder}/**`], patterns);
    return [
      forbid(['commands/**'], patterns),
      forbid(['commands/*.ts'], [...patterns, OTHER_COMMANDS], ['commands/index.ts']),
    ];
  }),
);

export default defineConfig(
  { ignores: ['dist', 'src/generated'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['test/**/*.ts'], extends: [tseslint.configs.recommended] },
  {
    files: ['{src,commands,tools,bench,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: ['tsconfig.tools.json', 'tools/web-sandbox/page/tsconfig.json'] } },
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/no-unsafe-type-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layering,
  {
    // These parts of the store need no import to be reached.
    files: ['src/{play,boards,views}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `MemberExpression[property.name=${CONTEST_STORES}]:has(Identifier[name='store'])`,
          message: ROUNDS_ONLY,
        },
        { selector: `ObjectPattern > Property[key.name=${CONTEST_STORES}]`, message: ROUNDS_ONLY },
      ],
    },
  },
);
