// Sends a server's daily post, once a day.
import type { App } from '../boards/app.js';
import { postOnce, WAIT_FOR_DISCORD_MS } from '../boards/post-once.js';
import { ENGLISH, sentencesIn } from '../languages/language.js';
import { dayAt } from '../rules/calendar.js';
import { type DailyPost, isGivenUp, mustHavePlayedSince, nextPostAt } from '../rules/daily-post.js';
import type { Obstacle } from '../rules/posts.js';
import { dailyPostMessage } from '../views/daily-post.js';
import { closeYesterday } from './recap.js';

/** Whether the posts rest because nobody plays. They go on by themselves once someone does. */
export async function isResting({ store }: App, post: DailyPost, now: number): Promise<boolean> {
  const since = mustHavePlayedSince(post, now);
  return since !== null && !(await store.history.playedSince(post.placeId, since));
}

/** It may have landed, and its nonce would no longer stop a second. */
async function giveUpOn({ store, log }: App, { placeId }: DailyPost, day: string): Promise<void> {
  await store.dailyPosts.record(placeId, { lastDay: day });
  log.error({ job: 'daily-post', server: placeId }, 'A daily post was never confirmed, and will not be sent again');
}

/** Gives the time at which to look again, or null if there are no more posts. */
export async function sendDailyPost(app: App, placeId: string): Promise<number | null> {
  const { dailyPosts, places } = app.store;
  const post = await dailyPosts.find(placeId);
  if (!post?.isOn || isGivenUp(post)) return null;
  const { timeZone, language } = await places.settings(placeId);
  const now = app.now();
  const dueAt = nextPostAt(post, now, timeZone);
  if (dueAt > now) {
    if (post.sentAt !== null) await giveUpOn(app, post, dayAt(post.sentAt, timeZone));
    return dueAt;
  }
  if (!app.isConnected()) return now + WAIT_FOR_DISCORD_MS;

  const day = dayAt(now, timeZone);
  const tomorrow = nextPostAt({ ...post, lastDay: day }, now, timeZone);
  const refusedFor = async (obstacle: Obstacle): Promise<number> => {
    await dailyPosts.record(placeId, { lastDay: day, obstacle, refusedDays: post.refusedDays + 1 });
    return tomorrow;
  };
  if (!app.hasBot(placeId)) return refusedFor('no-bot');
  if (await isResting(app, post, now)) {
    await dailyPosts.record(placeId, { lastDay: day });
    return tomorrow;
  }

  const message = dailyPostMessage(
    sentencesIn(language ?? ENGLISH),
    await app.roles.withoutLostRole(post),
    day,
    await closeYesterday(app, placeId, day),
  );
  const sent = await postOnce(app, {
    channelId: post.channelId,
    key: `daily:${placeId}:${day}`,
    message,
    triedAt: post.sentAt !== null && dayAt(post.sentAt, timeZone) === day ? post.sentAt : null,
    recordTry: (sentAt) => dailyPosts.record(placeId, { sentAt }),
  });
  if ('obstacle' in sent) return refusedFor(sent.obstacle);
  if ('unconfirmed' in sent) await giveUpOn(app, post, day);
  else await dailyPosts.record(placeId, { lastDay: day, obstacle: null, refusedDays: 0 });
  return tomorrow;
}
