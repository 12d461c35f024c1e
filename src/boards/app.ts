import type { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Chat } from '../discord/chat.js';
import type { Messages } from '../discord/messages.js';
import type { Roles } from '../discord/roles.js';
import type { ChatRounds } from '../play/chat-rounds.js';
import type { Games } from '../play/games.js';
import type { Shards } from '../store/sql.js';
import type { Timers } from '../timers.js';

/** The running bot: its games, and what it needs to show them. */
export interface App extends Games {
  readonly messages: Messages;
  readonly roles: Roles;
  readonly chat: Chat;
  readonly chatRounds: ChatRounds;
  readonly timers: Timers;
  /** The latest messages that show each private round. Only their tokens reach them, so they are not stored. */
  readonly privateBoards: LRUCache<string, readonly string[]>;
  /** The boards that could not be shrunk, and so may still be in use. */
  readonly unshrunk: LRUCache<string, true>;
  /** How many votes of each count have redrawn their board at once. */
  readonly votesShown: LRUCache<string, number>;
  /** By person, the clue that they typed for a word that was refused. */
  readonly unusedClues: LRUCache<string, string>;
  /** Addresses by picture name. A picture is missing until it is uploaded. */
  readonly pictures: ReadonlyMap<string, string>;
  /** Whether the bot itself is in a place. Without that, only an interaction's token can edit a message there. */
  readonly hasBot: (placeId: string) => boolean;
  readonly shards: () => Shards;
  /** Whether Discord's events are arriving. */
  readonly isConnected: () => boolean;
  readonly log: Logger;
}
