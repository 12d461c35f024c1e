// What the menu offers.

/** Each has a button on the menu's first screen. */
export const MAIN_GAMES = ['together', 'solo', 'race', 'duel', 'daily'] as const;
/** These are one step down. */
export const OTHER_GAMES = ['vote', 'evil', 'match', 'challenge', 'computer', 'tournament', 'digits'] as const;

export const GAMES = [...MAIN_GAMES, ...OTHER_GAMES];
export type GameName = (typeof GAMES)[number];

/** The games that make sense with nobody else in the chat. */
export const LONE_GAMES: readonly GameName[] = ['solo', 'daily', 'evil', 'computer'];

/** How many words the menu's match has. */
export const MATCH_WORDS = 5;

/** What a person has chosen in the menu. The place's settings fill in each null. */
export interface MenuChoice {
  readonly topic: string | null;
  readonly language: string | null;
}

export const NO_CHOICE: MenuChoice = { topic: null, language: null };
