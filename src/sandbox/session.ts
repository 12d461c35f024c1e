import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../bot.js';
import { readConfig } from '../config.js';
import { createLogger } from '../log.js';
import type { OperatorError } from '../operator-error.js';
import { faults } from './discord/faults.js';
import { LoopbackDiscord } from './discord/loopback.js';

export interface Session {
  readonly discord: LoopbackDiscord;
  /** Resolves if the bot gives up. */
  readonly failure: Promise<OperatorError>;
  /** Stops the bot and the loopback, and deletes the store. */
  close(): Promise<void>;
}

/**
 * The real bot on a loopback Discord, with a store that lasts as long as the session. Of the operator's settings it
 * takes WORDS_FILE and WORDS_LANGUAGE alone. Without `pictures` the bot's emojis are refused, so its boards keep their text drawings.
 */
export async function startSession({ pictures = true } = {}): Promise<Session> {
  const folder = await mkdtemp(join(tmpdir(), 'hangman-sandbox-'));
  const discord = await LoopbackDiscord.start();
  if (!pictures) discord.intercept = ({ route }) => (route === 'emojis' ? faults.forbidden : undefined);

  async function tidy(): Promise<void> {
    await discord.close();
    await rm(folder, { recursive: true, force: true });
  }

  try {
    const config = readConfig({
      ...discord.env,
      DATABASE_URL: `file:${join(folder, 'sandbox.db')}`,
      WORDS_FILE: process.env.WORDS_FILE,
      WORDS_LANGUAGE: process.env.WORDS_LANGUAGE,
      // Piped input is faster than any person.
      ACTIONS_PER_MINUTE: '0',
      LOG_LEVEL: 'error',
    });
    const bot = await startBot(config, { log: await createLogger(config, process.stderr) });
    return { discord, failure: bot.failure, close: () => bot.stop().finally(tidy) };
  } catch (error) {
    await tidy();
    throw error;
  }
}
