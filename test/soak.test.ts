import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { BotProcess } from '../bench/bot-process.js';
import { Actions } from '../bench/soak/actions.js';
import { audit } from '../bench/soak/audit.js';
import { Guesser } from '../bench/soak/choices.js';
import { HostedChannel } from '../bench/soak/hosted.js';
import { passed, report, Tally } from '../bench/soak/report.js';
import { soak } from '../bench/soak/run.js';
import { StuckCheck } from '../bench/soak/stuck.js';
import { readBoard, Transcript } from '../bench/soak/transcript.js';
import { seeded } from '../src/rules/random.js';
import { LoopbackDiscord, Player } from '../src/sandbox/index.js';
import { POSTGRES, SQLITE } from './support/databases.js';
import { startWorld } from './support/world.js';

const SMALL = { guesses: 200, channels: 24, kills: 1, seed: 1 };
const PATIENCE_MS = 600_000;

function withStore(url, work) {
  const db = new Sqlite(url.slice('file:'.length));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

async function scratch(database) {
  const { url, drop } = await database.create();
  onTestFinished(drop);
  return url;
}

describe('a small soak on SQLite', () => {
  let store;
  let outcome;
  beforeAll(async () => {
    store = await SQLITE.create();
    outcome = await soak({ ...SMALL, databaseUrl: store.url, processes: 1 });
  }, PATIENCE_MS);
  afterAll(() => store.drop());

  test('loses, doubles and jams nothing', () => {
    expect(passed(outcome), report(outcome)).toBe(true);
  });

  test.each(['lost', 'doubled', 'stuck', 'crashes', 'shortfalls'])('would fail with anything under %s', (kind) => {
    expect(passed({ ...outcome, [kind]: ['something'] })).toBe(false);
  });

  const WON = `status = 'won'`;
  test.each([
    ['lost', 'a start', `DELETE FROM Round WHERE mode = 'together'`, /was shown, and is not stored/],
    ['lost', 'a join', `DELETE FROM Round WHERE mode = 'racer'`, /\.\d+ was shown, and is not stored/],
    ['lost', 'a move', `UPDATE Round SET moves = substr(moves, instr(moves, ' ') + 1)`, /as move 1, which it lacks/],
    ['lost', 'an accepted tap', `UPDATE Round SET moves = ''`, /accepted "\w", which it lacks/],
    ['lost', 'an ending', `UPDATE Round SET status = 'open' WHERE ${WON}`, /was shown as won, and is open/],
    ['lost', "a racer's ending", `UPDATE Round SET status = 'open' WHERE mode = 'racer'`, /did not end with its race/],
    ['lost', 'a result', `DELETE FROM Result WHERE won`, /has moves that are in no result/],
    ['lost', 'some points', `UPDATE Result SET points = points - 1`, /who has no such result/],
    ['lost', 'a title', `UPDATE Seat SET isWinner = false`, /who is not its winner/],
    ['doubled', 'a rating', `UPDATE Rating SET games = games + 1`, /is rated on \d+ games/],
    ['doubled', 'a move', `UPDATE Round SET moves = moves || ' ' || moves`, /holds "\w" 2 times/],
    ['doubled', 'a stray move', `UPDATE Round SET moves = moves || ' zz,,0' WHERE ${WON}`, /nobody sent to it/],
    ['doubled', 'a result', `UPDATE Result SET hits = 2 * hits, misses = 2 * misses`, /results for more moves/],
    [
      'doubled',
      "a channel's round",
      `UPDATE Round SET status = 'open' WHERE ${WON}`,
      /Channel \d+ has \d+ open rounds/,
    ],
    [
      'doubled',
      'a word that is set aside',
      `UPDATE Round SET status = 'open', setAside = true WHERE ${WON}`,
      /set aside in channel \d+ has \d+ open rounds/,
    ],
    ['doubled', 'a total', `UPDATE Standing SET points = 2 * points WHERE period = 'all'`, /all totals .*: points$/m],
    ['doubled', 'a missing total', `DELETE FROM Standing WHERE period LIKE 'week:%'`, /week totals/],
  ])('finds %s: %s, in a store that was tampered with', async (kind, _what, sql, finding) => {
    const copy = await scratch(SQLITE);
    withStore(store.url, (db) => db.prepare('VACUUM INTO ?').run(copy.slice('file:'.length)));
    withStore(copy, (db) => db.exec(sql));
    expect((await audit(outcome.transcript, copy))[kind].join('\n')).toMatch(finding);
  });
});

test.skipIf(!POSTGRES)(
  'a small soak of two processes sharing PostgreSQL loses, doubles and jams nothing',
  async () => {
    const outcome = await soak({ ...SMALL, databaseUrl: await scratch(POSTGRES), processes: 2 });
    expect(passed(outcome), report(outcome)).toBe(true);
  },
  PATIENCE_MS,
);

test('the soak finds a channel that is stuck, and passes the one beside it', async () => {
  const url = await scratch(SQLITE);
  const discord = await LoopbackDiscord.start({ loginIntervalMs: 0 });
  onTestFinished(() => discord.close());
  const players = ['sound', 'occupied', 'frozen'].map((channel) => new Player(discord, 'Ann', { channel }));
  const bot = await BotProcess.start(discord, { env: { DATABASE_URL: url } });
  onTestFinished(() => bot.stop('SIGKILL'));
  for (const player of players) await player.command('hangman');
  await discord.quiet();

  const [, occupied, frozen] = players.map(({ channel }) => channel.id);
  withStore(url, (db) =>
    db.exec(`
      UPDATE Round SET status = 'lost' WHERE channelId = '${occupied}';
      CREATE TRIGGER freeze BEFORE UPDATE OF moves ON Round WHEN OLD.channelId = '${frozen}'
      BEGIN SELECT RAISE(ABORT, 'frozen'); END`),
  );

  const tally = new Tally();
  const check = new StuckCheck(new Actions(discord, new Transcript(discord, tally), tally), new Guesser([], seeded(1)));
  expect(await Promise.all(players.map((player) => check.whyStuck(player, 'together')))).toEqual([
    undefined,
    expect.stringMatching(/^#occupied: \/hangman gave no open board/),
    expect.stringMatching(/^#frozen: round \w+ cannot be played to its end/),
  ]);
});

test('the soak does not take a typed vote for a move, though its answer is a board', async () => {
  const world = await startWorld();
  const tally = new Tally();
  const transcript = new Transcript(world.discord, tally);
  const actions = new Actions(world.discord, transcript, tally);
  const ann = world.player('Ann');
  await actions.start(ann, { mode: 'vote' });
  // As after a kill between the posting of a board and the storing of its id.
  await world.stop();
  withStore(world.databaseUrl, (db) => db.exec('UPDATE Round SET messageId = NULL'));
  await world.start();
  expect((await actions.type(ann, 'b')).text).toMatch(/Vote hangman/);
  expect((await audit(transcript, world.databaseUrl)).lost).toEqual([]);
});

test('the soak finds the stage of a race or a weekly match that nobody played, whose card has no Join', async () => {
  const world = await startWorld();
  const transcript = new Transcript(world.discord, new Tally());
  const mod = world.player('Mod', { moderator: true });
  await mod.command('hangman', { mode: 'race' });
  await mod.command('settings event', { day: 'wednesday', time: '12:10' });
  await world.pass(20 * 60_000);
  const ended = transcript.shown.filter(({ status }) => status !== 'open');
  expect(new Set(ended.map(({ game }) => game.split(/[,:]/)[0]))).toEqual(new Set(['Race', 'Weekly match']));
  expect((await audit(transcript, world.databaseUrl)).lost).toEqual([]);
});

test('the soak lets the word that an event set aside come back once, and takes any other repeat for a double', async () => {
  const world = await startWorld({ words: ['palm'] });
  const mod = world.player('Mod', { moderator: true });
  const channel = new HostedChannel(mod, [], { tally: new Tally() });
  const words = [];
  world.discord.on('messageCreate', (message) => {
    const board = readBoard(message);
    if (board && !board.isRace) words.push({ message, roundId: board.roundId });
  });
  await mod.command('settings autoplay', { channel: 'general' });
  await mod.command('settings event', { day: 'wednesday', time: '12:01' });
  await world.pass(10 * 60_000);
  expect([words.map(({ roundId }) => roundId), channel.doubled]).toEqual([[words[0].roundId, words[0].roundId], []]);
  world.discord.emit('messageCreate', words[1].message);
  expect(channel.doubled).toHaveLength(1);
});
