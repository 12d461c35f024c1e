import { setImmediate as nextTurn } from 'node:timers/promises';

/** A long computation that yields wherever it may be paused. */
export type Work<T> = Generator<void, T, void>;

const SLICE_MS = 2;

let queue: Promise<unknown> = Promise.resolve();

/**
 * Does the work a slice at a time, letting the event loop turn before each. Pieces of work wait in line: side by side,
 * twenty games would put twenty slices into one turn of the loop.
 */
export function inSlices<T>(work: Work<T>): Promise<T> {
  const result = queue.then(() => finish(work));
  queue = result.catch(() => undefined);
  return result;
}

async function finish<T>(work: Work<T>): Promise<T> {
  for (;;) {
    await nextTurn();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
