// Greets a server that has just added the bot, once.
import type { App } from '../boards/app.js';
import type { Arrival } from '../discord/arrivals.js';
import { nonceFrom } from '../discord/messages.js';
import type { Message } from '../discord/reply.js';
import { ENGLISH, languageOfLocale, sentencesIn } from '../languages/language.js';
import { categoryGroupsOf } from '../play/pools.js';
import { NONCE_LIFE_MS } from '../rules/posts.js';
import type { Job } from '../store/jobs.js';
import { greetingMessage } from '../views/greeting.js';

/** Discord sometimes announces an old server as if it were new. This allows for a late event and a wrong clock. */
const NEW_FOR_MS = 60 * 60_000;

/** Stores the greeting's job, unless this process or another has already done so for the same arrival. */
export async function planGreeting(app: App, { placeId, joinedAt, systemChannelId, locale }: Arrival): Promise<void> {
  const { jobs, cooldowns } = app.store;
  const now = app.now();
  const isNew = now - joinedAt < NEW_FOR_MS;
  if (!isNew || !systemChannelId) return;
  // Discord tells the channel and the locale only in this event, so the job carries them.
  const subject = [systemChannelId, now, (locale && languageOfLocale(locale)) ?? ENGLISH].join(':');
  await jobs.transaction(async (tx) => {
    const isFirst = await cooldowns.claim(app.keyedHash(`greeting:${placeId}:${joinedAt}`), joinedAt + NEW_FOR_MS, tx);
    if (isFirst) await jobs.schedule({ kind: 'greet', subject, placeId, dueAt: now }, tx);
  });
}

/** In the server's language, or else in this one. */
export async function greetingIn(app: App, placeId: string, fallback: string): Promise<Message> {
  const language = (await app.store.places.settings(placeId)).language ?? fallback;
  return greetingMessage(sentencesIn(language), await categoryGroupsOf(app, placeId, language));
}

/** False if it is worth trying again. Whether the bot may post there is left to Discord, whose refusal is final. */
export async function greet(app: App, { subject, placeId }: Job): Promise<boolean> {
  const [channelId, plannedAt, serversLanguage = ENGLISH] = subject.split(':');
  // An earlier try may have landed, and only its nonce stops a second greeting.
  const isTooLate = app.now() - Number(plannedAt) >= NONCE_LIFE_MS;
  if (isTooLate || !channelId || !placeId || !app.hasBot(placeId)) return true;
  const message = await greetingIn(app, placeId, serversLanguage);
  return (await app.messages.post(channelId, message, nonceFrom(app.keyedHash(`greeting:${subject}`)))) !== 'failed';
}
