import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Random, sample, seeded } from '../../src/rules/random.js';
import { LoopbackDiscord, Player } from '../../src/sandbox/index.js';
import { loadAnswers } from '../../src/words/load.js';
import { Actions } from './actions.js';
import { audit } from './audit.js';
import { type Context, PlayedChannel, startOptions } from './channel.js';
import { Guesser } from './choices.js';
import { HostedChannel } from './hosted.js';
import { Tally } from './report.js';
import { restFaults } from './rest-faults.js';
import { SeatedChannel } from './seated.js';
import { type Setup, Shards } from './shards.js';
import { StuckCheck } from './stuck.js';
import { Transcript } from './transcript.js';

const SERVERS = 8;
/** Few enough that one person's totals change in several channels at once. */
const MEMBERS = Array.from({ length: 12 }, (_, n) => `Member${n}`);
const CHANNELS_AT_ONCE = { least: 4, most: 32 };
/** So many ordinary channels go with each that plays duels or tournaments, and with each that the bot hosts. */
const CHANNELS_PER_SEATED = 8;
const SLOW_TURN_MS = 2500;
const REPEATED_SHARE = 0.05;

interface TakesTurns {
  takeTurn(): Promise<void>;
}

export interface Plan extends Setup {
  /** How many guesses must be acknowledged. */
  readonly guesses: number;
  readonly channels: number;
  readonly kills: number;
  readonly seed: number;
  /** Called after each kill. */
  readonly onProgress?: (kills: number, acknowledged: number) => void;
}

export interface Outcome {
  readonly lost: string[];
  readonly doubled: string[];
  readonly stuck: string[];
  readonly crashes: string[];
  /** What the plan asked for and the run did not reach. */
  readonly shortfalls: string[];
  readonly errors: string[];
  /** While the faults were on. */
  readonly sent: number;
  readonly acknowledged: number;
  readonly tally: Tally;
  readonly transcript: Transcript;
}

export async function soak(plan: Plan): Promise<Outcome> {
  const { entries } = await loadAnswers(undefined, 'en');
  const discord = await LoopbackDiscord.start({ keepHistory: false, loginIntervalMs: 0 });
  // Each hosted channel listens for its own posts.
  discord.setMaxListeners(0);
  try {
    const words = entries.map(({ word }) => word);
    return await new Soak(plan, discord, words).run();
  } finally {
    await discord.close();
  }
}

class Soak {
  private readonly tally = new Tally();
  private readonly lost = new Set<string>();
  private readonly doubled = new Set<string>();
  private readonly limit = pLimit(CHANNELS_AT_ONCE.most);
  private readonly over = new AbortController();
  private readonly transcript: Transcript;
  private readonly context: Context;
  private readonly channels: PlayedChannel[];
  private readonly seated: SeatedChannel[];
  private readonly hosted: HostedChannel[];

  constructor(
    private readonly plan: Plan,
    private readonly discord: LoopbackDiscord,
    words: readonly string[],
  ) {
    const { tally } = this;
    const random = seeded(plan.seed);
    this.transcript = new Transcript(discord, tally);
    const actions = new Actions(discord, this.transcript, tally);
    const shards = new Shards(discord, plan, tally);
    this.context = {
      actions,
      shards,
      tally,
      random,
      guesser: new Guesser(words, random),
      nextStart: startOptions(random),
    };
    this.channels = Array.from({ length: plan.channels }, (_, n) => this.channelAt(n, random));
    const length = Math.max(2, Math.round(plan.channels / CHANNELS_PER_SEATED));
    this.seated = Array.from({ length }, (_, n) => this.seatedAt(n, random));
    this.hosted = Array.from({ length }, (_, n) => this.hostedAt(n, random));
  }

  async run(): Promise<Outcome> {
    const { transcript, context } = this;
    const { crashes, errors } = context.shards;
    try {
      await context.shards.start();
      await this.playWithFaults();
      const { acknowledged, sent } = transcript;
      const reached = { acknowledged, sent: sent.length, tally: this.tally.copy(), shortfalls: this.shortfalls() };
      await this.inspect();
      const stuck = await this.findStuck();
      await this.inspect();
      return { ...reached, lost: [...this.lost], doubled: [...this.doubled], stuck, crashes, errors, transcript };
    } finally {
      this.over.abort();
      await context.shards.stop();
    }
  }

  private channelAt(n: number, random: Random): PlayedChannel {
    const seat = { server: `Server ${n % SERVERS}`, channel: `channel-${n}`, patienceMs: 3000 };
    const [host = '', ...guests] = sample(MEMBERS, 6, random);
    return new PlayedChannel(
      new Player(this.discord, host, { ...seat, moderator: true }),
      guests.map((name) => new Player(this.discord, name, seat)),
      this.context,
    );
  }

