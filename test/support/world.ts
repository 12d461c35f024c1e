import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.js';
import { readConfig } from '../../src/config.js';
import { createLogger } from '../../src/log.js';
import { seeded } from '../../src/rules/random.js';
import { faults, LoopbackDiscord, Player } from '../../src/sandbox/index.js';
import { SQLITE } from './databases.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/**
 * The real bot, client and database on a loopback Discord, for the length of one test. The clock stands still
 * until `pass` moves it. The test fails if Discord refused a request or the bot logged an error, unless it is `rough`.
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
  const store = await database.create();
  const discord = await LoopbackDiscord.start({ loginIntervalMs: 0 });
  if (!pictures) discord.intercept = ({ route }) => (route === 'emojis' ? faults.forbidden : undefined);

  const logLines = [];
  const random = seeded(1);
  let time = startTime;
  let bot;

  async function start(more) {
    const defaults = { DATABASE_URL: store.url, WORDS_FILE: wordsFile, ACTIONS_PER_MINUTE: '0' };
    const config = readConfig({ ...discord.env, ...defaults, ...env, ...more });
    const log = await createLogger(config, { write: (line) => logLines.push(JSON.parse(line)) });
    bot = await startBot(config, { log, random, now: () => time });
  }

  async function stop() {
    await bot?.stop();
    bot = undefined;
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
  await start();
  return {
    discord,
    databaseUrl: store.url,
    logLines,
    start,
    stop,
    restart: (more) => stop().then(() => start(more)),
    pass: (ms) => (time += ms),
    now: () => time,

    /** The bot is off for this long, in which Discord's tokens and nonces age too. Then it does what fell due. */
    async sleepFor(ms) {
      await stop();
      time += ms;
      discord.skipTime(ms);
      await start();
      await discord.quiet(150);
    },

    player: (name, seat) => new Player(discord, name, seat),

    /** The private note that an action earned, as its answer or after a redrawn board. */
    async noteOf(action) {
      const reply = await action;
      const find = () => reply.messages.findLast((message) => message.private && message.embeds.length === 0);
      await expect.poll(find).toBeDefined();
      return find().text;
    },
  };
}
