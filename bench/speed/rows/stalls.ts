// The heaviest things that the limits allow, each on a new process.
import { MAX_HOMEWORK_WORDS } from '../../../src/rules/homework.js';
import { MAX_DECK_WORDS } from '../../../src/rules/learning.js';
import { MAX_LIST_WORDS, groupPlace } from '../../../src/rules/place.js';
import { pick, seeded } from '../../../src/rules/random.js';
import { Player, type Reply } from '../../../src/sandbox/index.js';
import { bringDeck, deckFile } from '../deck.js';
import { VETERAN, writeHistory } from '../history.js';
import type { MeasuredBot } from '../measured-bot.js';
import { writePupils } from '../pupils.js';
import { Race } from '../race.js';
import { figure, type Finding, type Line, mebibytes } from '../report.js';
import { messageOf, TAPS, unexpected } from '../round.js';
import { countInStore, fillStore } from '../store-file.js';
import type { Testbed } from '../testbed.js';

const MOST_TURN_MS = 100;
const MOST_BYTES = 400 * 2 ** 20;
const PURGE_AFTER_MS = 3000;

/** Prepares a running bot, and gives the work to be watched. */
type Case = (bot: MeasuredBot, file: string) => Promise<() => Promise<unknown>> | (() => Promise<unknown>);

const times = <T>(length: number, make: (n: number) => T): T[] => Array.from({ length }, (_, n) => make(n));
const person = ({ discord }: MeasuredBot, name: string) =>
  new Player(discord, name, { moderator: true, patienceMs: 120_000 });

function expectSome(replies: Reply[], wanted: RegExp): void {
  const [first] = replies;
  if (first && !replies.some(({ text }) => wanted.test(text))) throw unexpected(String(wanted), first);
}

function longList(words = MAX_LIST_WORDS): string {
  const random = seeded(1);
  const word = () => times(7, () => pick(Array.from('etaoinshrdlu'), random)).join('');
  return times(words, () => `${word()}\t${word()} ${word().slice(4)}`).join('\n');
}

const upload = (player: Player, name: string, bytes: string) =>
  player.command('settings words', { name, file: { name: 'list.txt', bytes } });

