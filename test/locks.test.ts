import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Locks } from '../src/play/locks.js';

it('runs sharers side by side, and a holder alone in its turn, also after a failure', async () => {
  const locks = new Locks();
  const events = [];
  const work = (name) => async () => {
    events.push(`${name} in`);
    await nextTurn();
    events.push(`${name} out`);
    if (name === 'close') throw new Error('failed');
  };
  await Promise.allSettled([
    locks.share('race', work('a')),
    locks.share('race', work('b')),
    locks.hold('race', work('close')),
    locks.share('race', work('c')),
    locks.hold('race', work('again')),
  ]);
  expect(events.join()).toBe('a in,b in,a out,b out,close in,close out,c in,c out,again in,again out');
});
