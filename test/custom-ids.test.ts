import { expect, it } from 'vitest';
import { commands } from '../commands/index.js';
import { CONTEST_IDS } from '../src/contests/views/ids.js';
import { EVENT_IDS } from '../src/hosting/views/event-settings.js';
import { AUTOPLAY_IDS } from '../src/hosting/views/autoplay.js';
import { LEARNING_IDS } from '../src/learning/views/ids.js';
import { IDS } from '../src/views/ids.js';

const NOTHING = { strikes: null, previousId: null, addresseeId: null, language: null, ignored: [] };

it('gives each declared id one handler, and no two ids one prefix', () => {
  const declared = [IDS, CONTEST_IDS, AUTOPLAY_IDS, EVENT_IDS, LEARNING_IDS]
    .flatMap(Object.values)
    .map(({ prefix }) => prefix);
  const handled = commands.flatMap(({ controls = [] }) => controls.map(({ prefix }) => prefix));
  expect(new Set(declared).size).toBe(declared.length);
  expect(handled.sort()).toEqual(declared.sort());
});

// The texts are those that posted messages carry.
it.each([
  ['key:r1:ñ', IDS.key, { roundId: 'r1', key: 'ñ' }],
  ['aim:r1:12:30', IDS.aim, { roundId: 'r1', typed: '12:30' }],
  ['hide:', IDS.hide, { phraseId: null }],
  ['ranks', IDS.ranks, { period: null, season: null, page: null }],
  ['ranks:week:2:0', IDS.ranks, { period: 'week', season: 2, page: 0 }],
  ['secret:digits::', IDS.secret, { ...NOTHING, mode: 'digits' }],
  [
    'secret:challenge:4:r1:es',
    IDS.secret,
    { ...NOTHING, mode: 'challenge', strikes: 4, previousId: 'r1', language: 'es' },
  ],
  ['secret:addressed:::77', IDS.secret, { ...NOTHING, mode: 'addressed', addresseeId: '77' }],
  ['secret:computer:::category:from', IDS.secret, { ...NOTHING, mode: 'computer', ignored: ['category', 'from'] }],
  ['back:r1:4:11:77', IDS.sendBack, { previousId: 'r1', strikes: 4, setterId: '11', playerId: '77', language: null }],
  ['more', IDS.more, {}],
  ['screen:games', IDS.screen, { screen: 'games' }],
  ['group', IDS.group, {}],
  ['topic', IDS.topic, {}],
  ['language', IDS.language, {}],
  ['start:solo::', IDS.start, { game: 'solo', language: null, topic: '' }],
  ['start:race:es:unit: 1', IDS.start, { game: 'race', language: 'es', topic: 'unit: 1' }],
  ['stats:here:77', IDS.stats, { scope: 'here', userId: '77' }],
  ['setup', IDS.setUp, {}],
  ['post:77:540', IDS.dailyPost, { channelId: '77', minute: 540 }],
  ['board:c1', CONTEST_IDS.board, { contestId: 'c1', after: null }],
  ['practise:c1:0', CONTEST_IDS.practise, { contestId: 'c1', after: 0 }],
])('writes and reads %s', (text, id, values) => {
  expect([id(values), id.read(text)]).toEqual([text, values]);
});

it('reads no id that lacks an argument or has one of the wrong kind', () => {
  const read = [IDS.key.read('key:r1'), IDS.secret.read('secret:solo::'), CONTEST_IDS.onward.read('onward:c1:next')];
  expect(read).toEqual([null, null, null]);
  expect(IDS.secret.read('secret:challenge:99:')).toMatchObject({ strikes: null });
});
