// Wires the parts into a running bot.
import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Context, privateSentences } from '../commands/context.js';
import { commands, definitions } from '../commands/index.js';
import type { App } from './boards/app.js';
import type { Config } from './config.js';
import { actorReader } from './discord/actor.js';
import { portalLinks } from './discord/api.js';
import { uploadPictures } from './discord/emojis.js';
import { createClient, logIn, type Session } from './discord/gateway.js';
import { Messages, TOKEN_LIFE_MS } from './discord/messages.js';
import { Presence } from './discord/presence.js';
import { registerCommands } from './discord/registration.js';
import { Router } from './discord/router.js';
import { type Health, serveHealth } from './health.js';
import { HANDLERS, STANDING_JOBS } from './jobs/handlers.js';
import { JobRunner } from './jobs/runner.js';
import { alphabetOf, ENGLISH, languageOfLocale, sentencesIn } from './languages/language.js';
import { createLogger, type Logger } from './log.js';
import type { OperatorError } from './operator-error.js';
import { dataPath } from './paths.js';
import { Locks } from './play/locks.js';
import { Retention } from './play/retention.js';
import type { Random } from './rules/random.js';
import { isUnavailable } from './store/database/errors.js';
import { openDatabase } from './store/database/open.js';
import { createStore } from './store/store.js';
import { Timers } from './timers.js';
import { apologies } from './views/notes.js';
import { Library, WordSet } from './words/library.js';
import { loadAnswers } from './words/load.js';
import { describeWordProblem } from './words/word-file.js';

/** Under the ten seconds that Docker allows between its request to stop and the kill. */
const STOP_PATIENCE_MS = 9000;
const RETRY_MS = 60_000;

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
  const answers = config.wordsFile === undefined ? null : await readAnswers(config, log);
  const database = await openDatabase(config.databaseUrl);
  const store = createStore(database);
  const client = createClient(config);
  const presence = new Presence(client);
  const pictures = new Map<string, string>();
  const links = { ...config.links };
  const app: Context['app'] = {
    store,
    words: new Library(answers, store.wordLists),
    locks: new Locks(),
    now,
    random,
    keyedHash: (text) => createHmac('sha256', config.token).update(text).digest('base64url'),
    messages: new Messages(client.rest, log),
    timers: new Timers(log),
    privateBoards: new LRUCache({ max: 10_000, ttl: TOKEN_LIFE_MS }),
    unshrunk: new LRUCache({ max: 500 }),
    pictures,
    hasBot: (placeId) => presence.hasBot(placeId),
    log,
    apiUrl: config.apiUrl,
    links,
    unusedClues: new LRUCache({ max: 1000, ttl: TOKEN_LIFE_MS }),
  };
  const retention = new Retention(app);
  const actorOf = actorReader(client, now, { of: languageOfLocale, fallback: ENGLISH });

  let health: Health | undefined;
  let session: Session | undefined;
  const router = new Router<Context>({
    commands,
    contextOf(interaction) {
      const actor = actorOf(interaction);
      if (!app.hasBot(actor.placeId)) void app.timers.run(() => retention.usedWithoutBot(actor.placeId));
      return { app, actor, t: privateSentences(app, actor) };
    },
    apologies: (locale) => apologies(sentencesIn(languageOfLocale(locale) ?? ENGLISH), isUnavailable),
    actionsPerMinute: config.actionsPerMinute,
    messages: app.messages,
    log,
    now,
    observe: (handled) => health?.observe(handled),
  });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  // An outage is another event, so it never starts the count toward deletion.
  client.on(Events.GuildDelete, ({ id }) => void app.timers.run(() => retention.botLeft(id)));
  client.on(Events.GuildCreate, ({ id }) => void app.timers.run(() => retention.botJoined(id)));

  async function stop(): Promise<void> {
    await Promise.race([
      Promise.all([router.stop(), app.timers.stop()]),
      sleep(STOP_PATIENCE_MS, null, { ref: false }),
    ]);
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

  const { applicationId } = session;
  void persist(app, 'The stored jobs could not be started', () => startJobs(app, presence, retention));
  // One process registers for all, so that those starting together do not fight.
  if (presence.shards.ids.includes(0)) {
    await persist(app, 'The slash commands could not be registered', () =>
      registerCommands(client.rest, applicationId, definitions()),
    );
  }
  void app.timers.run(async () => {
    const portal = await portalLinks(client.rest);
    links.privacyUrl ??= portal.privacyUrl;
    links.supportUrl ??= portal.supportUrl;
  });
  uploadPictures(client.rest, applicationId, dataPath('pictures'), log).then(
    (addresses) => addresses.forEach((address, name) => pictures.set(name, address)),
    (err: unknown) => log.warn({ err }, 'The pictures could not be uploaded, so boards show text drawings'),
  );
  return { storeLocation: database.location, inviteUrl: session.inviteUrl, failure: session.failure, stop };
}

async function readAnswers({ wordsFile, wordsLanguage }: Config, log: Logger): Promise<WordSet> {
  const t = sentencesIn(ENGLISH);
  const { language, entries, skipped, readings } = await loadAnswers(wordsFile, wordsLanguage);
  for (const reading of readings)
    if ('line' in reading)
      log.info(`Took line ${reading.line} of the word file for its ${reading.kind}: ${reading.text}`);
  if (skipped.length > 0) {
    const first = skipped
      .slice(0, 20)
      .map(({ line, text, problem }) =>
        describeWordProblem(t, `line ${line} (${text.slice(0, 40)})`, problem, language),
      );
    log.warn({ skipped: skipped.length }, `Skipped lines of the word file: ${first.join('; ')}`);
  }
  return new WordSet(entries, alphabetOf(language));
}

/** For start-up work that the games can go on without. It resolves after the first try. */
function persist(app: App, failure: string, work: () => Promise<void>): Promise<void> {
  return app.timers.run(() =>
    work().catch((err: unknown) => {
      app.log.error({ err }, `${failure}; trying again in a minute`);
      app.timers.after(failure, RETRY_MS, () => persist(app, failure, work));
    }),
  );
}

async function startJobs(app: App, presence: Presence, retention: Retention): Promise<void> {
  const { store, timers, now } = app;
  await retention.catchUp((placeId) => presence.serves(placeId), app.hasBot);
  for (const job of STANDING_JOBS) await store.jobs.ensure(job);
  const { shards } = presence;
  new JobRunner({ jobs: store.jobs, shards, timers, now, handle: (job) => HANDLERS[job.kind](app, job) }).start();
}
