import { LRUCache } from 'lru-cache';

const RECENT = 10_000;

export interface Memory<Value> {
  get(key: string): Value | undefined;
  set(key: string, value: Value): unknown;
  values(): Iterable<Value>;
}

/** Keeps everything, or only what was used lately, so that a long run needs no more room than a short one. */
export const newMemory = <Value extends object>(keepHistory: boolean): Memory<Value> =>
  keepHistory ? new Map<string, Value>() : new LRUCache<string, Value>({ max: RECENT });
