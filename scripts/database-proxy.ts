import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';

export interface DatabaseProxy {
  /** The same database, reached through the proxy. */
  url: string;
  /** The time that a request and its answer spend on the way. */
  roundTripMs: number;
  /** How often a client has begun a request. */
  requests: number;
  /** Like a server that has stopped: drops every connection, old and new. */
  cut(): void;
  /** Like a broken network: connections stay open, and whatever is sent is lost. */
  hang(): void;
  restore(): void;
  close(): Promise<void>;
}

/** Stands on loopback in front of a PostgreSQL server, which can then be made distant or taken away without being stopped. */
export async function startProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const url = new URL(databaseUrl);
  const upstream = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const sockets = new Set<Socket>();
  let state: 'open' | 'cut' | 'hung' = 'open';

  const forward = (from: Socket, to: Socket) => {
    sockets.add(from);
    from.on('data', (data) => {
      if (state !== 'open') return;
      if (proxy.roundTripMs > 0) setTimeout(() => to.write(data), proxy.roundTripMs / 2);
      else to.write(data);
    });
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
  };
  const server = createServer({ noDelay: true }, (client) => {
    if (state === 'cut') {
      client.destroy();
      return;
    }
    const database = connect(upstream);
    forward(client, database);
    forward(database, client);
    // A long request comes in several pieces.
    let isAnswered = true;
    database.on('data', () => (isAnswered = true));
    client.on('data', () => {
      proxy.requests += Number(isAnswered);
      isAnswered = false;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = server.address();
  if (address === null || typeof address === 'string') throw new Error('The proxy was given no port.');
  url.host = `127.0.0.1:${address.port}`;

  const cut = () => {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  };
  const proxy: DatabaseProxy = {
    url: url.href,
    roundTripMs: 0,
    requests: 0,
    cut,
    hang: () => (state = 'hung'),
    restore: () => (state = 'open'),
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
  return proxy;
}
