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

const tokensOf = (text: string): string[] => loosely(text.slice(0, 100)).match(/\p{L}+/gu) ?? [];

export class Names {
  readonly #roles = new Map<string, Role>();
  readonly #languages = new Map<string, string>();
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
    for (const code of new Set([...LANGUAGES, ...TAUGHT.split(' ')])) {
      for (const language of [...LANGUAGES, code]) this.#languages.set(loosely(languageName(code, language)), code);
      this.#languages.set(code, code);
    }
  }

  /** What a header's cell names, if every word of it is such a name: `Word`, `German term`, `Definition 1`. */
  roleOf(cell: string): Role | null {
    const roles = tokensOf(cell).map((token) => this.#roleOfWord(token));
    if (roles.length === 0 || roles.includes(null)) return null;
    return (
      (['meaning', 'difficulty', 'category', 'other', 'word', 'front', 'title'] as const).find((role) =>
        roles.includes(role),
      ) ?? 'language'
    );
  }

  languageOf(cell: string): string | undefined {
    return tokensOf(cell)
      .map((token) => this.#languages.get(token))
      .find(Boolean);
  }

  /** Whether a line speaks of a list, as `Unit 3 vocabulary` does. */
  isInTitle(cell: string): boolean {
    return tokensOf(cell).some((token) => ['word', 'title'].includes(this.#roles.get(token) ?? ''));
  }

  difficultyOf(cell = ''): Difficulty | null {
    return cell.length > 30 ? null : (this.#difficulties.get(loosely(cell.trim())) ?? null);
  }

  #roleOfWord(token: string): Role | null {
    return this.#roles.get(token) ?? (this.#languages.has(token) ? 'language' : null);
  }
}
