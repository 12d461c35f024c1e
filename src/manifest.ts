// What package.json says of this release.
import { createRequire } from 'node:module';

interface Manifest {
  readonly version: string;
  readonly engines: { readonly node: string };
  /** Only the release's archive has this: the path of its list of files. */
  readonly contents?: string;
}

const load: (name: 'hangman-bot/package.json') => Manifest = createRequire(import.meta.url);

export const manifest = load('hangman-bot/package.json');
