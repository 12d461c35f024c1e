import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { ENGLISH, languageOfLocale, LANGUAGES } from './languages/language.js';
import { OperatorError } from './operator-error.js';
import { parseDatabaseUrl } from './store/database/url.js';

export const SETTING_NAMES = [
  'DISCORD_TOKEN',
  'DISCORD_API_URL',
  'DATABASE_URL',
  'BACKUP_FOLDER',
  'BACKUP_HOURS',
  'BACKUP_KEEP',
  'WORDS_FILE',
  'WORDS_LANGUAGE',
  'TYPED_GUESSES',
  'ACTIONS_PER_MINUTE',
  'SHARD_COUNT',
  'SHARD_IDS',
  'HEALTH_PORT',
  'HEALTH_HOST',
  'LOG_LEVEL',
  'PRIVACY_URL',
  'SUPPORT_URL',
] as const;

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const MOST_SHARDS = 10_000;
/** Two of them fit an embed's field beside its text. */
export const MAX_LINK_LENGTH = 300;

export const DEVELOPER_PORTAL = 'https://discord.com/developers/applications';

type SettingName = (typeof SETTING_NAMES)[number];

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Backups {
  readonly folder: string;
  readonly hours: number;
  readonly keep: number;
}

export interface Config {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly databaseUrl: string;
  readonly backups: Backups | undefined;
  readonly wordsFile: string | undefined;
  readonly wordsLanguage: string;
  /** Whether servers may turn on guessing by chat message, which takes the Message Content intent. */
  readonly typedGuesses: boolean;
  /** 0 means no limit. */
  readonly actionsPerMinute: number;
  /** Without it, this process takes as many shards as Discord recommends. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | undefined;
  readonly health: { readonly host: string; readonly port: number } | undefined;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** Where players read the privacy policy, and report a problem. */
  readonly links: { readonly privacyUrl: string | undefined; readonly supportUrl: string | undefined };
}

export function readConfig(env: Environment): Config {
  return { token: readToken(env), ...readOptions(env) };
}

/** Everything but the token, which is the only setting without a default. */
export function readOptions(env: Environment): Omit<Config, 'token'> {
  return {
    apiUrl: readApiUrl(env),
    databaseUrl: readDatabaseUrl(env),
    backups: readBackups(env),
    wordsFile: readText(env, 'WORDS_FILE'),
    wordsLanguage: readWordsLanguage(env),
    typedGuesses: readSwitch(env, 'TYPED_GUESSES'),
    actionsPerMinute: readWholeNumber(env, 'ACTIONS_PER_MINUTE', 0, 1_000_000) ?? 120,
    shards: readShards(env),
    health: readHealth(env),
    logLevel: readLogLevel(env),
    links: { privacyUrl: readLink(env, 'PRIVACY_URL'), supportUrl: readLink(env, 'SUPPORT_URL') },
  };
}

export const hasToken = (env: Environment): boolean => readText(env, 'DISCORD_TOKEN') !== undefined;

export function readToken(env: Environment): string {
  const pasted = readText(env, 'DISCORD_TOKEN');
  if (pasted === undefined) {
    throw new OperatorError(
      `DISCORD_TOKEN is not set: copy your bot's token from its Bot page at ${DEVELOPER_PORTAL} and put DISCORD_TOKEN=the-token in a file named .env in this folder.`,
    );
  }
  const token = unquote(pasted.replace(/^Bot\s+/i, '')).replace(/[\s\p{Cf}]/gu, '');
  if (!/^[\w.-]+$/.test(token)) {
    throw new OperatorError(
      `DISCORD_TOKEN holds characters that no token has: copy it again from the Bot page at ${DEVELOPER_PORTAL}.`,
    );
  }
  return token;
}

export function readDatabaseUrl(env: Environment): string {
  const url = readText(env, 'DATABASE_URL');
  if (url === undefined) return `file:${join(userDataFolder(env), 'hangman-bot', 'hangman.db')}`;
  try {
    parseDatabaseUrl(url);
  } catch (error) {
    throw error instanceof OperatorError ? new OperatorError(`DATABASE_URL cannot be used. ${error.message}`) : error;
  }
  return url;
}

/** The system's place for a user's data, which neither an upgrade nor the working folder changes. */
function userDataFolder(env: Environment): string {
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return env.XDG_DATA_HOME;
  if (process.platform === 'win32') return env.LOCALAPPDATA ?? join(homedir(), 'AppData', 'Local');
  const home = env.HOME && isAbsolute(env.HOME) ? env.HOME : homedir();
  return process.platform === 'darwin' ? join(home, 'Library', 'Application Support') : join(home, '.local', 'share');
}

