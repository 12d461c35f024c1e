import pLimit from 'p-limit';
import type { Steps } from '../rules/steps.js';
import { inSlices } from '../slices.js';

const oneAtATime = pLimit(1);

/** Pieces of work wait in line: side by side, twenty games would put twenty slices into one turn of the event loop. */
export const think = <T>(work: Steps<T>): Promise<T> => oneAtATime(() => inSlices(work));
