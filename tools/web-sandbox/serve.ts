import { startSandbox } from '../../src/sandbox/sandbox.js';
import { listenForStop } from '../../src/signals.js';
import { loadAssets } from './assets.js';
import { openSite } from './site.js';

/** Serves the page until the person presses Ctrl+C. */
export async function playInBrowser(): Promise<void> {
  const stopRequest = listenForStop();
  const assets = await loadAssets();
  const sandbox = await startSandbox();
  try {
    const site = await openSite(sandbox, assets);
    console.log(`Open ${site.url} to play the real bot on a stand-in for Discord.`);
    console.log('Nothing leaves this machine, and scores are not kept. Ctrl+C stops it.');
    const failure = await Promise.race([stopRequest, sandbox.failure]);
    await site.close();
    if (failure) throw failure;
  } finally {
    await sandbox.close();
  }
}
