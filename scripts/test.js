// Some tests run the built bot, so the build comes first. Arguments go to vitest.
import { setUp } from './setup/index.js';

await setUp({ driver: true, tools: true });

process.env.NODE_ENV = 'test';
process.argv.splice(2, 0, 'run');
await import('../node_modules/vitest/vitest.mjs');
