import { afterAll, beforeEach, inject, vi } from 'vitest';

// A file may hold both quick and slow tests, so each project skips the tests that the other runs.
beforeEach(({ task, skip }) => {
  const isSlow =
    inject('slowFiles').includes(task.file.name) ||
    task.tags.includes('slow') ||
    task.fullTestName.includes('PostgreSQL');
  skip(isSlow !== (inject('project') === 'slow'), 'runs in the other project');
});

// The next file runs in the same process.
afterAll(() => void vi.unstubAllEnvs());
