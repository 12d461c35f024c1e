import { EventEmitter, once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFlags } from 'discord.js';
import type { z } from 'zod';
import { type Clock, systemClock } from '../../clock.js';
import { SkippingClock } from '../skipping-clock.js';
import { applicationRoutes, type Emoji, ENTRY_POINT } from './application-routes.js';
import { Cdn } from './cdn.js';
import { channelRoutes } from './channel-routes.js';
import { Exchange, type Action } from './exchange.js';
import { Gateway, LOGIN_INTERVAL_MS } from './gateway.js';
import { APPLICATION_ID } from './ids.js';
import { newMemory, type Memory } from './memory.js';
import { Messages, type MessageEvents } from './messages.js';
import { Places } from './places.js';
import { RateLimits } from './rate-limits.js';
import { parseBody, trustBody } from './refusal.js';
import { Rest, type Intercept, type Request } from './rest.js';
import { roleRoutes } from './role-routes.js';
import type { RegisteredCommand } from './schemas/commands.js';
import type { Install, Server } from './server.js';
import { tokenRoutes } from './token-routes.js';

const HOST = '127.0.0.1';
const DEFAULT_SERVER = 'Sandbox';
const RECENT_VIOLATIONS = 1000;
/** 20 Mbit/s. */
const UPLOAD_BYTES_PER_MS = 2500;
export const UPLOAD_LIMIT = 20 * 2 ** 20;

export interface Busy {
  /** All that it is doing now. */
  workInHand(): Promise<unknown>[];
}

/** Discord's REST API, gateway and CDN on one loopback port. It refuses what Discord is documented to refuse. */
export class LoopbackDiscord extends EventEmitter<MessageEvents> {
  /** The one bot token that it accepts. */
  token = [Buffer.from(APPLICATION_ID).toString('base64url'), 'sandbox', 'good-on-loopback-and-nowhere-else'].join('.');
  /** Turning this off skips the limits on messages, forms and requests a second, which leaves a benchmark's time to the bot. */
  validate = true;
  /** The round trip of a REST request. It takes effect halfway. */
  latencyMs: number | ((request: Request) => number) = 0;
  /** How long a request's files are on their way, before it takes effect. */
  uploadMs = (bytes: number): number => bytes / UPLOAD_BYTES_PER_MS;
  /** In bytes, for each file. */
  uploadLimit = UPLOAD_LIMIT;
  /** Discord's documents settle neither of these two, so a bot should work both ways. */
  repliesNeedAttachFiles = false;
  followUpOutlivesPlaceholder = true;
  intercept: Intercept | undefined;
  /** The bot, while one runs in this process and so can be asked whether it is idle. */
  bot: Busy | undefined;
  /** The application's settings in the developer portal. */
  readonly application: Record<string, unknown> & { flags: number; integration_types_config: Record<number, object> } =
    {
      flags: 0,
      bot_public: true,
      bot_require_code_grant: false,
      interactions_endpoint_url: null,
      integration_types_config: { 0: {} },
    };

  /** Every refusal, each starting with its code. An intercepted request is none, nor is a 429. */
  readonly violations: string[] = [];
  readonly requests: Request[] = [];
  requestCount = 0;
  commands: RegisteredCommand[] = [];
  readonly emojis: Emoji[] = [];

  readonly gateway: Gateway;
  readonly places: Places;
  readonly cdn: Cdn;
  readonly rateLimits: RateLimits;
  /** A bot that is given this clock moves through time with the loopback. */
  readonly clock: SkippingClock;
  readonly messages: Messages;
  /** By token. */
  readonly exchanges: Memory<Exchange>;
  /** Those that a player is still waiting on. */
  readonly unanswered = new Set<Exchange>();
  private readonly rest: Rest;
  private idling: Promise<void> | undefined;

  /** Without history it logs no request and forgets all but the latest messages, tokens and files. */
  static async start({
    keepHistory = true,
    loginIntervalMs = LOGIN_INTERVAL_MS,
    clock = systemClock,
  } = {}): Promise<LoopbackDiscord> {
    const http = createServer({ keepAliveTimeout: 0 });
    await once(http.listen({ host: HOST, port: 0, backlog: 4096 }), 'listening');
    const address = http.address();
    if (address === null || typeof address === 'string') throw new Error('The loopback Discord was given no port.');
    const discord = new LoopbackDiscord(http, `http://${HOST}:${address.port}`, clock, keepHistory);
    discord.gateway.loginIntervalMs = loginIntervalMs;
    return discord;
  }

