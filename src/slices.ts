import { setImmediate as nextTurn } from 'node:timers/promises';

/** Long work that yields now and then, so that whoever runs it can let other work in. */
export type Steps<Result> = Generator<undefined, Result, undefined>;

const SLICE_MS = 2;

/** Does long work a slice at a time, letting the event loop turn before each, so that other games go on. */
export async function inSlices<T>(work: Steps<T>): Promise<T> {
  for (;;) {
    await nextTurn();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}

export const mapInSlices = <T, U>(items: readonly T[], each: (item: T) => U): Promise<U[]> =>
  inSlices(mapSteps(items, each));

function* mapSteps<T, U>(items: readonly T[], each: (item: T) => U): Steps<U[]> {
  const mapped = [];
  for (const item of items) {
    mapped.push(each(item));
    yield;
  }
  return mapped;
}

export async function filterInSlices<T>(items: readonly T[], keeps: (item: T) => boolean): Promise<T[]> {
  const kept = await mapInSlices(items, keeps);
  return items.filter((_, n) => kept[n]);
}
