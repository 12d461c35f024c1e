import { join } from 'node:path';
import {
  ApplicationIntegrationType,
  OAuth2Scopes,
  Routes,
  type APIApplication,
  type REST,
  type RESTGetAPIGatewayBotResult,
} from 'discord.js';
import { DEVELOPER_PORTAL, readOptions, readToken, type Config, type Environment } from '../config.js';
import { ask } from '../discord/api.js';
import { loginDelay } from '../discord/login-budget.js';
import { inviteUrl, MESSAGE_CONTENT_OFF, portalOf, USER_INSTALL_OFF } from '../discord/portal.js';
import { findStaleCommands } from '../discord/registration.js';
import { ENGLISH, sentencesIn } from '../languages/language.js';
import { OperatorError } from '../operator-error.js';
import { scheduledName } from '../store/database/backup-names.js';
import { parseDatabaseUrl } from '../store/database/url.js';
import { loadAnswers } from '../words/load.js';
import { describeWordProblem } from '../words/word-file.js';
import { findApplication } from './application.js';
import { backupsSoFar, describeSchedule, ONLY_FOR_SQLITE } from './backup-schedule.js';
import { loadEnvironment } from './env-file.js';
import { checkDriverFor, INSTALLATION } from './installation.js';

type Options = Omit<Config, 'token'>;

/** Reports on everything that the bot needs. It changes nothing and spends no login, so it is safe beside a live bot. */
export async function runDoctor(): Promise<void> {
  console.log(`${INSTALLATION}\n`);
  const env = await loadEnvironment();
  const options = await attempt('Settings', () => readOptions(env));
  if (options) {
    report('ok', 'Settings', 'every value is valid');
    await checkDiscord(env, options);
    await check('Words', () => describeWords(options));
    await check('Database', () => describeDatabase(options.databaseUrl));
    await check('Backups', () => describeBackups(options));
  }
  console.log(process.exitCode ? '\nMend what is marked FIX, then run doctor again.' : '\nNothing needs mending.');
}

async function checkDiscord(env: Environment, options: Options): Promise<void> {
  const found = await attempt('Token', () => findApplication({ ...options, token: readToken(env) }));
  if (!found) return;
  const { rest, application } = found;
  report('ok', 'Token', `Discord knows this bot as ${application.name}`);
  await check('Invite', () => describeInvite(application));
  await check('Installs', () => describeInstalls(application));
  await check('Typing', () => describeTyping(application, options));
  await check('Logins', () => describeLogins(rest, options));
  await check('Commands', () => describeCommands(rest, application));
}

function describeInvite(application: APIApplication): string {
  if (application.bot_require_code_grant) {
    throw new OperatorError(
      `The invite link cannot work: turn off Requires OAuth2 Code Grant on the Bot page at ${DEVELOPER_PORTAL}.`,
    );
  }
  const who = application.bot_public ? 'anyone can use it while Public Bot is on' : 'only you can use it';
  return `${inviteUrl(application.id)} (${who})`;
}

function describeInstalls(application: APIApplication): string {
  const { installs, accountUrl } = portalOf(application);
  const page = `the Installation page at ${DEVELOPER_PORTAL}`;
  if (!installs.includes(ApplicationIntegrationType.GuildInstall))
    throw new OperatorError(`No server can add the bot: tick Guild Install on ${page}.`);
  const scopes = application.integration_types_config?.[0]?.oauth2_install_params?.scopes;
  const isBare = scopes && !scopes.includes(OAuth2Scopes.Bot);
  const advice = isBare
    ? ` Add App on its profile leaves the bot out, and so the daily post: add the scope bot on ${page}.`
    : '';
  return (accountUrl ? `servers, and accounts by ${accountUrl}` : USER_INSTALL_OFF) + advice;
}

function describeTyping(application: APIApplication, { typedGuesses }: Options): string {
  if (!typedGuesses) return "in the bot's direct messages only; TYPED_GUESSES offers it to servers";
  if (!portalOf(application).allowsMessageContent) throw new OperatorError(MESSAGE_CONTENT_OFF);
  return 'in direct messages, and in the servers that turn it on';
}

async function describeLogins(rest: REST, options: Options): Promise<string> {
  const { session_start_limit: limit, shards } = await ask<RESTGetAPIGatewayBotResult>(rest, Routes.gatewayBot());
  const left = `${limit.remaining} of ${limit.total} left today`;
  if (loginDelay(limit, options.shards?.count ?? shards) === 0) return left;
  throw new OperatorError(`Only ${left}, so each start waits: look in the log for what keeps restarting the bot.`);
}

async function describeCommands(rest: REST, application: APIApplication): Promise<string> {
  if (application.interactions_endpoint_url) {
    throw new OperatorError(
      `Discord sends the commands elsewhere: clear Interactions Endpoint URL on the General Information page at ${DEVELOPER_PORTAL}.`,
    );
  }
  const definitions = (await import('../../commands/index.js')).definitions(portalOf(application).installs);
  const stale = await findStaleCommands(rest, application.id, definitions);
  if (stale.length === 0) return `all ${definitions.length} are registered`;
  const names = stale.map((name) => (name === name.toLowerCase() ? `/${name}` : name)).join(', ');
  throw new OperatorError(`Discord's list differs in ${names}: start the bot, which registers its commands.`);
}

async function describeWords({
  wordsFile: file,
  wordsLanguage,
}: Pick<Config, 'wordsFile' | 'wordsLanguage'>): Promise<string> {
  const { entries, skipped } = await loadAnswers(file, wordsLanguage);
  const usable = `${entries.length} in ${file ?? 'the built-in list'}`;
  const [first] = skipped;
  if (!first) return usable;
  return `${usable}; ${skipped.length} skipped, such as ${describeWordProblem(sentencesIn(ENGLISH), `line ${first.line}, which`, first.problem, wordsLanguage)}`;
}

async function describeDatabase(url: string): Promise<string> {
  checkDriverFor(url);
  const { inspectDatabase } = await import('../store/database/inspect.js');
  return inspectDatabase(url);
}

async function describeBackups({ databaseUrl, backups }: Options): Promise<string> {
  const store = parseDatabaseUrl(databaseUrl);
  if (store.provider === 'postgresql') {
    if (backups) throw new OperatorError(ONLY_FOR_SQLITE);
    return 'left to pg_dump';
  }
  if (!backups) return 'none are scheduled; BACKUP_FOLDER turns them on';
  checkDriverFor(databaseUrl);
  const { cannotWrite, requireWritable } = await import('../store/database/sqlite/file.js');
  requireWritable(join(backups.folder, scheduledName(store.path, Date.now())));
  const taken = await backupsSoFar(store.path, backups.folder).catch((error: unknown) => {
    throw cannotWrite(backups.folder, error);
  });
  const state = taken[0]
    ? `${taken.length} so far, the newest from ${new Date(taken[0].time).toISOString()}`
    : 'none yet';
  return `${describeSchedule(backups)}; ${state}`;
}

async function check(subject: string, describe: () => string | Promise<string>): Promise<void> {
  const finding = await attempt(subject, describe);
  if (finding !== undefined) report('ok', subject, finding);
}

/** Reports a problem and goes on, so that one run shows all that can be found. */
async function attempt<T>(subject: string, work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    report('FIX', subject, error.message);
    process.exitCode = 1;
    return undefined;
  }
}

function report(verdict: 'ok' | 'FIX', subject: string, finding: string): void {
  console.log(`${verdict.padEnd(5)}${subject.padEnd(10)}${finding}`);
}
