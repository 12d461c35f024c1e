import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DiscordAPIError, Routes, type REST } from 'discord.js';
import type { Logger } from 'pino';
import { filesIn } from '../paths.js';
import { fieldOf } from '../untyped.js';

/** After so many failures in a row the cause is not in the pictures, and refused requests count against the bot. */
const MAX_FAILURES = 3;

/**
 * Keeps each PNG of a folder as one of the application's emojis, and gives its lasting address by the file's bare name.
 * Safe to run in several processes at once. Emojis of older pictures stay, since old messages still show them.
 * `addresses` fills as it goes, first with the pictures that Discord has already.
 * A picture that fails is left out until the next start. Rejects only if there is none at all, or `signal` aborts.
 */
export async function uploadPictures(
  rest: REST,
  applicationId: string,
  folder: string,
  log?: Logger,
  addresses = new Map<string, string>(),
  signal?: AbortSignal,
): Promise<Map<string, string>> {
  const route = Routes.applicationEmojis(applicationId);
  let ids = readList(await rest.get(route));

  async function upload(name: string, png: Buffer): Promise<string> {
    try {
      const image = `data:image/png;base64,${png.toString('base64')}`;
      return readEmoji(await rest.post(route, { body: { name, image } })).id;
    } catch (error) {
      if (!(error instanceof DiscordAPIError) || error.status !== 400) throw error;
      // Another process may have taken the name since we listed.
      ids = readList(await rest.get(route));
      const id = ids.get(name);
      if (id === undefined) throw error;
      return id;
    }
  }

  const pictures = (await readPictures(folder)).sort((a, b) => Number(ids.has(b.name)) - Number(ids.has(a.name)));
  const missing: string[] = [];
  const errors: unknown[] = [];
  let failuresInARow = 0;
  for (const { picture, name, png } of pictures) {
    let id = ids.get(name);
    if (id === undefined && failuresInARow < MAX_FAILURES) {
      id = await upload(name, png).catch((error: unknown) => void errors.push(error));
      signal?.throwIfAborted();
      failuresInARow = id === undefined ? failuresInARow + 1 : 0;
    }
    if (id === undefined) missing.push(picture);
    else addresses.set(picture, rest.cdn.emoji(id, { extension: 'png' }));
  }
  if (missing.length === 0) return addresses;
  if (addresses.size === 0) throw errors[0];
  log?.warn({ err: errors[0], missing }, 'Some pictures could not be uploaded, so boards show text in their place');
  return addresses;
}

async function readPictures(folder: string): Promise<{ picture: string; name: string; png: Buffer }[]> {
  const files = filesIn(folder, '.png');
  return Promise.all(
    files.map(async (file) => {
      const [picture, png] = [basename(file, '.png'), await readFile(join(folder, file))];
      // With the content in its name, a redrawn picture counts as missing.
      return { picture, name: `${picture}_${createHash('sha256').update(png).digest('hex').slice(0, 8)}`, png };
    }),
  );
}

/** Emoji ids by name. */
function readList(answer: unknown): Map<string, string> {
  const items = fieldOf(answer, 'items');
  if (!Array.isArray(items)) throw new Error('Discord did not answer with a list of emojis');
  return new Map(items.map(readEmoji).map(({ name, id }) => [name, id]));
}

function readEmoji(answer: unknown): { id: string; name: string } {
  const [id, name] = [fieldOf(answer, 'id'), fieldOf(answer, 'name')];
  if (typeof id !== 'string' || typeof name !== 'string') {
    throw new Error('Discord answered with an emoji that has no id or no name');
  }
  return { id, name };
}
