import { setTimeout as sleep } from 'node:timers/promises';
import { shardOf } from '../../src/sandbox/discord/ids.js';
import type { LoopbackDiscord, Message } from '../../src/sandbox/index.js';
import { BotProcess } from '../bot-process.js';
import type { Tally } from './report.js';

const RECONNECT_PATIENCE_MS = 30_000;
const ERROR_LINE = /^\{"level":[56]0/;

export interface Setup {
  readonly databaseUrl: string;
  readonly processes: number;
  /** The executable, if not the one in dist/. */
  readonly script?: string;
}

/** The bot's processes, one to a shard, and the ways to disturb them. */
export class Shards {
  /** What the processes logged as errors. */
  readonly errors: string[] = [];
  /** The last output of each process that ended unasked. */
  readonly crashes: string[] = [];
  private readonly bots = new Map<number, BotProcess>();
  private readonly restarts = new Map<number, Promise<void>>();

  constructor(
    private readonly discord: LoopbackDiscord,
    private readonly setup: Setup,
    private readonly tally: Tally,
  ) {}

  async start(): Promise<void> {
    await Promise.all(Array.from({ length: this.setup.processes }, (_, shard) => this.launch(shard)));
  }

  async stop(): Promise<void> {
    await Promise.allSettled(this.restarts.values());
    await Promise.all([...this.bots.values()].map((bot) => bot.stop('SIGKILL')));
  }

  /** The server's process, once it is up. */
  async running(serverId: string | undefined): Promise<BotProcess | undefined> {
    const shard = this.shardOf(serverId);
    await this.restarts.get(shard);
    return this.bots.get(shard);
  }

  /**
   * Kills a process in the instant that one of its boards changes while it owes other answers: the worst moment for a
   * bot that tells before it stores. Its players wait for a new process, and then for `inspect`.
   */
  killInFlight(shard: number, inspect: () => Promise<void>, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const killIfOwing = ({ channel }: Message): void => {
        const bot = this.bots.get(shard);
        if (!bot || this.shardOf(channel.server?.id) !== shard) return;
        const owed = [...this.discord.unanswered].filter(
          ({ action, callback }) => !callback && this.shardOf(action.channel.server?.id) === shard,
        );
        if (owed.length < 2) return;
        const restart = bot.stop('SIGKILL').then(async () => {
          await this.launch(shard);
          this.tally.add('kills');
          this.tally.add('cut off by a kill', owed.filter(({ callback }) => !callback).length);
          await inspect();
        });
        this.restarts.set(shard, restart);
        finish(restart);
      };
      const giveUp = (): void => finish();
      const finish = (restart?: Promise<void>): void => {
        this.discord.off('messageEdit', killIfOwing);
        signal.removeEventListener('abort', giveUp);
        resolve(restart);
      };
      this.discord.on('messageEdit', killIfOwing);
      signal.addEventListener('abort', giveUp);
    });
  }

  /** Play goes on meanwhile, and the gateway replays what a shard missed. */
  async dropGateway(): Promise<void> {
    const { gateway } = this.discord;
    gateway.drop();
    this.tally.add('dropped gateways');
    const until = Date.now() + RECONNECT_PATIENCE_MS;
    while (gateway.connectedShards.length < this.setup.processes && Date.now() < until) await sleep(20);
  }

  private shardOf(serverId: string | undefined): number {
    return shardOf(serverId, this.setup.processes);
  }

  private async launch(shard: number): Promise<void> {
    const { databaseUrl, processes, script } = this.setup;
    const shardSettings = { SHARD_COUNT: String(processes), SHARD_IDS: String(shard) };
    const bot = await BotProcess.start(this.discord, {
      script,
      env: { ...shardSettings, DATABASE_URL: databaseUrl, ACTIONS_PER_MINUTE: '0', LOG_LEVEL: 'error' },
      onLine: (line) => {
        if (ERROR_LINE.test(line)) this.errors.push(line);
      },
    });
    this.bots.set(shard, bot);
    void bot.ended.then(() => bot.child.killed || this.crashes.push(bot.lastOutput));
  }
}
