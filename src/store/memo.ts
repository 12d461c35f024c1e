import { LRUCache } from 'lru-cache';

/**
 * Remembers what was read, and lets callers who come at once share one read. It suits what belongs to a place:
 * a place's events all reach one process, which therefore sees every change.
 */
export class Memo<Value> {
  readonly #known: LRUCache<string, Promise<Value>>;

  constructor(
    max: number,
    private readonly read: (key: string) => Promise<Value>,
  ) {
    this.#known = new LRUCache({ max, ttl: 10 * 60_000 });
  }

  get(key: string): Promise<Value> {
    const known = this.#known.get(key);
    if (known) return known;
    const reading = this.read(key);
    this.#known.set(key, reading);
    reading.catch(() => this.#known.delete(key));
    return reading;
  }

  /** Forgets the key once the write is done, whether or not it succeeded. */
  async changing<T>(key: string, write: Promise<T>): Promise<T> {
    try {
      return await write;
    } finally {
      this.#known.delete(key);
    }
  }

  clear(): void {
    this.#known.clear();
  }
}
