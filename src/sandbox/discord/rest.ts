import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Upload } from './cdn.js';
import type { RateLimits } from './rate-limits.js';
import { Refusal } from './refusal.js';

export type RouteName =
  | 'callback'
  | 'follow-up'
  | 'token-message'
  | 'channel-message'
  | 'roles'
  | 'member-role'
  | 'commands'
  | 'emojis'
  | 'identity'
  | 'gateway'
  | 'download';

export interface Request {
  readonly route: RouteName | undefined;
  readonly method: string;
  /** Decoded, and without `/api/v10`. */
  readonly path: string;
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

export interface Answer {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Bytes are sent as they are, and anything else as JSON. */
  readonly body?: unknown;
}

export interface Route {
  readonly name: RouteName;
  readonly method: string;
  readonly path: RegExp;
  /** Reached with an interaction's token or a signed address, and so without the bot's token. */
  readonly open?: boolean;
  /** `parts` are the groups of `path`. */
  readonly answer: (request: Request, ...parts: string[]) => Answer;
}

type Outcome = Answer | 'reset' | undefined;

/**
 * Sees each request first, and may hold it up. It returns an answer to give in Discord's place, 'reset' to cut the
 * connection, or nothing to let the request through. To lose an answer, call `apply` and then return a fault.
 */
export type Intercept = (request: Request, apply: () => Answer) => Outcome | Promise<Outcome>;

interface Host {
  readonly origin: string;
  readonly token: string;
  readonly validate: boolean;
  readonly latencyMs: number | ((request: Request) => number);
  readonly uploadMs: (bytes: number) => number;
  readonly uploadLimit: number;
  readonly intercept: Intercept | undefined;
  readonly rateLimits: RateLimits;
  recordRequest(request: Request): void;
  recordViolation(violation: string): void;
}

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

async function readBody(incoming: IncomingMessage): Promise<Pick<Request, 'body' | 'uploads'>> {
  const bytes = await buffer(incoming);
  if (bytes.length > MAX_REQUEST_BYTES) throw new Refusal('tooLarge');
  const type = incoming.headers['content-type'] ?? '';
  try {
    if (type.startsWith('multipart/')) return await readMultipart(bytes, type);
    return { body: bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined, uploads: [] };
  } catch {
    throw new Refusal('invalidBody', 'neither JSON nor a form');
  }
}

async function readMultipart(bytes: Buffer, type: string): Promise<Pick<Request, 'body' | 'uploads'>> {
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- discouraged for unbounded bodies, and this one is capped
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const json = form.get('payload_json');
  const files = [...form.values()].filter((part) => typeof part !== 'string');
  return {
    body: typeof json === 'string' ? JSON.parse(json) : {},
    uploads: await Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })),
    ),
  };
}

function send(outgoing: ServerResponse, { status, headers, body }: Answer): void {
  if (body === undefined || body instanceof Uint8Array) outgoing.writeHead(status, headers).end(body);
  else outgoing.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** The HTTP side: reads a request, lets it travel, finds its route and sends the answer. */
export class Rest {
  /** The requests that are not yet answered. */
  readonly inFlight = new Set<Promise<void>>();
  lastAnsweredAt = 0;

  constructor(
    private readonly routes: readonly Route[],
    private readonly host: Host,
  ) {}

  receive(incoming: IncomingMessage, outgoing: ServerResponse): void {
    const serving = this.serve(incoming, outgoing).finally(() => {
      this.inFlight.delete(serving);
      this.lastAnsweredAt = performance.now();
    });
    this.inFlight.add(serving);
  }

  private async serve(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    try {
      const outcome = await this.answer(incoming);
      if (outcome === 'reset') incoming.socket.resetAndDestroy();
      else send(outgoing, outcome);
    } catch (error) {
      // A bot that is killed halfway through a request has broken no rule.
      if (incoming.complete) send(outgoing, this.refuse(`${incoming.method ?? ''} ${incoming.url ?? ''}`, error));
    }
  }

  private async answer(incoming: IncomingMessage): Promise<Answer | 'reset'> {
    const { method = 'GET', url = '/', headers } = incoming;
    const { pathname, searchParams: query } = new URL(url, this.host.origin);
    const path = decodeURIComponent(pathname).replace(/^\/api\/v10/, '');
    const route = this.routes.find((one) => one.method === method && one.path.test(path));
    const request = { route: route?.name, method, path, query, ...(await readBody(incoming)) };
    this.host.recordRequest(request);
    const sizes = request.uploads.map(({ bytes }) => bytes.length);

    const apply = (): Answer => {
      try {
        if (!route) throw new Refusal('noRoute');
        if (!route.open && headers.authorization !== `Bot ${this.host.token}`) throw new Refusal('unauthorized');
        const limited = route.open || !this.host.validate ? undefined : this.host.rateLimits.checkRequest();
        if (limited) return limited;
        if (sizes.some((size) => size > this.host.uploadLimit)) throw new Refusal('fileTooLarge');
        return route.answer(request, ...(route.path.exec(path)?.slice(1) ?? []));
      } catch (error) {
        return this.refuse(`${method} ${path}`, error);
      }
    };

    const { latencyMs } = this.host;
    const oneWay = (typeof latencyMs === 'number' ? latencyMs : latencyMs(request)) / 2;
    if (oneWay > 0) await sleep(oneWay);
    if (sizes.length > 0) await sleep(this.host.uploadMs(sizes.reduce((sum, size) => sum + size)));
    const outcome = (await this.host.intercept?.(request, apply)) ?? apply();
    if (oneWay > 0) await sleep(oneWay);
    return outcome;
  }

  private refuse(what: string, error: unknown): Answer {
    const { status, code, message } =
      error instanceof Refusal ? error : { status: 500, code: 0, message: String(error) };
    this.host.recordViolation(`${code || status} ${what}: ${message}`);
    return { status, body: { code, message } };
  }
}
