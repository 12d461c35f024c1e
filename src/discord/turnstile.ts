const PER_TURN = 16;

/** A crowd's taps arrive in one read of the socket. This lets a few into each turn of the event loop, in order. */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];
  #passed = 0;

  pass(): Promise<void> {
    if (this.#passed === PER_TURN) return new Promise((resolve) => this.#waiting.push(resolve));
    if (this.#passed++ === 0) setImmediate(() => this.#turn());
    return Promise.resolve();
  }

  #turn(): void {
    const next = this.#waiting.splice(0, PER_TURN);
    this.#passed = next.length;
    if (next.length > 0) setImmediate(() => this.#turn());
    for (const letIn of next) letIn();
  }
}
