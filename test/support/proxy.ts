import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export interface DatabaseProxy {
  /** The same database, reached through the proxy. */
  url: string;
  /** Like a server that has stopped: drops every connection, old and new. */
  cut(): void;
  /** Like a broken network: connections stay open, and whatever is sent is lost. */
  hang(): void;
  restore(): void;
  close(): Promise<void>;
}

/** Stands on loopback in front of a PostgreSQL server, so that a test can take the server away without stopping it. */
export async function startProxy(databaseUrl: string): Promise<DatabaseProxy> {
  const url = new URL(databaseUrl);
  const upstream = { host: url.hostname, port: Number(url.port || 5432), noDelay: true };
  const sockets = new Set<Socket>();
  let state: 'open' | 'cut' | 'hung' = 'open';

  const forward = (from: Socket, to: Socket) => {
    sockets.add(from);
    from.on('data', (data) => state === 'open' && to.write(data));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      to.end();
    });
  };
  const server = createServer({ noDelay: true }, (client) => {
    if (state === 'cut') return void client.destroy();
    const database = connect(upstream);
    forward(client, database);
    forward(database, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  const cut = () => {
    state = 'cut';
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: url.href,
    cut,
    hang: () => void (state = 'hung'),
    restore: () => void (state = 'open'),
    async close() {
      cut();
      await once(server.close(), 'close');
    },
  };
}
