import { readNumbers } from '../../src/rules/numbers/read.js';

/** Runs steps to their end without a pause. */
export function finish(steps) {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

export const read = (text, mark?) => finish(readNumbers(text, mark));
