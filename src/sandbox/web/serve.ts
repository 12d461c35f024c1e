// The only file of this folder that the package ships, so it imports the others on demand.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { OperatorError } from '../../operator-error.js';
import { packageRoot } from '../../paths.js';

const PAGE_PACKAGES = ['esbuild', '@skyra/discord-components-core', 'discord-markdown-parser'];

function canBuildPage(): boolean {
  try {
    for (const name of PAGE_PACKAGES) createRequire(import.meta.url).resolve(name);
    return existsSync(join(packageRoot, 'src', 'sandbox', 'web', 'page'));
  } catch {
    return false;
  }
}

/** Serves the page until the person presses Ctrl+C. */
export async function playInBrowser(): Promise<void> {
  if (!canBuildPage()) {
    throw new OperatorError(
      'Playing in a browser needs a clone with its development packages: run `npm run play:web` in one, or `hangman-bot play` here.',
    );
  }
  // The listeners stay, because under npm one Ctrl+C arrives twice and the second must not cut the tidying short.
  const stopRequest = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve(undefined));
  });
  const { loadAssets } = await import('./assets.js');
  const { openSite } = await import('./site.js');
  const { startSession } = await import('../session.js');
  const assets = await loadAssets();
  const session = await startSession();
  try {
    const site = await openSite(session, assets);
    console.log(`Open ${site.url} to play the real bot on a stand-in for Discord.`);
    console.log('Nothing leaves this machine, and scores are not kept. Ctrl+C stops it.');
    const failure = await Promise.race([stopRequest, session.failure]);
    await site.close();
    if (failure) throw failure;
  } finally {
    await session.close();
  }
}
