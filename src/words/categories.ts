// The built-in categories have one name in the lists and the store, and another in each language.
import type { Translate } from '../languages/catalogue.js';
import { ANY, CATEGORIES, readCategory } from '../rules/word.js';
import { themeName } from './themes.js';

/** A server's own list, or a category of WORDS_FILE, keeps the name that it was given. */
export function categoryName(t: Translate, category: string): string {
  if (category === ANY) return t('categories.any');
  const builtIn = CATEGORIES.find((name) => name === category);
  return builtIn ? t(`categories.${builtIn}`) : themeName(t.language, category);
}

/** The letters whose stroke or shape Unicode does not count as an accent. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', œ: 'oe', æ: 'ae', ς: 'σ' };

/** In lower case and without accents, as someone in a hurry types it. The way through capitals makes ß ss, and ı i. */
export const loosely = (text: string): string =>
  text
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[øłđœæς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** The item whose name someone has typed. One that is called just that comes first. */
export function nameMeant<T>(typed: string, items: readonly T[], nameOf: (item: T) => string): T | undefined {
  const name = readCategory(typed);
  return items.find((item) => nameOf(item) === name) ?? items.find((item) => loosely(nameOf(item)) === loosely(name));
}

/** The category that someone means by a name in one of these languages. One that is called just that comes first. */
export function categoryMeant(typed: string, known: readonly string[], languages: readonly Translate[]): string {
  if (known.includes(typed)) return typed;
  const isMeant = (category: string) => languages.some((t) => loosely(categoryName(t, category)) === loosely(typed));
  return [ANY, ...known].find(isMeant) ?? typed;
}