  private constructor(
    private readonly http: HttpServer,
    readonly origin: string,
    clock: Clock,
    private readonly keepHistory: boolean,
  ) {
    super();
    this.clock = new SkippingClock(clock);
    this.rateLimits = new RateLimits(this.clock.steady, clock === systemClock);
    this.gateway = new Gateway(http, this);
    this.places = new Places(this.gateway);
    this.cdn = new Cdn(origin, newMemory(keepHistory));
    this.messages = new Messages(newMemory(keepHistory), this.cdn, this, () => this.time());
    this.on('messageCreate', (message) => this.gateway.announce(message));
    this.exchanges = newMemory(keepHistory);
    const routes = [tokenRoutes, channelRoutes, roleRoutes, applicationRoutes].flatMap((routesOf) => routesOf(this));
    this.rest = new Rest(routes, this);
    http.on('request', (incoming, outgoing) => this.rest.receive(incoming, outgoing));
    this.server();
  }

  get apiUrl(): string {
    return `${this.origin}/api`;
  }

  /** The settings that aim a bot here. */
  get env(): { DISCORD_TOKEN: string; DISCORD_API_URL: string } {
    return { DISCORD_TOKEN: this.token, DISCORD_API_URL: this.apiUrl };
  }

  get servers(): Iterable<Server> {
    return this.places.servers.values();
  }

  /** The server of this name. The bot joins it when it is first named, unless `install` says otherwise. */
  server(name = DEFAULT_SERVER, install?: Install): Server {
    return this.places.server(name, install);
  }

  /** Adds the bot to a server at this moment, with #general as the system channel. Any other has had it for years. */
  invite(name: string): Server {
    const server = this.server(name, 'account');
    server.systemChannel = this.places.channel(server, 'general');
    server.joinedAt = new Date(this.time()).toISOString();
    server.join();
    return server;
  }

  /** Ticks User Install in the portal. */
  allowUserInstall(): void {
    this.application.integration_types_config[1] = {};
  }

  /** Switches Activities on in the portal, which adds a command of Discord's own making. */
  allowActivities(): void {
    this.commands.push(ENTRY_POINT);
  }

  /** Ticks Message Content Intent in the portal, as a bot with under 10,000 users may. */
  allowMessageContent(): void {
    this.application.flags |= ApplicationFlags.GatewayMessageContentLimited;
  }

  /** In milliseconds, from no particular moment. */
  now(): number {
    return this.clock.steady();
  }

  /** The date here. Ids keep the machine's time. */
  time(): number {
    return this.clock.now();
  }

  get skippedMs(): number {
    return this.clock.skippedMs;
  }

  /** Ages every message, interaction and nonce at one stroke. With a bot running, use `pass`. */
  skipTime(ms: number): void {
    this.clock.skip(ms);
  }

  /** Moves time on, and lets the bot finish each thing that falls due at its own time. */
  pass(ms: number): Promise<void> {
    return this.clock.pass(ms, () => this.idle());
  }

  /** Resolves once the bot has read every event, and has no work, request or alarm that is due. */
  idle(): Promise<void> {
    return (this.idling ??= this.finishWork());
  }

  /** Resolves once no request has been under way for `idleMs`. It stands in for `idle` with a bot in another process. */
  async quiet(idleMs = 75): Promise<void> {
    do await sleep(idleMs);
    while (this.rest.inFlight.size > 0 || performance.now() - this.rest.lastAnsweredAt < idleMs);
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.http.close(resolve));
    this.gateway.drop();
    this.http.closeAllConnections();
    await closed;
  }

  openExchange(action: Action): Exchange {
    const exchange = new Exchange(action, this.messages, () => this.now());
    this.exchanges.set(exchange.token, exchange);
    return exchange;
  }

  read<Body>(schema: z.ZodType<Body>, body: unknown): Body {
    return (this.validate ? parseBody : trustBody)(schema, body);
  }

  recordRequest(request: Request): void {
    this.requestCount++;
    if (this.keepHistory) this.requests.push(request);
  }

  recordViolation(violation: string): void {
    this.violations.push(violation);
    if (!this.keepHistory && this.violations.length > RECENT_VIOLATIONS) this.violations.shift();
  }

  /** Work begets work, so all are asked again until none has any at the same moment. */
  private async finishWork(): Promise<void> {
    let work: Promise<unknown>[] = [];
    do {
      await Promise.allSettled(work);
      this.clock.ringDue();
      work = [...this.rest.inFlight, ...this.gateway.workInHand(), ...(this.bot?.workInHand() ?? [])];
    } while (work.length > 0);
    this.idling = undefined;
  }
}
