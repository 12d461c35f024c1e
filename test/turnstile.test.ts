import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Turnstile } from '../src/discord/turnstile.js';

it('lets a crowd in over several turns, in order, and one who comes alone at once', async () => {
  const turnstile = new Turnstile();
  const passed = [];
  const enter = (n) => turnstile.pass().then(() => passed.push(n));
  const crowd = Array.from({ length: 100 }, (_, n) => n);
  const entering = crowd.map(enter);
  await nextTurn();
  expect(passed.length).toBeLessThan(50);
  await Promise.all([...entering, enter(100)]);
  expect(passed).toEqual([...crowd, 100]);

  await nextTurn();
  expect(await Promise.race([turnstile.pass().then(() => 'at once'), nextTurn('later')])).toBe('at once');
});
