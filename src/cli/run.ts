import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Bot } from '../bot.js';
import { hasToken, readConfig, readOptions, type Config } from '../config.js';
import { createLogger, type Logger } from '../log.js';
import { OperatorError } from '../operator-error.js';
import { keepBackingUp } from './backup-schedule.js';
import { loadEnvironment } from './env-file.js';
import { checkDriverFor, INSTALLATION, IS_ARCHIVE } from './installation.js';

/** A start that is nearly done may already be answering players. One that takes longer is waiting for something. */
const START_GRACE_MS = 2_000;
const STOP_PATIENCE_MS = 25_000;

/** Runs the bot until `stopRequest` resolves or it fails for good, then ends the process. */
export async function runBot(stopRequest: Promise<void>): Promise<never> {
  const config = await Promise.race([configure(), stopRequest]);
  if (!config) process.exit(0);
  checkDriverFor(config.databaseUrl);
  const log = await createLogger(config);
  log.child({}, { level: 'info' }).info(`Starting ${INSTALLATION}`);
  // discord.js turns an event that it cannot read into a rejection, which is no reason to drop every game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  process.on('uncaughtException', (err) => crash(err, log));

  try {
    const { startBot } = await import('../bot.js');
    const bot = await Promise.race([startBot(config, { log }), stopRequest.then(() => sleep(START_GRACE_MS))]);
    if (bot) await serve(bot, config, stopRequest, log);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    crash(error, log);
  }
  process.exit(0);
}

async function configure(): Promise<Config> {
  const env = await loadEnvironment();
  if (hasToken(env) || !isatty(0) || !isatty(1)) return readConfig(env);
  const options = readOptions(env);
  const { askForToken } = await import('./first-start.js');
  return { ...options, token: await askForToken(options) };
}

async function serve(bot: Bot, config: Config, stopRequest: Promise<void>, log: Logger): Promise<void> {
  const whateverTheLevel = log.child({}, { level: 'info' });
  whateverTheLevel.info(`Ready. Games are stored in ${bot.storeLocation}`);
  // The egg in deploy/ has a panel wait for this line.
  whateverTheLevel.info(`Invite the bot to a server: ${bot.inviteUrl}`);
  if (bot.accountUrl) whateverTheLevel.info(`Add it to your account, to play anywhere: ${bot.accountUrl}`);
  // Without a terminal the log is JSON, where a panel's user would have to dig for the link.
  if (IS_ARCHIVE && !isatty(1)) console.error(`\nTo invite the bot, open this link:\n\n  ${bot.inviteUrl}\n`);

  const stopping = new AbortController();
  if (config.backups) void keepBackingUp(config.databaseUrl, config.backups, log, stopping.signal);

  const failure = await Promise.race([bot.failure, stopRequest]);
  stopping.abort();
  log.info('Finishing the work in hand');
  const isStuck = await Promise.race([bot.stop(), sleep(STOP_PATIENCE_MS, true)]);
  if (isStuck) log.warn('Gave up waiting for Discord or the database; every move that was answered is stored');
  if (failure) throw failure;
  log.info('Stopped');
}

/** Node's own report would print all of an error's fields, secrets included. */
function crash(err: unknown, log: Logger): never {
  log.child({}, { level: 'fatal' }).fatal({ err }, 'The bot failed');
  process.exit(1);
}
