import { defineConfig } from 'vitest/config';

/**
 * The long simulations, the installs, the runs of the executable, the rebuilds of word data and the browser.
 * test/support/setup.ts adds every test that is on PostgreSQL or has the tag `slow`.
 */
const SLOW_FILES = [
  'test/soak.test.ts',
  'test/play/hosted-month.test.ts',
  'test/learning/sixty-days.test.ts',
  'test/operating/setup.test.ts',
  'test/operating/package.test.ts',
  'test/operating/archive.test.ts',
  'test/operating/backups.test.ts',
  'test/operating/doctor.test.ts',
  'test/operating/stopping.test.ts',
  'test/operating/executable.test.ts',
  'test/operating/first-start.test.ts',
  'test/sandbox/piped-play.test.ts',
  'test/released/executable.test.ts',
  'test/word-rebuilds.test.ts',
  'test/web/page.test.ts',
  'test/web/phone.test.ts',
  'test/web/roaming.test.ts',
  'test/web/server.test.ts',
];

// As in the executable, optimising Prisma's WebAssembly would cost more than it saves.
const WASM_FLAGS = ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];
// Most of a test's objects die young. These would override a worker thread's heap limit, which a slow test checks.
const HEAP_FLAGS = ['--min-semi-space-size=64', '--max-semi-space-size=64', '--single-threaded-gc'];

export default defineConfig({
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          provide: { project: 'quick' },
          exclude: SLOW_FILES,
          execArgv: [...WASM_FLAGS, ...HEAP_FLAGS],
        },
      },
      { extends: true, test: { name: 'slow', provide: { project: 'slow' }, execArgv: WASM_FLAGS } },
    ],
    include: ['test/**/*.test.ts'],
    provide: { slowFiles: SLOW_FILES },
    tags: [{ name: 'slow', description: 'A long simulation, or input at its limit' }],
    setupFiles: 'test/support/setup.ts',
    maxWorkers: '100%',
    maxConcurrency: 3,
    // Loading the bot takes seconds, so a worker does it once for all its files. A test must undo what it changes.
    isolate: false,
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
  },
});
