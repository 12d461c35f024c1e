// The built-in categories have one name in the lists and the store, and another in each language.
import type { Translate } from '../languages/catalogue.js';
import { ANY, CATEGORIES } from '../rules/word.js';
import { themeName } from './themes.js';

/** A server's own list, or a category of WORDS_FILE, keeps the name that it was given. */
export function categoryName(t: Translate, category: string): string {
  if (category === ANY) return t('categories.any');
  const builtIn = CATEGORIES.find((name) => name === category);
  return builtIn ? t(`categories.${builtIn}`) : themeName(t.language, category);
}

/** In lower case and without accents, as someone in a hurry types it. */
export const loosely = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The category that someone means by a name in one of these languages. One that is called just that comes first. */
export function categoryMeant(typed: string, known: readonly string[], languages: readonly Translate[]): string {
  if (known.includes(typed)) return typed;
  const isMeant = (category: string) => languages.some((t) => loosely(categoryName(t, category)) === loosely(typed));
  return [ANY, ...known].find(isMeant) ?? typed;
}
