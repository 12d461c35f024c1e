import { OperatorError } from '../operator-error.js';
import { COMMAND } from './installation.js';

export const HELP = `Hangman for Discord.

Usage:
  ${COMMAND}                        Run the bot
  ${COMMAND} play                   Play in this terminal, without a Discord account
  ${COMMAND} play --web             Play in a browser; works in a clone only
  ${COMMAND} doctor                 Check the token, database, words and commands
  ${COMMAND} backup FILE            Copy the SQLite store to FILE, also while the bot runs
  ${COMMAND} backup FOLDER          The same, to a file in FOLDER that is named for the time
  ${COMMAND} restore FILE           Replace the SQLite store with a backup, and keep the old one
  ${COMMAND} transfer POSTGRES_URL  Copy the SQLite store into an empty PostgreSQL database
  ${COMMAND} reports FILE           Write players' reports on the built-in words to a CSV file
  ${COMMAND} --help | --version

Settings come from the environment, or from a file named .env in this folder:
  DISCORD_TOKEN       The bot's token; the only one required
  DATABASE_URL        file:PATH or postgresql://USER:PASSWORD@HOST/DATABASE
  BACKUP_FOLDER       Turns on scheduled backups of the SQLite store, into this folder
  BACKUP_HOURS        The hours between them; 24 by default
  BACKUP_KEEP         How many of them to keep; 7 by default
  WORDS_FILE          A text file of words to use in place of the built-in ones
  WORDS_LANGUAGE      The language of that file; en by default
  TYPED_GUESSES       on lets servers guess by typing a letter; needs Message Content
  ACTIONS_PER_MINUTE  The limit for each person; 0 for none
  SHARD_COUNT         The number of shards over all processes
  SHARD_IDS           This process's shards, separated by commas
  HEALTH_PORT         Serves /healthz and /metrics
  HEALTH_HOST         The address they are served on; loopback by default
  LOG_LEVEL           trace, debug, info, warn, error, fatal or silent
  PRIVACY_URL         Your privacy policy, which /help and /privacy link
  SUPPORT_URL         Where players report a problem
  DISCORD_API_URL     A proxy or stand-in for Discord's API`;

export class UsageError extends OperatorError {
  constructor(problem: string) {
    super(`${problem}; "${COMMAND} --help" lists the commands.`);
  }
}
