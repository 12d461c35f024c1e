// Wires the parts into a running bot.
import { createHmac } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Events, GatewayDispatchEvents, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Context, privateSentences } from '../commands/context.js';
import { hear } from '../commands/chat.js';
import { commands, definitions, memberCommands } from '../commands/index.js';
import { withNarration } from '../commands/controls/narration.js';
import type { App } from './boards/app.js';
import { growingTo } from './caches.js';
import { type Clock, lasting, systemClock } from './clock.js';
import type { Config } from './config.js';
import { stageDealer } from './contests/dealer.js';
import { startHeartbeat } from './contests/heartbeat.js';
import { PRACTICE_DEALER, practiceDealer } from './contests/practice.js';
import { actorReader } from './discord/actor.js';
import { restOptions } from './discord/api.js';
import { onArrival } from './discord/arrivals.js';
import { Chat } from './discord/chat.js';
import { uploadPictures } from './discord/emojis.js';
import { createClient, logIn, type Connection } from './discord/gateway.js';
import { Pace } from './discord/limits.js';
import { Messages, TOKEN_LIFE_MS } from './discord/messages.js';
import { inviteUrl, MESSAGE_CONTENT_OFF, readPortal, USER_INSTALL_OFF } from './discord/portal.js';
import { Presence } from './discord/presence.js';
import { Channels } from './discord/reach.js';
import { followRegistration, registerCommands } from './discord/registration.js';
import { Roles } from './discord/roles.js';
import { Router } from './discord/router.js';
import { type Health, serveHealth } from './health.js';
import { autoplayDealer, forgetChannel } from './hosting/autoplay.js';
import { catchUpOnChampions } from './hosting/champion.js';
import { planGreeting } from './hosting/greeting.js';
import { sweepIdleRounds } from './jobs/expiry.js';
import { HANDLERS, LANES } from './jobs/handlers.js';
import { JobRunner } from './jobs/runner.js';
import { ENGLISH, languageOfLocale, sentencesIn } from './languages/language.js';
import { HOMEWORK_DEALER, homeworkDealer } from './learning/homework/pupils.js';
import { SITTING_DEALER, sittingDealer } from './learning/sittings.js';
import { createLogger, type Logger } from './log.js';
import type { OperatorError } from './operator-error.js';
import { dataPath } from './paths.js';
import { ChatRounds } from './play/chat-rounds.js';
import type { Dealer } from './play/dealer.js';
import { Locks } from './play/locks.js';
import { Retention } from './play/retention.js';
import { AUTOPLAY_DEALER } from './rules/autoplay.js';
import { STAGE_DEALER } from './rules/contests/stage.js';
import type { Random } from './rules/random.js';
import { isUnavailable } from './store/database/errors.js';
import { openDatabase } from './store/database/open.js';
import type { Job } from './store/jobs.js';
import { createStore } from './store/store.js';
import { Timers } from './timers.js';
import { apologies } from './views/notes.js';
import type { Links } from './views/privacy.js';
import { Library } from './words/library.js';
import { readOperatorsWords } from './words/load.js';

/** Under the ten seconds that Docker allows between its request to stop and the kill. */
const STOP_PATIENCE_MS = 9000;
const PICTURES_PATIENCE_MS = 5000;

export interface Bot {
  readonly storeLocation: string;
  readonly inviteUrl: string;
  /** Without User Install there is none. */
  readonly accountUrl: string | undefined;
  /** Resolves when Discord closes the gateway for good, or the store can no longer be used. */
  readonly failure: Promise<OperatorError>;
  /** All that it is doing now. With none, it waits for an event or for its clock. */
  workInHand(): Promise<unknown>[];
  /** Finishes the work in hand, then lets go of everything. */
  stop(): Promise<void>;
}

export interface Parts {
  readonly log?: Logger;
  readonly clock?: Clock;
  readonly random?: Random;
}

