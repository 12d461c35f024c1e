import type { Alphabet } from './alphabet.js';
import type { Deal } from './deal.js';
import type { Counts } from './digits.js';
import { type Game, outcomeOf } from './engine.js';
import { type Mode, modeOf, type ModeWith, type Source } from './modes.js';
import type { Difficulty, Entry } from './word.js';

export type Status = 'open' | 'won' | 'lost' | 'surrendered' | 'expired' | 'cancelled';

export interface Move {
  readonly guess: string;
  /** Null once a shared round is stored as finished, or its player has erased their data. */
  readonly playerId: string | null;
  readonly at: number;
  /** The letter was given to this player, and not guessed. */
  readonly isHint?: boolean;
}

/** A guess that has votes. */
export interface Candidate {
  readonly guess: string;
  readonly votes: number;
}

/** What a starter asked for. The place's settings fill in each null. */
export interface Options {
  readonly strikes: number | null;
  readonly difficulty: Difficulty | null;
  readonly category: string | null;
  readonly rounds: number | null;
  readonly language: string | null;
  /** Whether the meaning is shown from the start. */
  readonly prompt: boolean | null;
  /** How long each of a contest's stages lasts. */
  readonly seconds: number | null;
  /** Takes the words in the order of their list, from this one on, in place of drawing them. */
  readonly from: number | null;
}

export const NO_OPTIONS: Options = {
  strikes: null,
  difficulty: null,
  category: null,
  rounds: null,
  language: null,
  prompt: null,
  seconds: null,
  from: null,
};

/** What came with a word from its list. */
export interface WordFacts extends Omit<Entry, 'word' | 'spelling'> {
  readonly ranked: boolean;
}

/** Its alphabet names the language of the boards that show it, unless it is a lesson's. */
export interface Word extends Pick<Entry, 'spelling'> {
  readonly secret: string;
  readonly alphabet: Alphabet;
}

/** A word as it is shown once it is known. */
export const written = ({ secret, spelling }: Word): string => spelling ?? secret;

/** What a round begins with. */
interface Opening extends Word {
  readonly id: string;
  readonly placeId: string;
  readonly channelId: string;
  /** Also the owner of a private round, and the setter of a supplied one. Null once they erase their data, or if it is hosted. */
  readonly starterId: string | null;
  readonly maxStrikes: number;
}

/** The rounds that one belongs with. */
export interface Series {
  /** The id of the first round of its Play again chain, or one that its dealer chose. */
  readonly seriesId: string;
  /** Its own place among them, from 1. */
  readonly position: number;
  /** Null if a player started it. */
  readonly deal: Deal | null;
}

/** What play changes. */
interface Progress {
  readonly version: number;
  readonly status: Status;
  readonly moves: readonly Move[];
  /** Whether the meaning is shown. */
  readonly hinted: boolean;
  /** Who asked for it. A shared round forgets that when it ends. */
  readonly hinterId: string | null;
  /** When the votes that have been cast are counted. */
  readonly countAt: number | null;
  /** A moderator hid it after its end. */
  readonly hidden: boolean;
  /** Its player has posted the result. */
  readonly shared: boolean;
  /** It has made room for another game. If it is still open, nobody can play it until its dealer brings it back. */
  readonly setAside: boolean;
  /** The newest public board. */
  readonly messageId: string | null;
  readonly startedAt: number;
  readonly touchedAt: number;
}

type From<S extends Source, Fields> = Readonly<{ source: S; mode: ModeWith<{ source: S }> } & Fields>;

/** What only some rounds have, by where their mode takes its secret from. */
export type Terms =
  | From<'pool', { facts: WordFacts; options: Options }>
  | From<'day', { facts: WordFacts; day: string }>
  | From<'member', { clue: string | null; addresseeId: string | null; options: Options }>
  | From<'missed', { facts: WordFacts; options: Options }>
  | From<'lesson', { facts: WordFacts; options: Options; article: string | null; boardLanguage: string }>
  | From<'phrase', { counts: Counts }>
  | From<'dealer', { facts: WordFacts; placing: number | null; ratingChange: number | null }>;

export type Round = Opening & Series & Progress & Terms;

export function openRound(opening: Opening & Terms & Partial<Series>, now: number): Round {
  return {
    seriesId: opening.id,
    position: 1,
    deal: null,
    version: 0,
    status: 'open',
    moves: [],
    hinted: 'options' in opening && opening.options.prompt === true,
    hinterId: null,
    countAt: null,
    hidden: false,
    shared: false,
    setAside: false,
    messageId: null,
    startedAt: now,
    touchedAt: now,
    ...opening,
  };
}

