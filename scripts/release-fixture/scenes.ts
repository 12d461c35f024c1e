// What is played for a fixture. Tests find the messages by the names given here.
import { PERIODS } from '../../src/rules/calendar.js';
import type { Message, Player } from '../../src/sandbox/index.js';
import type { OptionValues } from '../../src/sandbox/player/options.js';
import { type Recorder, WORD } from './recorder.js';

const DAY = 24 * 60 * 60_000;
const PHRASE = 'Aug 18, 2002';
const DM = { dm: true };
const CLUB_MANAGER = { server: 'Club', moderator: true, roles: ['Setters'] };

export async function playScenes(on: Recorder): Promise<void> {
  await removedServer(on);
  on.pass(9 * DAY);
  await yesterday(on);
  on.pass(DAY);
  await club(on);
  await finishedRounds(on);
  await finishedRaces(on);
  await directMessages(on);
  await erasure(on);
  await openRounds(on);
  await questions(on);
  // Last, because a race lasts two minutes.
  await openRaces(on);
  await answers(on);
}

const start = (on: Recorder, player: Player, options?: OptionValues): Promise<Message> =>
  on.shown(player.command('hangman', options));

const play = async (on: Recorder, player: Player, keys: string, options?: OptionValues): Promise<Message> =>
  on.tap(player, await start(on, player, options), keys);

const playDaily = async (on: Recorder, player: Player, keys: string): Promise<Message> =>
  on.tap(player, await on.shown(player.command('daily')), keys);

const race = async (on: Recorder, player: Player, board: Message, keys: string): Promise<Message> =>
  on.tap(player, await on.shown(player.tap(board, 'Join')), keys);

const challenge = async (on: Recorder, setter: Player): Promise<Message> =>
  on.shown(setter.fill(await setter.command('hangman', { mode: 'challenge', strikes: 4 }), WORD, 'Too many'));

const hideDigits = async (on: Recorder, setter: Player): Promise<Message> =>
  on.shown(setter.fill(await setter.command('digits'), PHRASE));

const faceComputer = async (on: Recorder, player: Player, word: string, strikes: number): Promise<Message> =>
  on.shown(player.fill(await player.command('hangman', { mode: 'computer', strikes }), word));

const adaAndBo = (on: Recorder, channel: string): [Player, Player] => [
  on.player('Ada', { channel }),
  on.player('Bo', { channel }),
];

async function removedServer(on: Recorder): Promise<void> {
  const ada = on.player('Ada', { server: 'Gone' });
  await play(on, ada, WORD);
  await on.keepAnswer(ada, 'stats');
  ada.server?.remove();
  await on.discord.quiet();
}

async function yesterday(on: Recorder): Promise<void> {
  await playDaily(on, on.player('Ada'), WORD);
  await playDaily(on, on.player('Ada', DM), WORD);
  // It has expired by the time that the channel is next used.
  await play(on, on.player('Bo'), 'e');
}

/** Every setting differs from its default, and each of two seasons has a result. */
async function club(on: Recorder): Promise<void> {
  const mia = on.player('Mia', CLUB_MANAGER);
  const file = { name: 'birds.txt', bytes: Buffer.from("heron | easy | | a wader's name\nrhéa\n") };
  await mia.command('settings words', { name: 'birds', file, ranked: true });
  await play(on, mia, WORD);
  await mia.tap(await on.shown(mia.command('settings season')), 'Start season 2');
  await play(on, mia, `s${WORD}`);
  await mia.command('settings game', { strikes: 8, difficulty: 'easy', category: 'birds', turns: true });
  await mia.command('settings look', { mask: '_', gentle: true, pictures: false });
  await mia.command('settings timezone', { zone: 'Asia/Tokyo' });
  await mia.command('settings role', { role: 'Setters' });
  await mia.command('settings channels', { add: 'general' });
  await mia.command('settings block', { word: 'turnip' });
}

