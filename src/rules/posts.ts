// What can become of a post that the bot sends by itself.

/** Discord remembers a post's nonce for "a few minutes". */
export const NONCE_LIFE_MS = 2 * 60_000;

/** Why a post cannot go out. The names are stored. */
export const OBSTACLES = ['permissions', 'gone', 'thread', 'automod', 'no-bot', 'other'] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export const asObstacle = (stored: string | null): Obstacle | null => OBSTACLES.find((name) => name === stored) ?? null;

/** A post whose outcome is unknown is taken as sent once Discord may have forgotten its nonce, so that it is never doubled. */
export const isPresumedSent = (sentAt: number | null, now: number): boolean =>
  sentAt !== null && now - sentAt > NONCE_LIFE_MS;
