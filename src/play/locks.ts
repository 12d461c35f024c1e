interface Line {
  holder: Promise<unknown> | null;
  /** Those who came after the holder. */
  readonly sharers: Set<Promise<unknown>>;
}

/** Orders the work on each key by when it came. */
export class Locks {
  readonly #lines = new Map<string, Line>();

  /** Runs alone, after all earlier work on the key. */
  async hold<T>(key: string, work: () => Promise<T>): Promise<T> {
    const before = this.#lines.get(key);
    const mine = before ? Promise.allSettled([before.holder, ...before.sharers]).then(work) : work();
    const line: Line = { holder: mine, sharers: new Set() };
    this.#lines.set(key, line);
    try {
      return await mine;
    } finally {
      line.holder = null;
      this.#tidy(key, line);
    }
  }

  /** Runs beside other sharers, after any earlier holder. */
  async share<T>(key: string, work: () => Promise<T>): Promise<T> {
    const line = this.#lines.get(key) ?? { holder: null, sharers: new Set() };
    this.#lines.set(key, line);
    const mine = line.holder?.then(work, work) ?? work();
    line.sharers.add(mine);
    try {
      return await mine;
    } finally {
      line.sharers.delete(mine);
      this.#tidy(key, line);
    }
  }

  /** Resolves when all earlier work on the key is done, and holds up none that follows. */
  async waitFor(key: string): Promise<void> {
    const line = this.#lines.get(key);
    if (line) await Promise.allSettled([line.holder, ...line.sharers]);
  }

  #tidy(key: string, line: Line): void {
    if (!line.holder && line.sharers.size === 0 && this.#lines.get(key) === line) this.#lines.delete(key);
  }
}
