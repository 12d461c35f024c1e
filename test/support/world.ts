import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.js';
import { readConfig } from '../../src/config.js';
import { createLogger } from '../../src/log.js';
import { seeded } from '../../src/rules/random.js';
import { faults, LoopbackDiscord, Player } from '../../src/sandbox/index.js';
import { stoppedClock } from '../../src/sandbox/stopped-clock.js';
import { createQuickSqlite, SQLITE } from './databases.js';
import { migrateByCopy, reuseDefinitions } from './shortcuts.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** A message that keeps changing is redrawn only this often. */
export const REST = 2 * SECOND;

/**
 * The real bot, client and database on a loopback Discord, for the length of one test. The clock stands still
 * until it is moved. The test fails if Discord refused a request or the bot logged an error, unless it is `rough`.
 * `prepare` may fill the store and the loopback before the bot first starts.
 */
export async function startWorld({
  words,
  env,
  database = SQLITE,
  pictures = false,
  rough = false,
  startTime = Date.parse('2027-03-10T12:00:00Z'),
  prepare,
} = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'hangman-test-'));
  const wordsFile = words && join(folder, 'words.txt');
  if (words) writeFileSync(wordsFile, words.join('\n'));
  const store = await (database === SQLITE ? createQuickSqlite() : database.create());
  const clock = stoppedClock(startTime);
  const discord = await LoopbackDiscord.start({ loginIntervalMs: 0, clock });
  if (!pictures) discord.intercept = ({ route }) => (route === 'emojis' ? faults.forbidden : undefined);

  reuseDefinitions();
  const logLines = [];
  const random = seeded(1);

  async function start(more) {
    const defaults = { DATABASE_URL: store.url, WORDS_FILE: wordsFile, ACTIONS_PER_MINUTE: '0' };
    const config = readConfig({ ...discord.env, ...defaults, ...env, ...more });
    const log = await createLogger(config, { write: (line) => logLines.push(JSON.parse(line)) });
    discord.bot = await startBot(config, { log, random, clock: discord.clock });
    await discord.idle();
  }

  async function stop() {
    await discord.bot?.stop();
    discord.bot = undefined;
  }

  onTestFinished(async () => {
    await stop();
    await discord.close();
    await store.drop();
    rmSync(folder, { recursive: true });
    if (rough) return;
    expect(discord.violations).toEqual([]);
    expect(logLines.filter(({ level }) => level >= 50)).toEqual([]);
  });

  await prepare?.({ discord, databaseUrl: store.url });
  if (database === SQLITE) await migrateByCopy(store.url);
  await start();
  return {
    discord,
    databaseUrl: store.url,
    wordsFile,
    logLines,
    start,
    stop,
    restart: (more) => stop().then(() => start(more)),
    clock,
    now: discord.clock.now,

    /** Resolves when the bot has read every event and has nothing left to do at this time. */
    idle: () => discord.idle(),

    /** Time passes with the bot running, and it does each thing as that falls due. */
    pass: (ms) => discord.pass(ms),

    /** Time passes at one stroke, as on a machine that was suspended. The running bot then does what fell due. */
    async skip(ms) {
      await discord.idle();
      discord.skipTime(ms);
      await discord.idle();
    },

    /** The time of day jumps ahead, and no timer fires: the bot finds out at the next touch. */
    jump: (ms) => discord.idle().then(() => clock.jump(ms)),

    /** The bot is off for this long, in which Discord's tokens and nonces age too. Then it does what fell due. */
    async sleepFor(ms) {
      await stop();
      discord.skipTime(ms);
      await start();
    },

    player: (name, seat) => new Player(discord, name, seat),

    /** The private note that an action earned, as its answer or after a redrawn board. */
    async noteOf(action) {
      const reply = await action;
      await discord.idle();
      const note = reply.messages.findLast((message) => message.private && message.embeds.length === 0);
      expect(note).toBeDefined();
      return note.text;
    },
  };
}
