// Reads a tool's command line. A mistake ends the process with its cause and the usage.
import { parseArgs } from 'node:util';

export class Arguments<Name extends string> {
  private readonly values: Record<string, unknown>;

  /** Every option takes a value. The first may also be given without its name. */
  constructor(
    names: readonly [Name, ...Name[]],
    private readonly usage: string,
  ) {
    const options = Object.fromEntries(names.map((name) => [name, { type: 'string' } as const]));
    try {
      const { values, positionals } = parseArgs({ options, allowPositionals: true });
      if (positionals.length > 1) throw new Error(`Unexpected argument '${positionals.slice(1).join(' ')}'`);
      this.values = { [names[0]]: positionals[0], ...values };
    } catch (error) {
      this.refuse(error instanceof Error ? error.message : String(error));
    }
  }

  text(name: Name): string | undefined {
    const value = this.values[name];
    return typeof value === 'string' ? value : undefined;
  }

  count(name: Name, fallback: number, least = 1): number {
    const text = this.text(name) ?? String(fallback);
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    return this.refuse(`${name} must be a whole number of at least ${least}, not '${text}'`);
  }

  refuse(cause: string): never {
    console.error(`${cause}.\n\n${this.usage}`);
    process.exit(2);
  }
}
