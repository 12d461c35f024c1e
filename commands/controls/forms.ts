import { setTimeout as sleep } from 'node:timers/promises';

/** A form cannot be deferred, so this is all the time that the store gets before one opens. */
const BEFORE_FORM_MS = 500;

/** What a read gives, or null if it fails or comes too late for a form to open. */
export const inTimeForForm = <T>(read: Promise<T>): Promise<T | null> =>
  Promise.race([read.catch(() => null), sleep(BEFORE_FORM_MS, null, { ref: false })]);
