export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** One line of a word list. */
export interface Entry {
  /** As `readWord` gives it. */
  readonly word: string;
  /** As `spellingOf` gives it. */
  readonly spelling: string | null;
  readonly difficulty: Difficulty | null;
  readonly category: string | null;
  readonly meaning: string | null;
  /** What a board shows beside a theme's name, such as a country's continent. */
  readonly topic?: string | null;
}

/** `el gato`, but `l’eau`. */
export const withArticle = (article: string | null, word: string): string =>
  article ? `${article}${article.endsWith('’') ? '' : ' '}${word}` : word;

export function asDifficulty(text: string | null | undefined): Difficulty | null {
  return DIFFICULTIES.find((difficulty) => difficulty === text) ?? null;
}

/** Cuts words into the three difficulties, by the misses that each costs. */
export function inThirds(misses: ReadonlyMap<string, number>): Map<string, Difficulty> {
  const easiestFirst = [...misses].sort(([a, ofA], [b, ofB]) => ofA - ofB || (a < b ? -1 : 1));
  const third = (index: number): number => Math.floor((index * DIFFICULTIES.length) / misses.size);
  return new Map(easiestFirst.map(([word], index) => [word, DIFFICULTIES[third(index)] ?? 'hard']));
}

/** Which words to draw from. Null is any. */
export interface Filter {
  readonly category: string | null;
  readonly difficulty: Difficulty | null;
}

/**
 * The categories of the built-in words, in groups that each fit a menu. Every language's list uses these names, and its
 * catalogue translates them.
 */
// prettier-ignore
export const CATEGORY_GROUPS = {
  world: [
    'animals', 'body', 'colors', 'materials', 'nature', 'numbers', 'plants', 'science',
    'senses', 'shapes', 'sounds', 'technology', 'time', 'weather',
  ],
  daily: [
    'buildings', 'clothing', 'containers', 'cooking', 'food', 'health', 'home', 'jobs',
    'money', 'places', 'school', 'tools', 'transport', 'travel', 'work',
  ],
  fun: [
    'arts', 'celebrations', 'fantasy', 'games', 'history', 'language', 'media', 'music',
    'sports',
  ],
  people: [
    'beliefs', 'conflict', 'feelings', 'law', 'people', 'personality', 'politics', 'relationships',
    'talking', 'thinking', 'truth',
  ],
  doing: [
    'actions', 'change', 'comparing', 'giving', 'movement', 'planning', 'position', 'qualities',
    'success', 'trouble',
  ],
} as const;

const isGroup = (name: string): name is keyof typeof CATEGORY_GROUPS => Object.hasOwn(CATEGORY_GROUPS, name);

export const GROUP_NAMES = Object.keys(CATEGORY_GROUPS).filter(isGroup);

export const CATEGORIES = Object.values(CATEGORY_GROUPS).flat();

/** The categories that a place can choose, of one kind. */
export interface CategoryGroup {
  /** `others` are the categories of WORDS_FILE that are none of ours. */
  readonly group: 'lists' | 'themes' | keyof typeof CATEGORY_GROUPS | 'others';
  /** Each with the language that its words are in. */
  readonly choices: readonly { readonly name: string; readonly language: string }[];
}

/** The category or difficulty that filters nothing. */
export const ANY = 'any';

/** A category or a list's name, however it was typed. The text is first cut, to more than any name, to keep this quick. */
export const readCategory = (text: string): string =>
  text
    .slice(0, 200)
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toLowerCase();
