import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { loadImage } from '@napi-rs/canvas';
import { REST } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { uploadPictures } from '../src/discord/emojis.js';
import { dataPath, filesIn } from '../src/paths.js';
import { drawing } from '../src/views/scene.js';
import { pictureName } from '../src/views/scene.js';
import { startWorld } from './support/world.js';

const PICTURES = dataPath('pictures');
const LIMITS = Array.from({ length: 12 }, (_, index) => index + 1);

/** Every open scene of a round in order, then its two endings. */
const scenesOf = (gentle, limit) => [
  ...Array.from({ length: limit }, (_, strikes) => ({ gentle, limit, strikes, outcome: 'open' })),
  { gentle, limit, strikes: limit, outcome: 'lost' },
  { gentle, limit, strikes: limit - 1, outcome: 'won' },
];
const everyScene = LIMITS.flatMap((limit) => [...scenesOf(false, limit), ...scenesOf(true, limit)]);
const pngOf = (name) => readFileSync(join(PICTURES, `${name}.png`));

describe('phases', () => {
  it.each(LIMITS)('change picture and drawing with every strike of %i', (limit) => {
    for (const gentle of [false, true]) {
      const scenes = scenesOf(gentle, limit);
      expect(pictureName(scenes[0])).toBe(gentle ? 'gentle_0' : 'gallows_0');
      expect(new Set(scenes.map((scene) => pngOf(pictureName(scene)).toString('hex'))).size).toBe(limit + 2);
      expect(new Set(scenes.map((scene) => drawing(scene).join('\n'))).size).toBe(limit + 2);
    }
  });

  it('take whole steps at the default limit', () => {
    expect(scenesOf(false, 6).map(pictureName)).toEqual(
      [0, 2, 4, 6, 8, 10, 'lost', 'won'].map((phase) => `gallows_${phase}`),
    );
  });

  it('show a loss only when the round is lost, whatever the strikes', () => {
    expect(pictureName({ gentle: true, strikes: 9, limit: 6, outcome: 'open' })).toBe('gentle_11');
    expect(pictureName({ gentle: true, strikes: 0, limit: 6, outcome: 'lost' })).toBe('gentle_lost');
  });

  it('are drawn in six short lines of ASCII, without the marks of a mask, a strike or a code block', () => {
    for (const lines of everyScene.map(drawing)) {
      expect(lines).toHaveLength(6);
      for (const line of lines) expect(line).toMatch(/^(?!.*[*_`X])[ -~]{0,16}$/);
    }
  });

  it('use every file, and each fits an emoji', async () => {
    const names = [...new Set(everyScene.map(pictureName))];
    expect(filesIn(PICTURES, '.png').sort()).toEqual(names.map((name) => `${name}.png`).sort());
    for (const png of names.map(pngOf)) {
      const { width, height } = await loadImage(png);
      expect([width, height]).toEqual([128, 128]);
      expect(png.length).toBeLessThan(256 * 1024);
    }
  });
});

/** Discord's two emoji routes on loopback. `override` may answer a request in their place. */
async function emojiServer(override = () => undefined) {
  const emojis = [];
  const requests = [];
  const refusal = [400, { code: 50035, message: 'Invalid Form Body' }];

  function answer(body) {
    if (!body) return [200, { items: emojis }];
    if (!/^\w{2,32}$/.test(body.name) || emojis.some(({ name }) => name === body.name)) return refusal;
    emojis.push({ id: String(1000 + emojis.length), ...body });
    return [201, emojis.at(-1)];
  }

  const server = createServer(async (request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const body = request.method === 'POST' ? await json(request) : undefined;
    const [status, reply] = override(request.method, body) ?? answer(body);
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(reply));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());

  const api = `http://127.0.0.1:${server.address().port}`;
  const warnings = [];
  const log = { warn: (details) => warnings.push(details) };
  const upload = (folder = PICTURES) => uploadPictures(new REST({ api }).setToken('token'), '42', folder, log);
  return { emojis, requests, upload, warnings };
}

describe('uploadPictures', () => {
  it('uploads each picture once, and on a later start only lists them', async () => {
    const { emojis, requests, upload } = await emojiServer();
    const addresses = await upload();
    expect([...addresses.keys()].map((name) => `${name}.png`)).toEqual(filesIn(PICTURES, '.png'));
    for (const [name, address] of addresses) {
      const emoji = emojis.find(({ id }) => address === `https://cdn.discordapp.com/emojis/${id}.png`);
      expect(emoji.image).toBe(`data:image/png;base64,${pngOf(name).toString('base64')}`);
    }

    requests.length = 0;
    expect(await upload()).toEqual(addresses);
    expect(requests).toEqual(['GET /v10/applications/42/emojis']);
  });

  it('uploads a redrawn picture again, and nothing else', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'pictures-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'notes.txt'), 'no picture');
    writeFileSync(join(folder, '._kept.png'), 'what macOS knows of it');
    writeFileSync(join(folder, 'kept.png'), pngOf('gentle_0'));
    writeFileSync(join(folder, 'redrawn.png'), pngOf('gentle_1'));
    const { emojis, upload } = await emojiServer();
    const before = await upload(folder);

    writeFileSync(join(folder, 'redrawn.png'), pngOf('gentle_2'));
    const after = await upload(folder);
    expect(emojis).toHaveLength(3);
    expect(after.get('kept')).toBe(before.get('kept'));
    expect(after.get('redrawn')).not.toBe(before.get('redrawn'));
  });

  it('gives clients that start together the same addresses', async () => {
    const { emojis, requests, upload } = await emojiServer();
    const [first, ...others] = await Promise.all([upload(), upload(), upload()]);
    expect(others).toEqual([first, first]);
    expect(emojis).toHaveLength(first.size);
    expect(requests.filter((request) => request.startsWith('POST')).length).toBeGreaterThan(first.size);
  });

  it('leaves out only a picture that fails, and tries it again at the next start', async () => {
    let failing = /^gallows_0_/;
    const { upload, warnings } = await emojiServer((_, body) => (body?.name.match(failing) ? [500, {}] : undefined));
    expect((await upload()).size).toBe(filesIn(PICTURES, '.png').length - 1);
    failing = /^$/;
    expect((await upload()).size).toBe(filesIn(PICTURES, '.png').length);
    expect(warnings).toMatchObject([{ missing: ['gallows_0'] }]);
  });

  it('stops asking after three refusals in a row, and keeps the pictures that are there', async () => {
    let isRefused = false;
    const server = await emojiServer((method) => (isRefused && method === 'POST' ? [403, {}] : undefined));
    await server.upload();
    server.emojis.splice(0, 10);
    server.requests.length = 0;
    isRefused = true;
    expect((await server.upload()).size).toBe(server.emojis.length);
    expect(server.requests.filter((request) => request.startsWith('POST'))).toHaveLength(3);
  });

  it.each([
    ['POST', 400, { code: 30008, message: 'Maximum number of emojis reached' }, /Maximum number/],
    ['POST', 403, { code: 50001, message: 'Missing Access' }, /Missing Access/],
    ['POST', 201, {}, /no id/],
    ['GET', 200, [], /list of emojis/],
  ])('rejects when a %s is answered with %i %j', async (failing, status, body, message) => {
    const { upload } = await emojiServer((method) => (method === failing ? [status, body] : undefined));
    await expect(upload()).rejects.toThrow(message);
  });
});

it('a stop during the first upload is quiet, and the next start uploads the rest', async () => {
  const world = await startWorld({ words: ['palm'] });
  const { discord, logLines } = world;
  const isUpload = ({ route, method }) => route === 'emojis' && method === 'POST';
  await world.stop();
  logLines.length = 0;
  let work;
  discord.intercept = (request) => {
    if (isUpload(request) && discord.bot) work ??= [...discord.bot.workInHand(), world.stop()];
  };
  await world.start();
  await Promise.all(work);
  const all = filesIn(PICTURES, '.png').length;
  expect(discord.requests.filter(isUpload).length).toBeLessThan(all);
  expect(logLines.filter(({ level }) => level >= 40)).toEqual([]);

  await world.start();
  expect(discord.requests.filter(isUpload)).toHaveLength(all);
});