function readBackups(env: Environment): Backups | undefined {
  const folder = readText(env, 'BACKUP_FOLDER');
  const hours = readWholeNumber(env, 'BACKUP_HOURS', 1, 8760);
  const keep = readWholeNumber(env, 'BACKUP_KEEP', 1, 10_000);
  if (folder !== undefined) return { folder: resolve(folder), hours: hours ?? 24, keep: keep ?? 7 };
  if (hours === undefined && keep === undefined) return undefined;
  // Whoever set one of these believes that there are backups.
  const name = hours === undefined ? 'BACKUP_KEEP' : 'BACKUP_HOURS';
  throw new OperatorError(`${name} needs BACKUP_FOLDER: set it to the folder where the backups are to go.`);
}

function readApiUrl(env: Environment): string | undefined {
  const url = readText(env, 'DISCORD_API_URL');
  if (url === undefined) return undefined;
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new OperatorError(
      'DISCORD_API_URL must be an address such as http://127.0.0.1:8080/api, or blank for Discord itself.',
    );
  }
  // discord.js adds the version itself.
  return url.replace(/(\/v\d+)?\/*$/, '');
}

function readLink(env: Environment, name: SettingName): string | undefined {
  const url = readText(env, name);
  if (url === undefined) return undefined;
  const href = /^https?:\/\//i.test(url) && URL.canParse(url) && new URL(url).href;
  if (href && href.length <= MAX_LINK_LENGTH) return href;
  throw badValue(name, url, `an address that starts with https://, of up to ${MAX_LINK_LENGTH} characters`);
}

function readShards(env: Environment): Config['shards'] {
  const count = readWholeNumber(env, 'SHARD_COUNT', 1, MOST_SHARDS);
  const list = readText(env, 'SHARD_IDS');
  if (count === undefined) {
    if (list === undefined) return undefined;
    throw new OperatorError('SHARD_IDS needs SHARD_COUNT: set it to the number of shards over all processes.');
  }
  if (list === undefined) return { count, ids: Array.from({ length: count }, (_, id) => id) };

  const ids = list.split(/[\s,]+/).filter(Boolean);
  if (ids.length === 0 || !ids.every((id) => isWholeNumber(id, 0, count - 1))) {
    throw badValue('SHARD_IDS', list, `numbers from 0 to ${count - 1}, separated by commas`);
  }
  return { count, ids: [...new Set(ids.map(Number))] };
}

function readHealth(env: Environment): Config['health'] {
  const port = readWholeNumber(env, 'HEALTH_PORT', 1, 65_535);
  return port === undefined ? undefined : { host: readText(env, 'HEALTH_HOST') ?? '127.0.0.1', port };
}

function readWordsLanguage(env: Environment): string {
  const text = readText(env, 'WORDS_LANGUAGE') ?? ENGLISH;
  const language = languageOfLocale(text.toLowerCase().replace('_', '-'));
  if (!language) throw badValue('WORDS_LANGUAGE', text, `one of ${LANGUAGES.join(', ')}`);
  return language;
}

function readLogLevel(env: Environment): Config['logLevel'] {
  const text = readText(env, 'LOG_LEVEL') ?? 'info';
  const level = LOG_LEVELS.find((known) => known === text.toLowerCase());
  if (!level) throw badValue('LOG_LEVEL', text, `one of ${LOG_LEVELS.join(', ')}`);
  return level;
}

function readSwitch(env: Environment, name: SettingName): boolean {
  const text = readText(env, name) ?? 'off';
  if (!/^(on|true|yes|1|off|false|no|0)$/i.test(text)) throw badValue(name, text, 'on or off');
  return /^(on|true|yes|1)$/i.test(text);
}

function readWholeNumber(env: Environment, name: SettingName, least: number, most: number): number | undefined {
  const text = readText(env, name);
  if (text === undefined) return undefined;
  if (!isWholeNumber(text, least, most)) throw badValue(name, text, `a whole number from ${least} to ${most}`);
  return Number(text);
}

const isWholeNumber = (text: string, least: number, most: number): boolean =>
  /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;

/** Blank means unset. */
const readText = (env: Environment, name: SettingName): string | undefined => unquote(env[name] ?? '') || undefined;

/** Docker's env files and Windows' `set` pass quotes on as part of the value. */
const unquote = (text: string): string =>
  text
    .trim()
    .replace(/^["'`“‘](.*)["'`”’]$/s, '$1')
    .trim();

const badValue = (name: SettingName, value: string, expected: string): OperatorError =>
  new OperatorError(`${name} must be ${expected}, but it is ${JSON.stringify(value.slice(0, 20))}.`);