const CASES: Record<string, Case> = {
  async 'A race of 5,000 closes, and 200 tap My board'(bot, file) {
    const race = await Race.open(bot, 'race');
    await race.fill(`file:${file}`, 5000);
    return () => race.close().then(() => Promise.all(times(200, (n) => race.board(race.racer(n)))));
  },

  '500 vote at once, and are paid'(bot, file) {
    const voters = times(500, (n) => new Player(bot.discord, `Voter ${n}`, { patienceMs: 1 }));
    return async () => {
      const board = messageOf(await person(bot, 'Host').command('hangman', { mode: 'vote', seconds: 5, strikes: 1 }));
      await Promise.all(voters.map((voter) => voter.tap(board, 'O')));
      await bot.until(() => board.controls.some(({ label }) => label === 'Play again'));
      const paid = countInStore(file, 'SELECT COUNT(*) FROM "Result"');
      if (paid !== voters.length) throw new Error(`Only ${paid} of ${voters.length} votes came in time to be paid.`);
    };
  },

  'A tournament of 64, all at once': (bot) => async () => {
    const [host, players] = [person(bot, 'Host'), times(64, (n) => person(bot, `Player ${n}`))];
    const card = messageOf(await host.command('tournament'));
    await Promise.all(players.map((player) => player.tap(card, 'Join')));
    for (let stage = 0; stage < 6; stage++) {
      await host.tap(card, stage === 0 ? 'Start' : 'Next');
      const seen = card.snapshot();
      const play = async (player: Player): Promise<void> => {
        const board = messageOf(await player.tap(card, 'My board', seen));
        for (const letter of board.embeds.length > 0 ? TAPS : []) await player.tap(board, letter);
      };
      await Promise.all(players.map(play));
      await bot.until(() => /taps \*\*Next|\*\* wins/.test(card.text));
    }
  },

  '20 of the longest word lists at once'(bot) {
    const list = longList();
    return async () =>
      expectSome(await Promise.all(times(20, (n) => upload(person(bot, `Manager ${n}`), `list${n}`, list))), /^Saved/);
  },

  async 'Evil mode on such a list'(bot) {
    const ada = person(bot, 'Ada');
    expectSome([await upload(ada, 'long', longList())], /^Saved/);
    return async () => {
      const board = messageOf(await ada.command('hangman', { mode: 'evil', category: 'long' }));
      for (const letter of 'bcfge') await ada.tap(board, letter);
    };
  },

  'The largest deck is uploaded, and half of it replaced'(bot) {
    const files = [deckFile(MAX_DECK_WORDS), deckFile(MAX_DECK_WORDS, MAX_DECK_WORDS / 2)];
    return async () => {
      for (const bytes of files) await bringDeck(person(bot, 'Ada'), bytes);
    };
  },

  '50 of the largest /arraymath from 5 members'(bot) {
    const file = { name: 'x.txt', bytes: times(100_000, (n) => (n * 7.123456789).toFixed(11)).join('\n') };
    const ask = (n: number) => person(bot, `Student ${n % 5}`).command('arraymath', { x: file, y: file, all: true });
    return async () => expectSome(await Promise.all(times(50, ask)), /```/);
  },

  async 'An export and an erasure of 20,000 rounds'(bot, file) {
    await bot.stop();
    writeHistory(file, bot.discord.server('Old').id, 20_000);
    await bot.start();
    const player = person(bot, VETERAN);
    return async () => {
      const [exported, asked] = [await player.command('privacy export'), await player.command('privacy delete')];
      if (!exported.message?.files.length || !asked.message) throw unexpected('a file', exported);
      await player.tap(asked.message, 'Delete my data');
    };
  },

  async 'A report on 500 pupils'(bot, file) {
    const teacher = person(bot, 'Teacher');
    await upload(teacher, 'unit', longList(MAX_HOMEWORK_WORDS));
    const reply = await teacher.command('homework', { list: 'unit', due: 'tomorrow' });
    await bot.stop();
    writePupils(file, 500);
    await bot.start();
    return async () => expectSome([await teacher.tap(messageOf(reply), 'Report')], /Finished: 500[^]*Words: \*\*200/);
  },

  async 'A purge of 100,000 rounds'(bot, file) {
    const placeId = groupPlace('1');
    await bot.stop();
    writeHistory(file, placeId, 100_000);
    const dueAt = new Date(Date.now() + PURGE_AFTER_MS);
    fillStore(file, (insert) => insert('Job', { kind: 'erase-place', subject: placeId, placeId, dueAt }));
    await bot.start();
    return () =>
      bot.until(() => countInStore(file, `SELECT COUNT(*) FROM "Place" WHERE "id" = '${placeId}'`) === 0, 500);
  },
};

export async function stalls(testbed: Testbed): Promise<Finding> {
  const lines: Line[] = [];
  for (const [measure, prepare] of Object.entries(CASES)) {
    console.error(`  ${measure}`);
    const store = `stalls-${lines.length}`;
    const bot = await testbed.ours({ store, watchTurns: true });
    bot.discord.validate = false;
    await bot.start();
    const work = await prepare(bot, testbed.storeFile(store));
    await bot.usage();
    await work();
    const { longestTurnMs, peakBytes } = await bot.usage();
    await bot.stop();
    const target = `${MOST_TURN_MS} ms, ${mebibytes(MOST_BYTES)}`;
    const holds = longestTurnMs <= MOST_TURN_MS && peakBytes <= MOST_BYTES;
    lines.push({ measure, ours: `${figure(longestTurnMs)} ms, ${mebibytes(peakBytes)}`, verdict: { target, holds } });
  }
  return {
    lines,
    method:
      `Heavy work, on SQLite and Linux: the most CPU time that the main thread took between two ticks of a 2 ms timer, ` +
      `and the peak resident size of the process with its worker.`,
  };
}
