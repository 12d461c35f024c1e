// Posts that nobody asked for at that moment, and that must never come twice.
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { nonceFrom } from '../discord/messages.js';
import type { Message } from '../discord/reply.js';
import { isPresumedSent, type Obstacle } from '../rules/posts.js';
import type { App } from './app.js';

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

export interface Post {
  readonly channelId: string;
  /** The same at every try of this post, and for no other post. */
  readonly key: string;
  readonly message: Message;
  /** What `recordTry` stored for this post, or null if it has never been tried. */
  readonly triedAt: number | null;
  /** Stores the time of a first try, before anything is sent. */
  readonly recordTry: (at: number) => Promise<void>;
  /**
   * For a post that must not be lost: text in one of its controls' ids. In place of being left unconfirmed, the post is
   * looked for in its channel, and sent again if it is not there.
   */
  readonly findBy?: string;
}

/** A post that is `unconfirmed` was tried long ago and may have landed, so it has not been sent again. */
export type PostOutcome = { readonly id: string } | { readonly obstacle: Obstacle } | { readonly unconfirmed: true };

/**
 * Discord answers a repeated nonce with the first message, but only for a short while, so the time of the first try is
 * stored. It throws if Discord does not answer, which has a job tried again.
 */
export async function postOnce(app: App, post: Post): Promise<PostOutcome> {
  const { channelId, key, message, triedAt, recordTry, findBy } = post;
  const isNonceForgotten = isPresumedSent(triedAt, app.now());
  if (isNonceForgotten) {
    if (!findBy) return { unconfirmed: true };
    const id = await app.messages.findWithControl(channelId, findBy);
    if (id) return { id };
  }
  if (triedAt === null || isNonceForgotten) await recordTry(app.now());
  const sent = await app.messages.post(channelId, message, nonceFrom(app.keyedHash(key)));
  if (sent === 'failed') throw new Error('Discord did not say whether it took a post');
  return 'refused' in sent ? { obstacle: OBSTACLES[sent.refused] ?? 'other' } : sent;
}
