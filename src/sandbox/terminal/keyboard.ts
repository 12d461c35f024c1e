import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { WriteStream } from 'node:tty';

type Input = Readable & { readonly isTTY?: boolean };
type Output = Writable & Partial<Pick<WriteStream, 'isTTY' | 'columns' | 'hasColors'>>;

const WIDEST = 80;

/** Lines in and out. Output never tramples a half-typed line, and piped lines are echoed as if typed. */
export class Keyboard {
  /** The lines that Tab may complete to. */
  completions: () => string[] = () => [];
  private readonly interactive: boolean;
  private readonly readline: Interface;
  private readonly lines: AsyncIterator<string, unknown>;
  private prompting = false;
  private inputEnded = false;
  private closed = false;

  constructor(
    input: Input,
    private readonly output: Output,
  ) {
    this.interactive = Boolean(input.isTTY && output.isTTY);
    const completer = (typed: string) => [this.completions().filter((line) => line.startsWith(typed)), typed];
    this.readline = createInterface({ input, crlfDelay: Infinity, ...(this.interactive && { output, completer }) });
    this.readline.on('SIGINT', () => this.close());
    this.readline.on('close', () => (this.inputEnded = true));
    this.lines = this.readline[Symbol.asyncIterator]();
  }

  get width(): number {
    return Math.min(this.output.columns || WIDEST, WIDEST);
  }

  get hasColor(): boolean {
    return this.output.hasColors?.() ?? false;
  }

  /** The next line, or undefined when there will be no more. */
  async ask(prompt: string): Promise<string | undefined> {
    this.prompting = this.interactive && !this.inputEnded;
    if (this.prompting) {
      this.readline.setPrompt(prompt);
      this.readline.prompt(true);
    }
    const next = await this.lines.next();
    const line = next.done || this.closed ? undefined : next.value.replace(/^\ufeff/, '');
    if (this.prompting && line === undefined) this.output.write('\n');
    this.prompting = false;
    if (!this.interactive && line !== undefined) this.output.write(`${prompt}${line}\n`);
    return line;
  }

  /** Prints a paragraph, and a blank line after it. */
  print(lines: readonly string[]): void {
    const redrawPrompt = this.prompting && !this.inputEnded;
    if (redrawPrompt) {
      cursorTo(this.output, 0);
      clearLine(this.output, 0);
    }
    this.output.write(`${lines.map((line) => line.trimEnd()).join('\n')}\n\n`);
    if (redrawPrompt) this.readline.prompt(true);
  }

  /** Drops any lines that are still waiting. */
  close(): void {
    this.closed = true;
    this.readline.close();
  }
}
