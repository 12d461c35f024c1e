import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { download, isAttachmentUrl } from '../../src/discord/download.js';

async function serve(answer) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const file = { name: 'in1.dat', url: `${origin}/attachments/in1.dat`, size: 1 };
  return { file, requests, options: { apiUrl: `${origin}/api`, maxBytes: 100 } };
}

test.each([
  ['https://cdn.discordapp.com/ephemeral-attachments/1/2/a.dat?ex=1', true],
  ['https://media.discordapp.net/attachments/1/2/a.dat', true],
  ['http://127.0.0.1:4000/attachments/a.dat', true],
  ['http://127.0.0.1:4001/attachments/a.dat', false],
  ['http://cdn.discordapp.com/a.dat', false],
  ['https://cdn.discordapp.com:8443/a.dat', false],
  ['https://cdn.discordapp.com.example.com/a.dat', false],
  ['https://cdn.discordapp.com@example.com/a.dat', false],
  ['blob:https://cdn.discordapp.com/a', false],
  ['file:///a.dat', false],
  ['a.dat', false],
])('%s is an attachment: %s', (url, expected) => {
  expect(isAttachmentUrl(url, 'http://127.0.0.1:4000/api')).toBe(expected);
});

test('takes a file of exactly the limit', async () => {
  const { file, options } = await serve((response) => response.end('1'.repeat(100)));
  expect(await download(file, options)).toEqual({ bytes: Buffer.from('1'.repeat(100)) });
});

test('asks for nothing that is declared too large, or is on another host', async () => {
  const { file, options, requests } = await serve((response) => response.end('1'));
  expect(await download({ ...file, size: 101 }, options)).toEqual({ problem: 'too-large' });
  expect(await download(file, { ...options, apiUrl: undefined })).toEqual({ problem: 'foreign-host' });
  expect(requests).toEqual([]);
});

test('follows no redirect', async () => {
  const { file, options, requests } = await serve((response) => response.writeHead(302, { location: '/b' }).end());
  expect(await download(file, options)).toEqual({ problem: 'failed' });
  expect(requests).toHaveLength(1);
});

test.each([
  ['a body without end', 'too-large', (response) => response.write('1'.repeat(101))],
  [
    'a body that unpacks large',
    'too-large',
    (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync('1'.repeat(9000))),
  ],
  ['an expired link', 'failed', (response) => response.writeHead(404).end('1')],
  [
    'a body cut short',
    'failed',
    (response) => response.setHeader('content-length', 9).write('1', () => response.destroy()),
  ],
])('%s is %s', async (_, problem, answer) => {
  const { file, options } = await serve(answer);
  expect(await download(file, options)).toEqual({ problem });
});

test('gives up on a body that stalls', async () => {
  const { file, options } = await serve((response) => response.write('1'));
  expect(await download(file, { ...options, timeoutMs: 100 })).toEqual({ problem: 'timed-out' });
});