  private seatedAt(n: number, random: Random): SeatedChannel {
    const seat = { server: `Server ${n % SERVERS}`, channel: `contests-${n}`, patienceMs: 3000 };
    const guests = sample(MEMBERS, 5, random).map((name) => new Player(this.discord, name, seat));
    return new SeatedChannel(
      n % 2 ? 'duel' : 'tournament',
      new Player(this.discord, `Host${n}`, seat),
      guests,
      this.context,
    );
  }

  /** Each has a server to itself, since a server has only so many events and channels with autoplay. */
  private hostedAt(n: number, random: Random): HostedChannel {
    const seat = { server: `Hosted ${n}`, channel: `hosted-${n}`, patienceMs: 3000 };
    const guests = sample(MEMBERS, 3, random).map((name) => new Player(this.discord, name, seat));
    return new HostedChannel(new Player(this.discord, 'Referee', { ...seat, moderator: true }), guests, this.context);
  }

  private shortfalls(): string[] {
    const { plan, transcript, tally } = this;
    return [
      ...(transcript.acknowledged < plan.guesses ? [`only ${transcript.acknowledged} guesses were acknowledged`] : []),
      ...(tally.of('kills') < plan.kills ? [`only ${tally.of('kills')} kills`] : []),
      ...tally.missing.map((what) => `none of: ${what}`),
    ];
  }

  /** Plays with the faults on until the plan is met, or the limit of time or guesses is reached. */
  private async playWithFaults(): Promise<void> {
    const { plan, discord, context, transcript, over } = this;
    const deadline = Date.now() + 300_000 + plan.guesses * 100 + plan.kills * 15_000;
    const mostSent = 30_000 + plan.guesses * 5;
    const play = async (channel: TakesTurns): Promise<void> => {
      while (!over.signal.aborted) {
        await this.limit(() => (over.signal.aborted ? undefined : this.pacedTurn(channel)));
        const spent = Date.now() > deadline || transcript.sent.length > mostSent || context.shards.crashes.length > 0;
        if (spent || this.shortfalls().length === 0) over.abort();
        else await sleep(context.random() * 50);
      }
    };
    discord.intercept = restFaults(discord, this.tally, seeded(plan.seed + 1));
    context.actions.deliversTwice = () => context.random() < REPEATED_SHARE;
    await Promise.all([this.killAndDisconnect(), ...[...this.channels, ...this.seated, ...this.hosted].map(play)]);
    discord.intercept = undefined;
    context.actions.deliversTwice = () => false;
    await discord.quiet();
  }

  /** On a busy machine fewer channels play at once, or every answer would miss Discord's three seconds. */
  private async pacedTurn(channel: TakesTurns): Promise<void> {
    const started = performance.now();
    await channel.takeTurn();
    const wanted = this.limit.concurrency + (performance.now() - started > SLOW_TURN_MS ? -4 : 1);
    this.limit.concurrency = Math.min(CHANNELS_AT_ONCE.most, Math.max(CHANNELS_AT_ONCE.least, wanted));
  }

  /** Spreads the kills evenly over the guesses, with a dropped gateway before each. */
  private async killAndDisconnect(): Promise<void> {
    const { plan, transcript, context } = this;
    const { signal } = this.over;
    const reach = async (kill: number): Promise<boolean> => {
      while (transcript.acknowledged < (plan.guesses * kill) / (plan.kills + 0.5) && !signal.aborted) await sleep(10);
      return !signal.aborted;
    };
    for (let kill = 1; kill <= plan.kills; kill++) {
      if (await reach(kill - 0.5)) await context.shards.dropGateway();
      if (!(await reach(kill))) return;
      await context.shards.killInFlight(kill % plan.processes, () => this.inspect(), signal);
      plan.onProgress?.(this.tally.of('kills'), transcript.acknowledged);
    }
  }

  /** Also runs after each kill, before a player can hide a lost move by making it again. */
  private async inspect(): Promise<void> {
    const { lost, doubled } = await audit(this.transcript, this.plan.databaseUrl);
    for (const finding of lost) this.lost.add(finding);
    for (const finding of [...doubled, ...this.hosted.flatMap((channel) => channel.doubled)]) this.doubled.add(finding);
  }

  private async findStuck(): Promise<string[]> {
    const check = new StuckCheck(this.context.actions, this.context.guesser);
    const hosts = this.channels.map(
      ({ host }) => new Player(this.discord, host.name, { ...host.seat, patienceMs: 20_000 }),
    );
    const soloists = new Map(hosts.map((host) => [`${host.seat.server ?? ''} ${host.name}`, host]));
    const reasons = await Promise.all([
      this.limit.map(hosts, (host) => check.whyStuck(host, 'together')),
      this.limit.map(soloists.values(), (host) => check.whyStuck(host, 'solo')),
    ]);
    reasons.push(await this.limit.map([...this.seated, ...this.hosted], (channel) => channel.whyStuck()));
    return reasons.flat().filter((reason) => reason !== undefined);
  }
}
