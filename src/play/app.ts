import type { Logger } from 'pino';
import type { Messages } from '../discord/messages.js';
import type { Threads } from '../discord/threads.js';
import type { Random } from '../rules/random.js';
import type { Store } from '../store/store.js';
import type { WordSet } from '../words/word-set.js';
import type { Locks } from './locks.js';
import type { ServerLists } from './server-lists.js';
import type { Timers } from './timers.js';

/** The running bot, as its handlers see it. */
export interface App {
  readonly store: Store;
  /** The built-in words, or those of WORDS_FILE. */
  readonly answers: WordSet;
  readonly lists: ServerLists;
  readonly messages: Messages;
  readonly threads: Threads;
  readonly locks: Locks;
  readonly timers: Timers;
  /** Addresses by picture name. Empty until the upload is done, and for good if it fails. */
  readonly pictures: ReadonlyMap<string, string>;
  readonly apiUrl: string | undefined;
  readonly log: Logger;
  readonly now: () => number;
  readonly random: Random;
}