/** The options of whatever follows a round or a contest of this many words. */
export const movedOn = (options: Options, words: number): Options => ({
  ...options,
  from: options.from && options.from + words,
});

/** Every change to a round goes through here, so each one has a higher version. */
export function revise(round: Round, changes: Partial<Progress>, now = round.touchedAt): Round {
  return { ...round, setAside: false, ...changes, version: round.version + 1, touchedAt: now };
}

export function withMove(round: Round, move: Move): Round {
  const moves = [...round.moves, move];
  return revise(round, { moves, status: outcomeOf(gameOf({ ...round, moves })) }, move.at);
}

export function gameOf({ secret, alphabet, moves, maxStrikes }: Round): Game {
  return {
    secret,
    alphabet,
    guesses: moves.map((move) => move.guess),
    budget: { limit: maxStrikes, counts: 'misses' },
  };
}

const NO_FACTS: WordFacts = { meaning: null, category: null, difficulty: null, ranked: false };

export const factsOf = (round: Round): WordFacts => ('facts' in round ? round.facts : NO_FACTS);

/** What its starter asked for, if it takes options. */
export const optionsOf = (round: Round): Options => ('options' in round ? round.options : NO_OPTIONS);

export const articleOf = (round: Round): string | null => (round.source === 'lesson' ? round.article : null);

/** A lesson's board is in the language that its player has chosen. Null for any other round. */
export const learnersLanguageOf = (round: Round): string | null =>
  round.source === 'lesson' ? round.boardLanguage : null;

/** Whether it was cancelled or hidden, so that none of its boards may show what it held. */
export const isTakenDown = ({ hidden, status }: Round): boolean => hidden || status === 'cancelled';

export const isPrivate = (round: { readonly mode: Mode }): boolean => modeOf(round).guessers === 'owner';

/** Whether a dealer put it before a whole channel, so that nobody started it. */
export const isHosted = (round: Round): boolean => round.deal !== null && modeOf(round).slot === 'channel';

/** Whether nobody has guessed, voted or taken a hint. */
export const isUntouched = (round: Round): boolean =>
  round.moves.length === 0 && round.countAt === null && round.hinterId === null;

export const setterOf = (round: Round): string | null => (modeOf(round).guessers === 'others' ? round.starterId : null);

/** The one person who may guess a member's word, if it is not for the whole channel. */
export const addresseeOf = (round: Round): string | null => (round.source === 'member' ? round.addresseeId : null);

export const guessesOf = (round: Round): Move[] => round.moves.filter(({ isHint }) => !isHint);

export const guessersOf = (round: Round): string[] => [
  ...new Set(guessesOf(round).flatMap((move) => move.playerId ?? [])),
];

export const givenLetterOf = (round: Round): Move | undefined => round.moves.find(({ isHint }) => isHint);

// A slot holds one round at a time, which the database's unique index enforces.

export const channelSlot = (channelId: string): string => `channel:${channelId}`;

export const addresseeSlot = (channelId: string, userId: string): string => `to:${channelId}:${userId}`;

export const dealSlot = (dealId: string, userId: string): string => `deal:${dealId}:${userId}`;

type Claimant = Pick<Round, 'placeId' | 'channelId' | 'starterId'> & {
  mode: Mode;
  day?: string;
  deal?: Deal | null;
  addresseeId?: string | null;
};

/** The slot that a new round of this mode asks for. */
export function slotFor(round: Claimant): string | null {
  const { mode, placeId, channelId, starterId, day, deal, addresseeId } = round;
  const { slot } = modeOf(round);
  if (slot === null) return null;
  if (slot === 'deal') return deal && starterId ? dealSlot(deal.id, starterId) : null;
  if (slot === 'addressee') return addresseeId ? addresseeSlot(channelId, addresseeId) : null;
  return slot === 'channel' ? channelSlot(channelId) : [mode, placeId, starterId, ...(day ? [day] : [])].join(':');
}

/** The slot that a round holds now. A day's stays taken after the end, which is what allows one try a day. */
export function slotOf(round: Round): string | null {
  if (round.setAside) return null;
  const holds = round.status === 'open' || (modeOf(round).slot === 'day' && round.status !== 'cancelled');
  return holds ? slotFor(round) : null;
}
