import { EventEmitter, once } from 'node:events';
import { createServer, type Server as HttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationFlags } from 'discord.js';
import type { z } from 'zod';
import { applicationRoutes, type Emoji } from './application-routes.js';
import { Cdn } from './cdn.js';
import { channelRoutes } from './channel-routes.js';
import { Exchange, type Action } from './exchange.js';
import { Gateway, LOGIN_INTERVAL_MS } from './gateway.js';
import { APPLICATION_ID } from './ids.js';
import { newMemory, type Memory } from './memory.js';
import { Messages, type MessageEvents } from './messages.js';
import { Places } from './places.js';
import { parseBody, trustBody } from './refusal.js';
import { Rest, type Intercept, type Request } from './rest.js';
import type { RegisteredCommand } from './schemas/commands.js';
import type { Install, Server } from './server.js';
import { tokenRoutes } from './token-routes.js';

const HOST = '127.0.0.1';
const DEFAULT_SERVER = 'Sandbox';
const RECENT_VIOLATIONS = 1000;
/** 20 Mbit/s. */
const UPLOAD_BYTES_PER_MS = 2500;
export const UPLOAD_LIMIT = 20 * 2 ** 20;

/** Discord's REST API, gateway and CDN on one loopback port. It refuses what Discord is documented to refuse. */
export class LoopbackDiscord extends EventEmitter<MessageEvents> {
  /** The one bot token that it accepts. */
  token = [Buffer.from(APPLICATION_ID).toString('base64url'), 'sandbox', 'good-on-loopback-and-nowhere-else'].join('.');
  /** Turning this off skips the limits on messages and forms, which leaves a benchmark's time to the bot. */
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
  /** The application's settings in the developer portal. */
  readonly application: Record<string, unknown> & { flags: number; integration_types_config: Record<number, object> } =
    {
      flags: 0,
      bot_public: true,
      bot_require_code_grant: false,
      interactions_endpoint_url: null,
      integration_types_config: { 0: {} },
    };

  /** Every refusal, each starting with its code. An intercepted request is none. */
  readonly violations: string[] = [];
  readonly requests: Request[] = [];
  requestCount = 0;
  commands: RegisteredCommand[] = [];
  readonly emojis: Emoji[] = [];

  readonly gateway: Gateway;
  readonly places: Places;
  readonly cdn: Cdn;
  readonly messages: Messages;
  /** By token. */
  readonly exchanges: Memory<Exchange>;
  /** Those that a player is still waiting on. */
  readonly unanswered = new Set<Exchange>();
  private readonly rest: Rest;
  private skipped = 0;

  /** Without history it logs no request and forgets all but the latest messages, tokens and files. */
  static async start({ keepHistory = true, loginIntervalMs = LOGIN_INTERVAL_MS } = {}): Promise<LoopbackDiscord> {
    const http = createServer({ keepAliveTimeout: 0 });
    await once(http.listen({ host: HOST, port: 0, backlog: 4096 }), 'listening');
    const address = http.address();
    if (address === null || typeof address === 'string') throw new Error('The loopback Discord was given no port.');
    const discord = new LoopbackDiscord(http, `http://${HOST}:${address.port}`, keepHistory);
    discord.gateway.loginIntervalMs = loginIntervalMs;
    return discord;
  }

  private constructor(
    private readonly http: HttpServer,
    readonly origin: string,
    private readonly keepHistory: boolean,
  ) {
    super();
    this.gateway = new Gateway(http, this);
    this.places = new Places(this.gateway);
    this.cdn = new Cdn(origin, newMemory(keepHistory));
    this.messages = new Messages(newMemory(keepHistory), this.cdn, this, () => this.time());
    this.on('messageCreate', (message) => this.gateway.announce(message));
    this.exchanges = newMemory(keepHistory);
    this.rest = new Rest([...tokenRoutes(this), ...channelRoutes(this), ...applicationRoutes(this)], this);
    http.on('request', (incoming, outgoing) => void this.rest.serve(incoming, outgoing));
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

  /** Ticks User Install in the portal. */
  allowUserInstall(): void {
    this.application.integration_types_config[1] = {};
  }

  /** Ticks Message Content Intent in the portal, as a bot in under 100 servers may. */
  allowMessageContent(): void {
    this.application.flags |= ApplicationFlags.GatewayMessageContentLimited;
  }

  /** In milliseconds, from no particular moment. */
  now(): number {
    return performance.now() + this.skipped;
  }

  /** The date here, which is ahead of `Date.now()` by all that was skipped. Ids keep the machine's time. */
  time(): number {
    return Date.now() + this.skipped;
  }

  get skippedMs(): number {
    return this.skipped;
  }

  /** Ages every message, interaction and nonce so far, as if this much time had passed. */
  skipTime(ms: number): void {
    this.skipped += ms;
  }

  /** Resolves once no request has been under way for `idleMs`. */
  async quiet(idleMs = 75): Promise<void> {
    do await sleep(idleMs);
    while (this.rest.inFlight > 0 || performance.now() - this.rest.lastAnsweredAt < idleMs);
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
}