async function finishedRounds(on: Recorder): Promise<void> {
  const [ada, bo] = adaAndBo(on, 'general');
  on.keep('finished together', ada, await on.tap(bo, await play(on, ada, 'plset'), 'hora'));
  on.keep('finished solo', ada, await play(on, ada, 'esb', { mode: 'solo', strikes: 2 }));
  on.keep('finished daily', ada, await playDaily(on, ada, `u${WORD}`));
  await faceComputer(on, ada, 'jazz', 1);
  on.keep('computer game', ada, await faceComputer(on, ada, 'nation', 10));
  on.keep('computer digits', ada, await on.shown(ada.command('digits', { phrase: PHRASE })));
  await on.shown(bo.tap(await on.shown(bo.tap(await play(on, bo, 'e'), 'Give up')), 'Yes, give up'));

  const evil = on.player('Bo', { channel: 'finished-evil' });
  on.keep('finished evil', evil, await play(on, evil, WORD, { mode: 'evil' }));
  const [setter, guesser] = adaAndBo(on, 'finished-challenge');
  on.keep('finished challenge', setter, await on.tap(guesser, await challenge(on, setter), WORD));
  const [hider, seeker] = adaAndBo(on, 'finished-digits');
  on.keep('finished digits', hider, await on.tap(seeker, await hideDigits(on, hider), '1820'));

  // Enough people for a second page of the leaderboard.
  const crowd = Array.from(WORD, (key, n) => ({ key, player: on.player(`Guest ${n + 1}`, { channel: 'crowd' }) }));
  const board = await start(on, on.player('Ada', { channel: 'crowd' }));
  await on.tap(on.player('Flo', { channel: 'crowd' }), board, 's');
  for (const { key, player } of crowd) await on.tap(player, board, key);
}

async function finishedRaces(on: Recorder): Promise<void> {
  const [ada, bo] = adaAndBo(on, 'finished-race');
  const finished = on.keep('finished race', ada, await start(on, ada, { mode: 'race' }));
  on.keep('finished racer', ada, await race(on, ada, finished, WORD));
  await race(on, bo, finished, 'es');
  await on.shown(ada.tap(finished, 'Finish'));

  const [winner, other] = adaAndBo(on, 'cancelled-race');
  const cancelled = await start(on, winner, { mode: 'race' });
  await race(on, winner, cancelled, WORD);
  on.keep('cancelled racer', other, await race(on, other, cancelled, 'e'));
  await on.shown(on.player('Mia', { channel: 'cancelled-race', moderator: true }).tap(cancelled, 'Cancel round'));

  const host = on.player('Ada', { channel: 'paused-match' });
  const paused = on.keep('match between words', host, await start(on, host, { rounds: 2 }));
  await race(on, host, paused, WORD);
  await on.shown(host.tap(paused, 'Finish'));
}

async function directMessages(on: Recorder): Promise<void> {
  const [ada, bo] = [on.player('Ada', DM), on.player('Bo', DM)];
  await play(on, ada, WORD);
  await faceComputer(on, ada, 'jazz', 1);
  on.keep('finished DM daily', ada, await playDaily(on, ada, WORD));
  const finished = on.keep('finished DM race', ada, await start(on, ada, { mode: 'race' }));
  await race(on, ada, finished, WORD);
  await on.shown(ada.tap(finished, 'Finish'));
  on.keep('open DM together', ada, await play(on, ada, 'es'));
  on.keep('open DM solo of Ada', ada, await play(on, ada, 'p', { mode: 'solo' }));

  on.keep('finished DM together', bo, await play(on, bo, `sb${WORD}`));
  on.keep('open DM solo of Bo', bo, await play(on, bo, 'tu', { mode: 'solo' }));
  on.keep('open DM daily', bo, await playDaily(on, bo, 'o'));
}

async function erasure(on: Recorder): Promise<void> {
  const [eve, alone] = [on.player('Eve', { channel: 'erased' }), on.player('Eve', DM)];
  await play(on, alone, WORD);
  on.keep('erased together', eve, await play(on, eve, 'es'));
  on.keep('erased DM together', alone, await play(on, alone, 'e'));
  await on.shown(eve.tap(await on.shown(eve.command('privacy delete')), 'Delete my data'));
}

