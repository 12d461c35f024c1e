// The seam, with a dealer that the bot does not have.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { drawBoard } from '../src/boards/draw.js';
import { guess } from '../src/play/guess.js';
import { Locks } from '../src/play/locks.js';
import { beginRound, originOf } from '../src/play/start.js';
import { NO_OPTIONS, openRound } from '../src/rules/round.js';
import { createStore } from '../src/store/store.js';
import { emptySqlite, open } from './database/fixtures.js';
import { alphabet } from './support/english.js';

const ADA = { id: '3', name: 'Ada', placeId: '1', channelId: '2', bringsLanguage: 'en', hasSettings: true, at: 1000 };
const DEAL = { dealer: 'quiz', id: 'q1' };

async function dealtBy(dealer) {
  const store = createStore(await open((await emptySqlite()).url));
  const app = { store, locks: new Locks(), dealers: new Map([['quiz', dealer]]), pictures: new Map(), onPlay() {} };
  const facts = { meaning: null, category: null, difficulty: null, ranked: true };
  const terms = { source: 'pool', mode: 'together', facts, options: NO_OPTIONS, deal: DEAL };
  const word = { secret: 'palm', spelling: null, alphabet, maxStrikes: 6 };
  const { begun } = await beginRound(app, ADA, openRound({ ...originOf(ADA), ...word, ...terms }, ADA.at));
  return { app, id: begun.id };
}

it('tells a dealer of each move that is stored, pays the round as usual, and draws what the dealer adds', async () => {
  const onChange = vi.fn(async () => false);
  const frameOf = (dealId) => ({ line: `3 of 10 in ${dealId}`, next: { label: 'Next', customId: `quiz:${dealId}` } });
  const { app, id } = await dealtBy({ frameOf, onChange });
  for (const text of ['p', 'p', 'palm']) await guess(app, ADA, id, text);
  expect(onChange.mock.calls.map(([dealId, { status }]) => `${dealId} ${status}`)).toEqual(['q1 open', 'q1 won']);

  const { embeds, components } = await drawBoard(app, await app.store.rounds.find(id));
  expect(embeds[0].description).toMatch(/3 of 10 in q1\nThe word was\s+### palm$/);
  expect(embeds[0].fields.at(-1).value).toContain('Ada\u00a0**+150**');
  expect(components[0].components[0]).toMatchObject({ label: 'Next', custom_id: 'quiz:q1' });
});

it('gives a guess its turn before a deadline that comes while its round is still being read', async () => {
  const order = [];
  const inTurn = (_dealId, _at, change) => (order.push('guess'), change());
  const { app, id } = await dealtBy({ frameOf: () => ({}), inTurn });
  const { rounds } = app.store;
  vi.spyOn(rounds, 'current').mockImplementationOnce(() => nextTurn().then(() => rounds.find(id)));
  await Promise.all([guess(app, ADA, id, 'p'), app.locks.waitFor('lookup', '1').then(() => order.push('deadline'))]);
  expect(order).toEqual(['guess', 'deadline']);
});
