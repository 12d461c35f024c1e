import type { Alphabet, WordProblem } from './alphabet.js';
import type { ListedProblem } from './listed.js';
import type { Status } from './round.js';
import type { Filter } from './word.js';

/** A guess that is held back, and the time from which it may be tried again. */
export interface Hold {
  readonly refused: 'strike-pause' | 'strike-share' | 'turn';
  readonly until: number;
}

/** Why an action changed nothing. Each has a sentence under its name in the catalogue's refusals.json. */
export type Refusal =
  | Hold
  | Readonly<
      | {
          refused: 'not-idle' | 'everyones-word' | 'last-call' | 'host-goes-on' | 'next-word-soon' | 'not-begun';
          until: number;
        }
      | { refused: 'join-first' | 'board-first'; dealId: string }
      | { refused: 'sat-out'; placing: number; entrants: number }
      | { refused: 'too-few' | 'full'; players: number }
      | { refused: 'over'; status?: Status }
      | { refused: 'repeat'; guess: string }
      | { refused: 'wrong-length'; given: number; wanted: number; keys: 'letter' | 'digit' }
      | { refused: 'not-a-letter' | 'other-alphabet'; alphabet: Alphabet }
      | { refused: 'unusable-word'; problem: WordProblem; language: string }
      | { refused: 'unlistable-word'; problem: ListedProblem; typed: string; language: string }
      | { refused: 'feedback-today' | 'feedback-waiting' | 'feedback-full'; most: number }
      | { refused: 'list-name' | 'many-corrections'; most: number }
      | { refused: 'many-decks' | 'much-homework' | 'past-the-end'; most: number }
      | { refused: 'deck-too-big' | 'decks-full' | 'long-homework'; found: number; most: number }
      | { refused: 'long-phrase'; length: number }
      | { refused: 'no-words'; filter: Filter; categories: readonly string[] }
      | { refused: 'other-channel'; channelIds: readonly string[] }
      | { refused: 'needs-role'; roleId: string }
      | { refused: PlainRefusal }
    >;

type PlainRefusal =
  | 'no-game'
  | 'unseen'
  | 'unplayed'
  | 'gone'
  | 'phrase-gone'
  | 'not-yours'
  | 'setter'
  | 'not-a-digit'
  | 'blocked-guess'
  | 'blocked-text'
  | 'blocked-word'
  | 'blocked-clue'
  | 'no-hint'
  | 'no-meanings'
  | 'nothing-to-ask'
  | 'deck-gone'
  | 'no-such-source'
  | 'all-blocked'
  | 'not-a-date'
  | 'date-is-past'
  | 'date-too-far'
  | 'for-teachers'
  | 'for-its-teacher'
  | 'homework-is-set'
  | 'homework-closed'
  | 'homework-tried'
  | 'homework-gone'
  | 'order-in-public'
  | 'report-for-host'
  | 'nothing-missed'
  | 'all-practised'
  | 'next-not-begun'
  | 'hint-used'
  | 'hint-for-players'
  | 'last-letter'
  | 'daily-shown'
  | 'addressed'
  | 'word-waiting'
  | 'not-yourself'
  | 'not-a-bot'
  | 'not-here'
  | 'needs-rivals'
  | 'not-invited'
  | 'own-duel'
  | 'other-duel'
  | 'entries-closed'
  | 'already-in'
  | 'not-seated'
  | 'knocked-out'
  | 'bye'
  | 'contest-over'
  | 'host-starts'
  | 'host-cancels'
  | 'duellist-cancels'
  | 'already-begun'
  | 'moderators-only'
  | 'host-only'
  | 'host-holds'
  | 'nothing-to-hold'
  | 'match-stopped'
  | 'event-moderators'
  | 'topic-name'
  | 'not-listed'
  | 'last-word'
  | 'word-changed'
  | 'nothing-to-report'
  | 'no-digits'
  | 'all-ten-digits'
  | 'one-letter'
  | 'clue-holds-word'
  | 'needs-others'
  | 'channel-busy'
  | 'stage-played'
  | 'stage-closed'
  | 'already-tried'
  | 'already-shared'
  | 'review-too-soon'
  | 'no-review';

export const isRefusal = (value: object): value is Refusal => 'refused' in value;
