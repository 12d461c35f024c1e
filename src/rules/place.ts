// Where games are played, and by whom. Settings, standings and retention all belong to a place.
import type { Difficulty } from './word.js';

export interface PlaceKind {
  /** Whether more than one person plays there. */
  readonly shared: boolean;
  /** Whether it has moderators. */
  readonly moderated: boolean;
  /** When the bot can edit a message there without an interaction's token. */
  readonly channelRoutes: 'always' | 'as-member' | 'never';
}

const SERVER: PlaceKind = { shared: true, moderated: true, channelRoutes: 'as-member' };
const GROUP: PlaceKind = { shared: true, moderated: false, channelRoutes: 'never' };
const PERSON: PlaceKind = { shared: false, moderated: false, channelRoutes: 'always' };

// A server's place has the server's own id.
export const groupPlace = (channelId: string): string => `group:${channelId}`;
export const personalPlace = (userId: string): string => `user:${userId}`;
export const isServer = (placeId: string): boolean => !placeId.includes(':');

export function kindOf(placeId: string): PlaceKind {
  if (isServer(placeId)) return SERVER;
  return placeId.startsWith(groupPlace('')) ? GROUP : PERSON;
}

/** A group has no moderator, so anyone there may take down what a member wrote. */
export const isSelfModerated = (placeId: string): boolean => kindOf(placeId) === GROUP;

/** Message ids grow with time. */
export const isLater = (messageId: string, than: string): boolean => BigInt(messageId) > BigInt(than);

/** Who is acting, where and when. */
export interface Actor {
  readonly id: string;
  readonly name: string;
  readonly placeId: string;
  readonly channelId: string;
  /** The channel that a thread hangs from. */
  readonly parentId: string | null;
  readonly roleIds: readonly string[];
  readonly isModerator: boolean;
  /** Whether /settings exists here, which it does not where only people's accounts bring the app. */
  readonly hasSettings: boolean;
  /** The language of their Discord, if we have it. */
  readonly language: string | null;
  /** The language that a new place gets if this is its first game: a Community server's own, or else theirs, or else English. */
  readonly bringsLanguage: string;
  /** When the action arrived. It counts as made then, however long it waits for the database. */
  readonly at: number;
}

/** What a place's managers have chosen. */
export interface Settings {
  /** Null until a manager chooses one, or the first game settles it. */
  readonly language: string | null;
  readonly strikes: number;
  readonly difficulty: Difficulty | null;
  readonly category: string | null;
  /** The list that the daily word is drawn from. */
  readonly dailyList: string | null;
  readonly timeZone: string;
  readonly mask: string;
  readonly gentle: boolean;
  readonly pictures: boolean;
  readonly turns: boolean;
  /** Whether a chat message of one letter is a guess. */
  readonly typing: boolean;
  /** Only members with this role may supply words, clues and phrases. */
  readonly supplierRoleId: string | null;
  /** Empty allows games in every channel. */
  readonly channelIds: readonly string[];
  /** Words and phrases in lower case, each in the alphabet of some language. */
  readonly blockedWords: readonly string[];
  readonly season: number;
}

export const MAX_CHANNELS = 25;
export const MAX_BLOCKED_WORDS = 1000;
export const MAX_CORRECTIONS = 1000;
export const MAX_LISTS = 25;
export const MAX_LIST_WORDS = 100_000;
/** The most characters in a list as it is stored. No text file of the allowed size has more. */
export const MAX_LIST_CHARACTERS = 3_200_000;
/** In all the lists of a place. */
export const MAX_PLACE_WORDS = 500_000;
export const MAX_LIST_NAME_LENGTH = 32;
