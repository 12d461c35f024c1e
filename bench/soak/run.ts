import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { type Random, sample, seeded } from '../../src/rules/random.js';
import { LoopbackDiscord, Player } from '../../src/sandbox/index.js';
import { loadAnswers } from '../../src/words/load.js';
import { audit } from './audit.js';
import { Fleet, type Setup } from './fleet.js';
import { Guesser } from './guesser.js';
import { Hands } from './hands.js';
import { Ledger } from './ledger.js';
import { Prober } from './stuck.js';
import { dealStarts, type Room, Table } from './table.js';
import { Tally } from './tally.js';
import { badWeather } from './weather.js';

const SERVERS = 8;
/** Few enough that one person's totals change in several channels at once. */
const MEMBERS = Array.from({ length: 12 }, (_, n) => `Member${n}`);
const CHANNELS_AT_ONCE = { least: 4, most: 32 };
const SLOW_TURN_MS = 2500;
const REPEATED_SHARE = 0.05;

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
  readonly ledger: Ledger;
}

export async function soak(plan: Plan): Promise<Outcome> {
  const { entries } = await loadAnswers(undefined);
  const discord = await LoopbackDiscord.start({ keepHistory: false });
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
  private readonly ledger: Ledger;
  private readonly room: Room;
  private readonly tables: Table[];

  constructor(
    private readonly plan: Plan,
    private readonly discord: LoopbackDiscord,
    words: readonly string[],
  ) {
    const { tally } = this;
    const random = seeded(plan.seed);
    this.ledger = new Ledger(discord, tally);
    const hands = new Hands(discord, this.ledger, tally);
    const fleet = new Fleet(discord, plan, tally);
    this.room = { hands, fleet, tally, random, guesser: new Guesser(words, random), nextStart: dealStarts(random) };
    this.tables = Array.from({ length: plan.channels }, (_, n) => this.seat(n, random));
  }

  async run(): Promise<Outcome> {
    const { ledger, room } = this;
    const { crashes, errors } = room.fleet;
    try {
      await room.fleet.start();
      await this.storm();
      const { acknowledged, sent } = ledger;
      const reached = { acknowledged, sent: sent.length, tally: this.tally.copy(), shortfalls: this.shortfalls() };
      await this.inspect();
      const stuck = await this.findStuck();
      await this.inspect();
      return { ...reached, lost: [...this.lost], doubled: [...this.doubled], stuck, crashes, errors, ledger };
    } finally {
      this.over.abort();
      await room.fleet.stop();
    }
  }

  private seat(n: number, random: Random): Table {
    const seat = { server: `Server ${n % SERVERS}`, channel: `channel-${n}`, patienceMs: 3000 };
    const [host = '', ...guests] = sample(MEMBERS, 6, random);
    return new Table(
      new Player(this.discord, host, { ...seat, moderator: true }),
      guests.map((name) => new Player(this.discord, name, seat)),
      this.room,
    );
  }

  private shortfalls(): string[] {
    const { plan, ledger, tally } = this;
    return [
      ...(ledger.acknowledged < plan.guesses ? [`only ${ledger.acknowledged} guesses were acknowledged`] : []),
      ...(tally.of('kills') < plan.kills ? [`only ${tally.of('kills')} kills`] : []),
      ...tally.missing.map((what) => `none of: ${what}`),
    ];
  }

  /** Plays with the faults on until the plan is met, or its bounds are. */
  private async storm(): Promise<void> {
    const { plan, discord, room, ledger, over } = this;
    const deadline = Date.now() + 120_000 + plan.guesses * 100 + plan.kills * 15_000;
    const mostSent = 10_000 + plan.guesses * 5;
    const play = async (table: Table): Promise<void> => {
      while (!over.signal.aborted) {
        await this.limit(() => (over.signal.aborted ? undefined : this.pacedTurn(table)));
        const spent = Date.now() > deadline || ledger.sent.length > mostSent || room.fleet.crashes.length > 0;
        if (spent || this.shortfalls().length === 0) over.abort();
        else await sleep(room.random() * 50);
      }
    };
    discord.intercept = badWeather(discord, this.tally, seeded(plan.seed + 1));
    room.hands.deliversTwice = () => room.random() < REPEATED_SHARE;
    await Promise.all([this.disturb(), ...this.tables.map(play)]);
    discord.intercept = undefined;
    room.hands.deliversTwice = () => false;
    await discord.quiet();
  }

  /** On a busy machine fewer channels play at once, or every answer would miss Discord's three seconds. */
  private async pacedTurn(table: Table): Promise<void> {
    const started = performance.now();
    await table.takeTurn();
    const wanted = this.limit.concurrency + (performance.now() - started > SLOW_TURN_MS ? -4 : 1);
    this.limit.concurrency = Math.min(CHANNELS_AT_ONCE.most, Math.max(CHANNELS_AT_ONCE.least, wanted));
  }

  /** Spreads the kills evenly over the guesses, with a dropped gateway before each. */
  private async disturb(): Promise<void> {
    const { plan, ledger, room } = this;
    const { signal } = this.over;
    const reach = async (kill: number): Promise<boolean> => {
      while (ledger.acknowledged < (plan.guesses * kill) / (plan.kills + 0.5) && !signal.aborted) await sleep(10);
      return !signal.aborted;
    };
    for (let kill = 1; kill <= plan.kills; kill++) {
      if (await reach(kill - 0.5)) await room.fleet.dropGateway();
      if (!(await reach(kill))) return;
      await room.fleet.killInFlight(kill % plan.processes, () => this.inspect(), signal);
      plan.onProgress?.(this.tally.of('kills'), ledger.acknowledged);
    }
  }

  /** Also runs after each kill, before a player can hide a lost move by making it again. */
  private async inspect(): Promise<void> {
    const { lost, doubled } = await audit(this.ledger, this.plan.databaseUrl);
    for (const finding of lost) this.lost.add(finding);
    for (const finding of doubled) this.doubled.add(finding);
  }

  private async findStuck(): Promise<string[]> {
    const prober = new Prober(this.room.hands, this.room.guesser);
    const hosts = this.tables.map(
      ({ host }) => new Player(this.discord, host.name, { ...host.seat, patienceMs: 20_000 }),
    );
    const soloists = new Map(hosts.map((host) => [`${host.seat.server ?? ''} ${host.name}`, host]));
    const reasons = await Promise.all([
      this.limit.map(hosts, (host) => prober.whyStuck(host, 'together')),
      this.limit.map(soloists.values(), (host) => prober.whyStuck(host, 'solo')),
    ]);
    return reasons.flat().filter((reason) => reason !== undefined);
  }
}