async function openRounds(on: Recorder): Promise<void> {
  const [ada, bo] = adaAndBo(on, 'together');
  const together = on.keep('open together', ada, await on.tap(bo, await play(on, ada, 'e'), 's'));
  on.keepForm('solve', bo, await bo.tap(together, 'Solve'));
  on.keep('open solo', ada, await play(on, ada, 'ts', { mode: 'solo' }));
  on.keep('open daily', bo, await playDaily(on, bo, 'a'));

  const evil = on.player('Ada', { channel: 'evil' });
  on.keep('open evil', evil, await play(on, evil, 'es', { mode: 'evil' }));
  const [setter, guesser] = adaAndBo(on, 'challenge');
  on.keep('open challenge', setter, await on.tap(guesser, await challenge(on, setter), 'r'));
  const [hider, seeker] = adaAndBo(on, 'digits');
  on.keep('open digits', hider, await on.tap(seeker, await hideDigits(on, hider), '2'));
}

/** Questions and forms that are still waiting for their answer. */
async function questions(on: Recorder): Promise<void> {
  const cy = on.player('Cy', { channel: 'doubt' });
  const board = on.keep('open doubted', cy, await play(on, cy, 'e'));
  on.keep('give up?', cy, await on.shown(cy.tap(board, 'Give up')));
  on.keep('give up again?', cy, await on.shown(cy.tap(board, 'Give up')));

  const bo = on.player('Bo');
  on.keep('erase?', bo, await on.shown(bo.command('privacy delete')));
  on.keep('erase again?', bo, await on.shown(bo.command('privacy delete')));
  const mia = on.player('Mia', CLUB_MANAGER);
  on.keep('new season?', mia, await on.shown(mia.command('settings season')));

  for (const mode of ['challenge', 'computer']) {
    const ada = on.player('Ada', { channel: `form-${mode}` });
    on.keepForm(mode, ada, await ada.command('hangman', { mode, strikes: 3 }));
  }
  const ada = on.player('Ada', { channel: 'form-digits' });
  on.keepForm('digits', ada, await ada.command('digits'));

  const [setter, guesser] = adaAndBo(on, 'form-again');
  const played = on.keep('replayed challenge', setter, await on.tap(guesser, await challenge(on, setter), WORD));
  on.keepForm('next challenge', guesser, await guesser.tap(played, 'Play again'));
}

async function openRaces(on: Recorder): Promise<void> {
  const [ada, bo] = adaAndBo(on, 'match');
  const first = on.keep('first word of the match', ada, await start(on, ada, { rounds: 2 }));
  await race(on, ada, first, WORD);
  await race(on, bo, first, `s${WORD}`);
  await on.shown(ada.tap(first, 'Finish'));
  const second = on.keep('running match', ada, await on.shown(bo.tap(first, 'next word')));
  on.keep('paid racer', ada, await race(on, ada, second, WORD));
  on.keep('open racer', bo, await race(on, bo, second, 'pl'));

  const alone = on.player('Bo', DM);
  const own = on.keep('running DM race', alone, await start(on, alone, { mode: 'race' }));
  on.keep('open DM racer', alone, await race(on, alone, own, 'e'));
}

async function answers(on: Recorder): Promise<void> {
  for (const name of ['Ada', 'Bo', 'Eve']) {
    for (const seat of [{}, DM]) await on.keepAnswer(on.player(name, seat), 'stats');
  }
  const ada = on.player('Ada');
  for (const period of PERIODS) await on.keepAnswer(ada, 'leaderboard', { period });
  on.keep('leaderboard', ada, await on.shown(ada.command('leaderboard')));

  const mia = on.player('Mia', CLUB_MANAGER);
  for (const season of [1, 2]) await on.keepAnswer(mia, 'leaderboard', { season });
  for (const command of ['stats', 'settings show', 'settings lists']) await on.keepAnswer(mia, command);
  await on.keepAnswer(mia, 'settings lists', { name: 'birds' });
}
