// Wires the parts into a running bot.
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, Events } from 'discord.js';
import { commands, definitions } from '../commands/index.js';
import type { Config } from './config.js';
import { NO_SERVER } from './discord/actor.js';
import { uploadPictures } from './discord/emojis.js';
import { createClient, logIn, type Session } from './discord/gateway.js';
import { Messages } from './discord/messages.js';
import { Pace } from './discord/pace.js';
import { registerCommands } from './discord/registration.js';
import { Router } from './discord/router.js';
import { Threads } from './discord/threads.js';
import { type Health, serveHealth } from './health.js';
import { createLogger, type Logger } from './log.js';
import type { OperatorError } from './operator-error.js';
import { dataPath } from './paths.js';
import type { App } from './play/app.js';
import { Locks } from './play/locks.js';
import { ServerLists } from './play/server-lists.js';
import { keepSweeping } from './play/sweep.js';
import { Timers } from './play/timers.js';
import type { Random } from './rules/random.js';
import { isUnavailable } from './store/database/errors.js';
import { openDatabase } from './store/database/open.js';
import { Store } from './store/store.js';
import { apologies } from './views/apologies.js';
import { loadAnswers } from './words/load.js';
import { describeWordProblem } from './words/word-file.js';
import { WordSet } from './words/word-set.js';

/** Under the ten seconds that Docker allows between its request to stop and the kill. */
const STOP_PATIENCE_MS = 9000;

export interface Bot {
  readonly storeLocation: string;
  readonly inviteUrl: string;
  /** Resolves when Discord closes the gateway for good. */
  readonly failure: Promise<OperatorError>;
  /** Finishes the work in hand, then lets go of everything. */
  stop(): Promise<void>;
}

export interface Parts {
  readonly log?: Logger;
  readonly now?: () => number;
  readonly random?: Random;
}

/** Resolves once the store is migrated, the client logged in and the commands registered. */
export async function startBot(config: Config, parts: Parts = {}): Promise<Bot> {
  const { log = await createLogger(config), now = Date.now, random = Math.random } = parts;
  const answers = await readAnswers(config, log);
  const database = await openDatabase(config.databaseUrl);
  const client = createClient(config);
  const store = new Store(database.db);
  const pictures = new Map<string, string>();
  const messages = new Messages(client.rest, log);
  const timers = new Timers(log);
  const app: App = {
    store,
    answers,
    lists: new ServerLists(store.wordLists),
    messages,
    threads: new Threads(client),
    locks: new Locks(),
    timers,
    pictures,
    apiUrl: config.apiUrl,
    log,
    now,
    random,
  };

  let health: Health | undefined;
  let session: Session | undefined;
  const router = new Router({
    app,
    commands,
    messages,
    log,
    now,
    pace: new Pace(config.actionsPerMinute),
    apologies: apologies(isUnavailable),
    observe: (handled) => health?.observe(handled),
  });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  noteRemovals(client, app);

  async function stop(): Promise<void> {
    await Promise.race([Promise.all([router.stop(), timers.stop()]), sleep(STOP_PATIENCE_MS, null, { ref: false })]);
    await client.destroy();
    await health?.close();
    await database.close();
  }

  try {
    const checks = { gateway: () => session?.isConnected() ?? false, database: () => database.ping() };
    health = config.health && (await serveHealth(config.health, checks));
    session = await logIn(client, config, log);
  } catch (error) {
    await stop();
    throw error;
  }

  // One process registers for all, so that those starting together do not fight.
  if (session.ownsServer(NO_SERVER)) await register(client, session, app);
  startBackgroundWork(client, session, app, pictures);
  return { storeLocation: database.location, inviteUrl: session.inviteUrl, failure: session.failure, stop };
}

async function readAnswers(config: Config, log: Logger): Promise<WordSet> {
  const { entries, skipped } = await loadAnswers(config.wordsFile);
  if (skipped.length > 0) {
    const first = skipped
      .slice(0, 20)
      .map(({ line, text, problem }) => `line ${line} (${text.slice(0, 40)}) ${describeWordProblem(problem)}`);
    log.warn({ skipped: skipped.length }, `Skipped lines of the word file: ${first.join('; ')}`);
  }
  return new WordSet(entries);
}

/** The commands are usually there from the last start, so a failure does not stop the games. */
async function register(client: Client, session: Session, app: App): Promise<void> {
  try {
    await registerCommands(client.rest, session.applicationId, definitions);
  } catch (err) {
    app.log.error({ err }, 'The slash commands could not be registered; trying again in a minute');
    app.timers.after('register', 60_000, () => register(client, session, app));
  }
}

/** An outage is another event, so it never starts the count toward deletion. */
function noteRemovals(client: Client, { store, log, now }: App): void {
  const leaveToSweep = (err: unknown): void => log.warn({ err }, 'Could not note that a server came or went');
  client.on(Events.GuildDelete, ({ id }) => void store.servers.markRemoved(id, now()).catch(leaveToSweep));
  client.on(Events.GuildCreate, ({ id }) => void store.servers.markPresent(id).catch(leaveToSweep));
}

function startBackgroundWork(client: Client, session: Session, app: App, pictures: Map<string, string>): void {
  keepSweeping(app, {
    owns: (guildId) => session.ownsServer(guildId),
    isIn: (guildId) => client.guilds.cache.has(guildId),
    isConnected: () => session.isConnected(),
  });
  uploadPictures(client.rest, session.applicationId, dataPath('pictures')).then(
    (addresses) => addresses.forEach((address, name) => pictures.set(name, address)),
    (err: unknown) => app.log.warn({ err }, 'The pictures could not be uploaded, so boards show text drawings'),
  );
}
