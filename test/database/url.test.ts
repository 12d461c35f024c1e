import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseDatabaseUrl } from '../../src/store/database/url.js';

test.each([
  ['file:bot.db', 'bot.db'],
  ['file:./my data/bot.db', 'my data/bot.db'],
  ['file://./bot.db', 'bot.db'],
  ['file:100%20 #1.db', '100%20 #1.db'],
  ['file:C:\\Bots\\bot.db', 'C:\\Bots\\bot.db'],
  ['file:bot.db?connection_limit=1&socket_timeout=5', 'bot.db'],
  [pathToFileURL('my data/bot.db').href, 'my data/bot.db'],
])('%s is the file %s', (url, path) => {
  expect(parseDatabaseUrl(url)).toEqual({ provider: 'sqlite', path: resolve(path) });
});

test.each([
  ['postgresql://bot:hunter2@localhost:5433/games', 'postgresql://bot@localhost:5433/games'],
  ['postgres://bot:hun@ter2@localhost/games', 'postgresql://bot@localhost/games'],
  ['postgresql://localhost/games?user=bot@home&password=hunter2', 'postgresql://localhost/games'],
  ['postgresql://bot:hunter2@/games?host=/sockets', 'postgresql://bot@localhost/games'],
])('%s is shown without its password', (url, location) => {
  expect(parseDatabaseUrl(url)).toMatchObject({ provider: 'postgresql', url, location });
});

test.each([
  ['', /must look like/],
  ['bot.db', /must look like/],
  ['mysql://bot:hunter2@localhost/games', /must look like/],
  ['file:', /must name a file/],
  ['file::memory:', /must name a file/],
  ['file:///100%.db', /not a valid file URL/],
  ['postgresql://bot:a/hunter2@localhost/games', /percent-encode/],
  ['postgresql://bot:12/hunter2@localhost/games', /percent-encode/],
  ['postgresql://bot:12#hunter2@localhost/games', /percent-encode/],
  ['postgresql://bot:12?hunter2@localhost/games', /percent-encode/],
])('"%s" is refused without being repeated', (url, reason) => {
  expect(() => parseDatabaseUrl(url)).toThrow(reason);
  expect(() => parseDatabaseUrl(url)).not.toThrow(/hunter2/);
});
