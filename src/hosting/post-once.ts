// Posts that nobody asked for at that moment, and that must never come twice.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { App } from '../boards/app.js';
import { nonceFrom } from '../discord/messages.js';
import type { Message } from '../discord/reply.js';
import type { Obstacle } from '../rules/daily-post.js';

/** A post that gets no answer can be tried for only two minutes, which are not spent while Discord is known to be away. */
export const WAIT_FOR_DISCORD_MS = 5000;

const OBSTACLES: Readonly<Partial<Record<number | string, Obstacle>>> = {
  [Code.MissingAccess]: 'permissions',
  [Code.MissingPermissions]: 'permissions',
  [Code.UnknownChannel]: 'gone',
  [Code.InvalidActionOnArchivedThread]: 'thread',
  [Code.ThreadLocked]: 'thread',
  [Code.MessageWasBlockedByAutomaticModeration]: 'automod',
};

/**
 * A repeat with the same `key` gives the first message, but only for `NONCE_LIFE_MS`, so the caller stores the time of
 * its first try beforehand. It throws if Discord does not answer, which has a job tried again.
 */
export async function postOnce(
  app: App,
  channelId: string,
  key: string,
  message: Message,
): Promise<{ id: string } | { obstacle: Obstacle }> {
  const sent = await app.messages.post(channelId, message, nonceFrom(app.keyedHash(key)));
  if (sent === 'failed') throw new Error('Discord did not say whether it took a post');
  return 'refused' in sent ? { obstacle: OBSTACLES[sent.refused] ?? 'other' } : sent;
}
