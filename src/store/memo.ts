import { LRUCache } from 'lru-cache';
import { growingTo } from '../caches.js';

/**
 * Remembers what was read, and lets callers who come at once share one read. It suits what belongs to a place:
 * a place's events all reach one process, which therefore sees every change.
 */
export class Memo<Value> {
  readonly #known: LRUCache<string, Promise<Value>>;

  constructor(
    max: number,
    private readonly read: (key: string) => Promise<Value>,
    lifetime = { ttl: 10 * 60_000 },
  ) {
    this.#known = new LRUCache({ ...growingTo(max), ...lifetime });
  }

  get(key: string): Promise<Value> {
    return this.#known.get(key) ?? this.#remember(key, this.read(key));
  }

  /** Forgets the key once the write is done, whether or not it succeeded. */
  async changing<T>(key: string, write: Promise<T>): Promise<T> {
    try {
      return await write;
    } finally {
      this.#known.delete(key);
    }
  }

  /** Follows a write whose effect is known, so that the key need not be read again. */
  update(key: string, change: (value: Value) => Value): void {
    const known = this.#known.peek(key);
    if (known) void this.#remember(key, known.then(change));
  }

  #remember(key: string, value: Promise<Value>): Promise<Value> {
    this.#known.set(key, value);
    value.catch(() => this.#known.delete(key));
    return value;
  }

  clear(): void {
    this.#known.clear();
  }
}
