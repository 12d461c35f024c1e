// Starts and stops a bot as a real process, for the benchmarks and the soak.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { packageRoot } from '../src/paths.js';
import type { LoopbackDiscord } from '../src/sandbox/index.js';

export const BUILT_BOT = join(packageRoot, 'dist', 'src', 'main.js');

const START_PATIENCE_MS = 60_000;
const KEPT_LINES = 20;

export interface Launch {
  /** The file that Node runs. */
  readonly script?: string;
  readonly nodeOptions?: readonly string[];
  /** Settings besides the token and Discord's address. Nothing is inherited, so no real token or store is in reach. */
  readonly env?: Readonly<Record<string, string>>;
  /** Matches the line that the bot prints once it is ready. */
  readonly ready?: RegExp;
  /** Hears every line of both output streams. */
  readonly onLine?: (line: string) => void;
}

const alive = new Set<ChildProcess>();
process.on('exit', () => alive.forEach((child) => child.kill('SIGKILL')));

export class BotProcess {
  readonly child: ChildProcess;
  /** The exit code, or null if a signal ended it. */
  readonly ended: Promise<number | null>;
  /** From the spawn to the ready line. */
  startMs = NaN;
  private readonly lastLines: string[] = [];
  private readonly readyLine: Promise<void>;

  /** Resolves once the bot is ready. If it never is, it is killed, and the error holds its last output. */
  static async start(discord: Pick<LoopbackDiscord, 'env'>, launch: Launch = {}): Promise<BotProcess> {
    const bot = new BotProcess(discord, launch);
    const timer = setTimeout(() => bot.child.kill('SIGKILL'), START_PATIENCE_MS);
    await Promise.race([bot.readyLine, bot.ended]).finally(() => clearTimeout(timer));
    if (Number.isNaN(bot.startMs)) throw new Error(`The bot never became ready. Its last output:\n${bot.lastOutput}`);
    return bot;
  }

  private constructor(discord: Pick<LoopbackDiscord, 'env'>, launch: Launch) {
    const { script = BUILT_BOT, nodeOptions = [], env, ready = /Invite the bot/, onLine } = launch;
    // An empty folder has no .env, and takes the default store if the caller names none.
    const home = mkdtempSync(join(tmpdir(), 'hangman-bot-'));
    const { PATH, SystemRoot } = process.env;
    const spawnedAt = performance.now();
    const child = spawn(process.execPath, [...nodeOptions, resolve(script)], {
      cwd: home,
      env: { PATH, SystemRoot, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, ...env, ...discord.env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    alive.add(child);
    this.child = child;
    this.ended = once(child, 'close').then(() => {
      alive.delete(child);
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
      return child.exitCode;
    });
    this.readyLine = new Promise((becomeReady) => {
      const hear = (line: string): void => {
        if (this.lastLines.push(line) > KEPT_LINES) this.lastLines.shift();
        onLine?.(line);
        if (!Number.isNaN(this.startMs) || !ready.test(line)) return;
        this.startMs = performance.now() - spawnedAt;
        becomeReady();
      };
      for (const input of [child.stdout, child.stderr]) createInterface({ input }).on('line', hear);
    });
  }

  get lastOutput(): string {
    return this.lastLines.join('\n');
  }

  /** SIGTERM lets it finish the work in hand, and SIGKILL is `kill -9`. */
  stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<number | null> {
    this.child.kill(signal);
    return this.ended;
  }
}
