import { defineConfig } from 'vitest/config';

/**
 * The soaks, the hosted month, the installs, the rebuilds of word data and the browser.
 * test/support/setup.ts adds every test that is on PostgreSQL or has the tag `slow`.
 */
const SLOW_FILES = [
  'test/soak.test.ts',
  'test/play/hosted-month.test.ts',
  'test/learning/sixty-days.test.ts',
  'test/operating/setup.test.ts',
  'test/operating/package.test.ts',
  'test/operating/archive.test.ts',
  'test/word-rebuilds.test.ts',
  'test/web/page.test.ts',
  'test/web/phone.test.ts',
  'test/web/roaming.test.ts',
  'test/web/server.test.ts',
];

/**
 * Vitest reads each import through a getter on an object that V8 keeps as a hash table, which slows every hot loop.
 * Walking an heir of that object makes V8 give it a fixed shape, so that the getters can be inlined.
 */
const quickImports = {
  name: 'quick-imports',
  transform: (code, id) =>
    id.endsWith('.ts') ? { code: `${code}\nfor (const _ in Object.create(__vite_ssr_exports__));`, map: null } : null,
};

const WORKER_FLAGS = [
  // As in the executable, optimising Prisma's WebAssembly would cost more than it saves.
  ...['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'],
  // Most of a test's objects die before they are collected, and no core is free to help with that.
  ...['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'],
];

export default defineConfig({
  plugins: [quickImports],
  test: {
    projects: [
      { extends: true, test: { name: 'quick', provide: { project: 'quick' }, exclude: SLOW_FILES } },
      { extends: true, test: { name: 'slow', provide: { project: 'slow' } } },
    ],
    include: ['test/**/*.test.ts'],
    provide: { slowFiles: SLOW_FILES },
    tags: [{ name: 'slow', description: 'A long simulation or a long run of real processes' }],
    setupFiles: 'test/support/setup.ts',
    maxWorkers: '100%',
    execArgv: WORKER_FLAGS,
    maxConcurrency: 3,
    // Loading the bot takes seconds, so a worker does it once for all its files. A test must undo what it changes.
    isolate: false,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
