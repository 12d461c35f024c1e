import { defineConfig } from 'vitest/config';

/** The soaks, the hosted month, the installs, the rebuilds of word data and the browser. test/support/setup.ts adds every test on PostgreSQL. */
const SLOW_FILES = [
  'test/soak.test.ts',
  'test/play/hosted-month.test.ts',
  'test/operating/setup.test.ts',
  'test/operating/package.test.ts',
  'test/operating/archive.test.ts',
  'test/word-rebuilds.test.ts',
  'test/web/page.test.ts',
  'test/web/phone.test.ts',
  'test/web/roaming.test.ts',
  'test/web/server.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'quick', provide: { project: 'quick' }, exclude: SLOW_FILES } },
      { extends: true, test: { name: 'slow', provide: { project: 'slow' } } },
    ],
    include: ['test/**/*.test.ts'],
    provide: { slowFiles: SLOW_FILES },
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
