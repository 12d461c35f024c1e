import { expect, test, vi } from 'vitest';
import { startWorld } from '../support/world.js';

// In a file of its own, because the drawing library must not have been loaded yet.
test('the table is sent where the drawing library cannot load', async () => {
  vi.stubEnv('NAPI_RS_NATIVE_LIBRARY_PATH', 'no-such-library.node');
  const world = await startWorld();
  const file = { name: 'in1.dat', bytes: '3' };
  const reply = await world.player('Ada').command('arraymath', { x: file, y: file });
  expect(reply.text).toContain('       3.000       3.000       9.000');
  expect(reply.message.attachments).toEqual([]);
  expect(world.logLines).toContainEqual(expect.objectContaining({ msg: 'The chart could not be drawn' }));
});
