// What people call the columns of a word list, in every language that the bot has.
import { languageName } from '../../languages/catalogue.js';
import { LANGUAGES, readSentences } from '../../languages/language.js';
import { DIFFICULTIES, type Difficulty } from '../../rules/word.js';
import { loosely } from '../categories.js';

/** Of several in one cell the first counts: `Word definition` holds meanings. A `front` may as well be a word itself. */
const ROLES = ['meaning', 'difficulty', 'category', 'correct', 'other', 'word', 'answer', 'front', 'title'] as const;
export type Role = (typeof ROLES)[number] | 'language';

/** The languages that vocabulary lists are commonly headed by. */
const TAUGHT = 'ar ca cs da de el en eo es fi fr ga he hi hr hu id it ja ko la nl no pl pt ro ru sk sv th tr uk vi zh';

/** A phrase that starts with an article, as `la casa` does, although `la` is Latin's code too. */
const AFTER_ARTICLE = /^\s*\p{L}?\p{Ll}{1,2} \p{L}{4}/u;

const roles = new Map<string, Role>();
const languages = new Map<string, string>();
const difficulties = new Map<string, Difficulty>();

const catalogues = LANGUAGES.map(readSentences);
for (const role of ['language', ...ROLES.toReversed()] as const)
  for (const t of catalogues) for (const name of loosely(t(`lists.names.${role}`)).split(', ')) roles.set(name, role);
for (const level of DIFFICULTIES)
  for (const t of catalogues) difficulties.set(loosely(t(`words.difficulty.${level}`)), level);
for (const code of [...LANGUAGES, ...TAUGHT.split(' ')])
  for (const name of [code, ...[...LANGUAGES, code].map((language) => languageName(code, language))])
    languages.set(loosely(name), code);

/** Without the advice that a template puts after a name: `Answer 1 - max 75 characters`. */
export const bareName = (cell = ''): string =>
  loosely(cell.slice(0, 100).replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).replace(/(?<=\S)(?: - |\s?[([]|\n).*/s, '');

/** A short word after the first only joins names, as in `Wort auf Deutsch`, or numbers them. */
const tokensOf = (cell?: string): string[] =>
  (bareName(cell).match(/\p{L}+/gu) ?? []).filter((token, n) => n === 0 || token.length > 3);
const roleCalled = (token: string): Role | undefined =>
  roles.get(token) ?? (languages.has(token) ? 'language' : undefined);

/** For a cell that is known to be a header's, such as `Simple definition`. */
export function roleIn(cell = ''): Role | undefined {
  const found = tokensOf(cell).map(roleCalled);
  return (
    ROLES.find((role) => found.includes(role)) ?? found.find((role, n) => role && (n > 0 || !AFTER_ARTICLE.test(cell)))
  );
}

/** What a cell names, if it is nothing but names: `Word`, `German term`, `Definition 1`, but not `la pregunta`. */
export const roleOf = (cell = ''): Role | undefined =>
  tokensOf(cell).every(roleCalled) && !AFTER_ARTICLE.test(cell) ? roleIn(cell) : undefined;

export const isOneOf = (role: Role | undefined, ...wanted: (Role | undefined)[]): boolean => wanted.includes(role);

export const languageOf = (cell: string): string | undefined =>
  tokensOf(cell)
    .map((token) => languages.get(token))
    .findLast(Boolean);

export const difficultyOf = (cell = ''): Difficulty | null =>
  cell && cell.length <= 30 ? (difficulties.get(loosely(cell.trim())) ?? null) : null;