/** Resolves once the store is migrated, the client logged in and the commands registered. */
export async function startBot(config: Config, parts: Parts = {}): Promise<Bot> {
  const { log = await createLogger(config), clock = systemClock, random = Math.random } = parts;
  const { now } = clock;
  const answers = config.wordsFile === undefined ? null : await readOperatorsWords(config, log);
  const readsServers = config.typedGuesses && (await mayReadServers(config, log));
  const database = await openDatabase(config.databaseUrl, { log, clock });
  const store = createStore(database, clock);
  const client = createClient(config, readsServers);
  const presence = new Presence(client);
  const channels = new Channels();
  channels.listen(client);
  const pictures = new Map<string, string>();
  const links: { -readonly [Name in keyof Links]: Links[Name] } = { ...config.links };
  const dealers = new Map<string, Dealer>();
  const app: Context['app'] = {
    store,
    words: new Library(answers, store.wordLists),
    locks: new Locks(),
    dealers,
    now,
    random,
    onPlay(placeId) {
      if (!app.hasBot(placeId)) void app.timers.run(() => retention.playedWithoutBot(placeId));
    },
    keyedHash: (text) => createHmac('sha256', config.token).update(text).digest('base64url'),
    messages: new Messages(client.rest, channels, clock, log),
    roles: new Roles(client),
    chat: new Chat(),
    chatRounds: new ChatRounds(store, readsServers),
    timers: new Timers(clock, log),
    privateBoards: new LRUCache({ ...growingTo(10_000), ...lasting(TOKEN_LIFE_MS, clock) }),
    unshrunk: new LRUCache({ max: 500 }),
    votesShown: new LRUCache({ max: 500 }),
    pictures,
    hasBot: (placeId) => presence.hasBot(placeId),
    shards: () => presence.shards,
    isConnected: () => connection?.isConnected() ?? false,
    log,
    apiUrl: config.apiUrl,
    links,
    unusedClues: new LRUCache({ max: 1000, ...lasting(TOKEN_LIFE_MS, clock) }),
  };
  dealers.set(STAGE_DEALER, stageDealer(app)).set(PRACTICE_DEALER, practiceDealer);
  dealers.set(AUTOPLAY_DEALER, autoplayDealer(app));
  dealers.set(SITTING_DEALER, sittingDealer(app)).set(HOMEWORK_DEALER, homeworkDealer(app));
  const retention: Retention = new Retention(app);
  const pace = new Pace(config.actionsPerMinute);
  const circumstancesOf = actorReader(client, now, { of: languageOfLocale, fallback: ENGLISH });

  let health: Health | undefined;
  let connection: Connection | undefined;
  const router = new Router<Context>({
    commands,
    memberCommands,
    contextOf(interaction) {
      const { actor, channelFacts } = circumstancesOf(interaction);
      if (!app.hasBot(actor.placeId)) void app.timers.run(() => retention.seenWithoutBot(actor.placeId));
      return { app, actor, channelFacts, t: privateSentences(app, actor) };
    },
    amend: withNarration,
    apologies: (locale) => apologies(sentencesIn(languageOfLocale(locale) ?? ENGLISH), isUnavailable),
    pace,
    messages: app.messages,
    log,
    clock,
    observe: (handled) => health?.observe(handled),
  });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  app.chat.listen(client, {
    watches: (channelId) => app.chatRounds.watches(channelId),
    hear: (speaker, text) => hear(app, pace, { ...speaker, bringsLanguage: ENGLISH, at: now() }, text),
  });
  // An outage is another event, so it never starts the count toward deletion.
  client.on(Events.GuildDelete, ({ id }) => void app.timers.run(() => retention.botLeft(id)));
  client.on(Events.GuildCreate, ({ id }) => void app.timers.run(() => retention.botJoined(id)));
  for (const deletion of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete])
    client.ws.on(deletion, ({ id }: { id: string }) => void app.timers.run(() => forgetChannel(app, id)));
  onArrival(client, (arrival) => {
    void app.timers.run(() => planGreeting(app, arrival));
    void app.timers.run(() => store.waiters.wakeAll(arrival.placeId, now()));
    void app.timers.run(() => catchUpOnChampions(app, arrival.placeId));
  });

  const stopping = new AbortController();
  async function stop(): Promise<void> {
    stopping.abort();
    await Promise.race([
      Promise.all([router.stop(), app.timers.stop()]),
      sleep(STOP_PATIENCE_MS, null, { ref: false }),
    ]);
    await client.destroy();
    await health?.close();
    await database.close();
  }

  try {
    const checks = { gateway: app.isConnected, database: () => database.ping() };
    health = config.health && (await serveHealth(config.health, checks));
    await app.chatRounds.load();
    await store.waiters.load();
    connection = await logIn(client, config, log);
  } catch (error) {
    await stop();
    throw error;
  }

  const { applicationId } = connection;
  // Not on the timers, since a stop does not wait for it.
  const upload = uploadPictures(client.rest, applicationId, dataPath('pictures'), log, pictures, stopping.signal);
  let uploading: Promise<unknown> | null = upload
    .catch((err: unknown) => {
      if (!stopping.signal.aborted)
        log.warn({ err }, 'The pictures could not be uploaded, so boards show text drawings');
    })
    .finally(() => (uploading = null));
  const patience = new Promise<void>((resolve) => app.timers.after('pictures', PICTURES_PATIENCE_MS, resolve));
  const picturesListed = Promise.race([uploading, patience]);
  startHeartbeat(app);
  void app.timers.persist('The stored jobs could not be started', async () => {
    await retention.catchUp((placeId) => presence.serves(placeId), app.hasBot);
    startJobs(app, clock, picturesListed);
  });
  links.inviteUrl = inviteUrl(applicationId);
  await app.timers.persist('The slash commands could not be registered', async () => {
    const portal = await readPortal(client.rest);
    links.privacyUrl ??= portal.privacyUrl;
    links.supportUrl ??= portal.supportUrl;
    links.accountUrl = portal.accountUrl;
    const ours = definitions(portal.installs);
    const { timers, messages } = app;
    // One process registers for all, so that those starting together do not fight.
    if (!presence.shards.ids.includes(0))
      return followRegistration({ rest: client.rest, timers, mentions: messages.mentions }, applicationId, ours);
    messages.mentions.learn(await registerCommands(client.rest, applicationId, ours));
    if (!portal.accountUrl) log.info(USER_INSTALL_OFF);
  });
  return {
    storeLocation: database.location,
    inviteUrl: inviteUrl(applicationId),
    accountUrl: links.accountUrl,
    failure: Promise.race([connection.failure, database.failure]),
    workInHand: () => [...router.workInHand(), ...app.timers.workInHand(), ...(uploading ? [uploading] : [])],
    stop,
  };
}

/** Discord would close the gateway on a bot that asks for an intent which the portal withholds. */
async function mayReadServers(config: Config, log: Logger): Promise<boolean> {
  const { allowsMessageContent } = await readPortal(new REST(restOptions(config)).setToken(config.token));
  if (!allowsMessageContent) log.warn(MESSAGE_CONTENT_OFF);
  return allowsMessageContent;
}

function startJobs(app: App, clock: Clock, picturesListed: Promise<unknown>): void {
  const { store, timers, log } = app;
  const handle = (job: Job) => HANDLERS[job.kind](app, job);
  void timers.run(() => sweepIdleRounds(app));
  for (const lane of LANES) {
    const runner = new JobRunner({ jobs: store.jobs, lane, shards: app.shards(), timers, clock, log, handle });
    // The first of these draw boards for the last time, so they wait a little for the pictures. No other lane does.
    if (lane.kinds.includes('redraw')) void picturesListed.then(() => runner.start());
    else runner.start();
  }
}
