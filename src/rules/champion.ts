// A server's weekly champion.
import type { Obstacle } from './posts.js';

/** The most who share a title. */
export const MOST_CHAMPIONS = 5;
/** How far down a leaderboard the bot looks for someone who is still in the server. */
export const MOST_CONTENDERS = 25;

/** Why the bot may not hand a role out. The names are stored. */
export const ROLE_FAULTS = [
  'gone',
  'everyone',
  'managed',
  'powers',
  'channel-powers',
  'no-permission',
  'above-bot',
  'above-manager',
  'not-given',
  'not-taken',
] as const;
export type RoleFault = (typeof ROLE_FAULTS)[number];

export interface Champion {
  readonly placeId: string;
  /** Null while it is off. */
  readonly roleId: string | null;
  readonly channelId: string;
  /** The Monday of the first week that has not been decided. */
  readonly week: string;
  /** The Monday of a decided week that has not been announced. */
  readonly newsWeek: string | null;
  /** The first season that has not been announced. */
  readonly season: number;
  /** The period that was last sent to Discord, and when that was first tried. */
  readonly sentFor: string | null;
  readonly sentAt: number | null;
  readonly roleFault: RoleFault | null;
  readonly obstacle: Obstacle | null;
}

export interface Winner {
  readonly userId: string;
  readonly points: number;
}

/** A crown is `owed` until its wearer has the role. One that is `lost` or `erased` is kept only to take the role back. */
export const CROWN_STATES = ['owed', 'worn', 'lost', 'erased'] as const;

export interface Crown extends Winner {
  readonly placeId: string;
  readonly state: (typeof CROWN_STATES)[number];
  /** The role that the bot gave them. Null if they had it from someone else. */
  readonly givenRoleId: string | null;
}

export const reigns = ({ state }: Crown): boolean => state === 'owed' || state === 'worn';

/** The most points win, and then the most wins. Those who are level on both share the title. */
export const isLevel = (one: Winner & { wins: number }, other: Winner & { wins: number }): boolean =>
  one.points === other.points && one.wins === other.wins;
