// All that differs between the modes of a round. Other code asks a mode's entry, and never compares its name.

/** Where a round's secret comes from. */
export type Source =
  // Drawn from a list of words.
  | 'pool'
  // The word of the day.
  | 'day'
  // A word that a member typed.
  | 'member'
  // The digits of a member's phrase.
  | 'phrase'
  // A word that a dealer gives to several players. The dealer also ends these rounds when time is up, and pays them.
  | 'dealer'
  // A word that its player has missed before.
  | 'missed'
  // A word that its player is learning, asked by its meaning. The board is in the player's own language.
  | 'lesson'
  // A member's word for the computer, which plays it at once and stores no round.
  | 'for-computer';

/** How long something lasts, unless its starter asks for another length within the limits. */
export type Seconds = Readonly<Record<'usual' | 'least' | 'most', number>>;

export interface ModeEntry {
  readonly source: Source;
  /** Who guesses: the whole `channel`, the `others` there beside the starter, or the `owner` of a private board. */
  readonly guessers: 'channel' | 'others' | 'owner' | 'computer';
  /** What holds one such round at a time: a channel, a player, their day, their part in a deal, or the one who is to guess it. */
  readonly slot: 'channel' | 'player' | 'day' | 'deal' | 'addressee' | null;
  readonly keys: 'letter' | 'digit';
  /** Whether its points count on the leaderboard. */
  readonly ranked: boolean;
  readonly hint: boolean;
  /** Whether it is a choice of `/hangman mode:`. */
  readonly listed: boolean;
  /** These replace a place's default strikes and difficulty. What the starter asks for still comes first. */
  readonly defaults?: { readonly strikes?: number; readonly difficulty?: null };
  /** Whether a guess is only a vote. The favourite is played `VOTE_SECONDS` after the first. */
  readonly takesVotes: boolean;
  /** Whether the word is swapped before each guess, for the one from its pool that gives least away. */
  readonly wordChanges: boolean;
  /** Whether it is played to learn, and not to win: with no clock, no points and no review, and giving up needs no second tap. */
  readonly teaches: boolean;
  /** Whether it is its player's business alone: it leaves no result, and does not count as play in its place. */
  readonly personal: boolean;
}

export const DEFAULT_STRIKES = 6;
export const MAX_STRIKES = 12;

const TOGETHER = {
  source: 'pool',
  guessers: 'channel',
  slot: 'channel',
  keys: 'letter',
  ranked: true,
  hint: true,
  listed: true,
  takesVotes: false,
  wordChanges: false,
  teaches: false,
  personal: false,
} as const;

export const VOTE_SECONDS: Seconds = { usual: 10, least: 5, most: 600 };

const SUPPLIED = { ...TOGETHER, guessers: 'others', ranked: false, hint: false } as const;
const PRIVATE = { ...TOGETHER, guessers: 'owner' } as const;
// A contest is ranked by strikes, which a hint would buy off.
const DEALT = { ...PRIVATE, source: 'dealer', slot: null, hint: false, listed: false } as const;
const LESSON = { ...PRIVATE, source: 'lesson', slot: 'deal', ranked: false, listed: false, teaches: true } as const;

// A mode's name is stored with its rounds and stands in custom ids, so it never changes.
const MODES = {
  together: TOGETHER,
  solo: { ...PRIVATE, slot: 'player' },
  challenge: { ...SUPPLIED, source: 'member' },
  // Its addressee may take hours to look, so it leaves the channel free.
  addressed: { ...SUPPLIED, source: 'member', slot: 'addressee', listed: false },
  // Its strikes and lengths are its language's. There is no one word for a hint to describe.
  evil: { ...TOGETHER, hint: false, defaults: { difficulty: null }, wordChanges: true },
  computer: { ...SUPPLIED, source: 'for-computer', guessers: 'computer', slot: null },
  // No one person should spend a crowd's points on a hint.
  vote: { ...TOGETHER, hint: false, takesVotes: true },
  // Everyone's try is the same, even if the place's strikes change at noon.
  daily: { ...PRIVATE, source: 'day', slot: 'day', listed: false, defaults: { strikes: DEFAULT_STRIKES } },
  digits: { ...SUPPLIED, source: 'phrase', keys: 'digit', listed: false },
  racer: DEALT,
  duellist: DEALT,
  contender: DEALT,
  // Its player has been shown the word.
  practice: { ...PRIVATE, source: 'missed', slot: 'player', ranked: false, listed: false },
  lesson: { ...LESSON, personal: true },
  // The teacher's report could not tell a hint from knowledge.
  homework: { ...LESSON, hint: false },
} as const satisfies Record<string, ModeEntry>;

export type Mode = keyof typeof MODES;

/** The modes whose entry has these values. */
export type ModeWith<Values> = { [M in Mode]: (typeof MODES)[M] extends Values ? M : never }[Mode];

export const isMode = (name: string): name is Mode => Object.hasOwn(MODES, name);

export const modeOf = ({ mode }: { readonly mode: Mode }): ModeEntry => MODES[mode];

/** The modes whose secret a member types into a form, since anyone can read a command's options. */
export type FormMode = ModeWith<{ source: 'member' | 'phrase' | 'for-computer' }>;

export const isFormMode = (name: string): name is FormMode =>
  takesFrom('member', name) || takesFrom('phrase', name) || takesFrom('for-computer', name);

export const takesFrom = <S extends Source>(source: S, name: string): name is ModeWith<{ source: S }> =>
  isMode(name) && MODES[name].source === source;

const ALL_MODES = Object.keys(MODES).filter(isMode);

export const LISTED_MODES = ALL_MODES.filter((mode): mode is ModeWith<{ listed: true }> => MODES[mode].listed);
export const FORM_MODES = ALL_MODES.filter(isFormMode);
export const DEALERS_MODES = ALL_MODES.filter((mode) => takesFrom('dealer', mode));
/** Their rounds do not expire: a dealer ends them, or they wait for their player. */
export const LASTING_MODES = ALL_MODES.filter((mode) => takesFrom('dealer', mode) || MODES[mode].teaches);
export const PERSONAL_MODES = ALL_MODES.filter((mode) => MODES[mode].personal);
export const PRIVATE_MODES = ALL_MODES.filter((mode) => MODES[mode].guessers === 'owner');
export const SUPPLIED_MODES = ALL_MODES.filter((mode) => MODES[mode].guessers === 'others');
