// What people call the columns of a word list, in every language that the bot has.
import { languageName } from '../../languages/catalogue.js';
import { LANGUAGES, readSentences } from '../../languages/language.js';
import { DIFFICULTIES, type Difficulty } from '../../rules/word.js';
import { loosely } from '../categories.js';

/** `front` also names the word's column, but is too common a word to be a header by itself. */
const ROLES = ['word', 'front', 'meaning', 'difficulty', 'category', 'other', 'title'] as const;
export type Role = (typeof ROLES)[number] | 'language';

/** The languages that vocabulary lists are commonly headed by. */
const TAUGHT = 'ar ca cs da de el en eo es fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv th tr uk vi zh';

const LONGEST_JOINER = 3;
const SHORTEST_STEM = 5;

/** Of the names in one cell, the one that says most: `Word definition` holds meanings. */
const foremost = (roles: readonly (Role | null)[]): Role | null =>
  (['meaning', 'difficulty', 'category', 'other', 'word', 'front', 'title', 'language'] as const).find((role) =>
    roles.includes(role),
  ) ?? null;

const tokensOf = (text: string): string[] => loosely(text.slice(0, 100)).match(/\p{L}+/gu) ?? [];

export class Names {
  readonly #roles = new Map<string, Role>();
  readonly #languages = new Map<string, string>();
  readonly #stems = new Map<string, string>();
  readonly #difficulties = new Map<string, Difficulty>();

  constructor() {
    const catalogues = LANGUAGES.map(readSentences);
    // A name with two roles has the earlier: `indice` is a hint in French, and a row's number in Spanish.
    for (const role of ROLES.toReversed()) {
      for (const t of catalogues)
        for (const name of loosely(t(`lists.names.${role}`)).split(', ')) this.#roles.set(name, role);
    }
    for (const level of DIFFICULTIES) {
      for (const t of catalogues) this.#difficulties.set(loosely(t(`words.difficulty.${level}`)), level);
    }
    for (const t of catalogues) this.#roles.set(loosely(t('lists.names.language')), 'language');
    for (const code of new Set([...LANGUAGES, ...TAUGHT.split(' ')])) {
      for (const language of [...LANGUAGES, code]) this.#languages.set(loosely(languageName(code, language)), code);
      this.#languages.set(code, code);
    }
    for (const [name, code] of this.#languages) {
      for (const stem of [name, name.slice(0, -2)]) if (stem.length >= SHORTEST_STEM) this.#stems.set(stem, code);
    }
  }

  /** What a cell names, if it is nothing but names: `Word`, `German term`, `Wort auf Deutsch`, `Definition 1`. */
  roleOf(cell: string): Role | null {
    const roles = this.#rolesIn(cell);
    return roles.includes(null) ? null : foremost(roles);
  }

  /** For a cell that is known to be a header's, such as `Simple definition`. */
  roleIn(cell: string): Role | null {
    return foremost(this.#rolesIn(cell));
  }

  /** By a name before a code, as the `en` of `Palabra en español` is none. */
  languageOf(cell: string): string | undefined {
    const tokens = tokensOf(cell).sort((a, b) => b.length - a.length);
    return tokens.map((token) => this.#languageCalled(token, tokens.length > 1)).find(Boolean);
  }

  /** Whether a line speaks of a list, as `Unit 3 vocabulary` does. */
  isInTitle(cell: string): boolean {
    return tokensOf(cell).some((token) => ['word', 'title'].includes(this.#roles.get(token) ?? ''));
  }

  difficultyOf(cell = ''): Difficulty | null {
    return cell.length > 30 ? null : (this.#difficulties.get(loosely(cell.trim())) ?? null);
  }

  /** Short words between names only join them, and the `la` of `la semana` is an article and not Latin. */
  #rolesIn(cell: string): (Role | null)[] {
    const tokens = tokensOf(cell);
    const isPhrase = tokens.length > 1;
    return tokens.flatMap((token, n) => {
      const isShort = isPhrase && token.length <= LONGEST_JOINER;
      const role = this.#roles.get(token);
      if (isShort && n > 0 && n < tokens.length - 1) return [];
      if (isShort && n === 0 && !/^\P{L}*\p{Lu}{2}/u.test(cell)) return role ?? null;
      return role ?? (this.#languageCalled(token, isPhrase) ? 'language' : null);
    });
  }

  /** In a phrase a language's name may have another ending: `Deutsches Wort`, `на русском`. */
  #languageCalled(token: string, isInPhrase: boolean): string | undefined {
    const stems = isInPhrase ? [1, 2].map((ending) => token.slice(0, -ending)) : [];
    return this.#languages.get(token) ?? stems.map((stem) => this.#stems.get(stem)).find(Boolean);
  }
}
