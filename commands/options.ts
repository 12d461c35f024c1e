// The options that several commands share: how each is defined, suggested and read.
import { ApplicationCommandOptionType as Type } from 'discord.js';
import type { Choice } from '../src/discord/reply.js';
import { languageName, type Translate } from '../src/languages/catalogue.js';
import { asLanguage, LANGUAGES, sentencesIn } from '../src/languages/language.js';
import { placeLanguage } from '../src/play/place-language.js';
import { categoriesOf, categoryGroupsOf } from '../src/play/pools.js';
import { findList } from '../src/play/word-lists.js';
import { ANY, readCategory } from '../src/rules/word.js';
import { categoryMeant, categoryName, loosely } from '../src/words/categories.js';
import type { Context } from './context.js';

/** A command's options, or a form's answers. */
export interface Given {
  getString(name: string): string | null;
}

/** The values that hold what has been typed so far, or whose names do. Names that start with it come first. */
export function matching(values: readonly string[], typed: string, nameOf = (value: string) => value): Choice[] {
  const wanted = loosely(typed.slice(0, 100).trim());
  const starts = ({ name }: Choice): number => Number(loosely(name).startsWith(wanted));
  return values
    .map((value) => ({ name: nameOf(value), value }))
    .filter(({ name, value }) => [name, value].some((text) => loosely(text).includes(wanted)))
    .sort((a, b) => starts(b) - starts(a));
}

/** Each language is named in the reader's and in its own, as in `Spanish (español)`. */
export const languageChoices = (t: Translate): Choice[] =>
  LANGUAGES.map((value) => {
    const [name, own] = [languageName(value, t.language), languageName(value, value)];
    return { name: name === own ? name : `${name} (${own})`, value };
  });

export const languageOption = (t: Translate, description: string) => ({
  type: Type.String as const,
  name: 'language',
  description,
  choices: languageChoices(t),
});

export const languageGiven = (options: Given): string | null => asLanguage(options.getString('language'));

/** Those of the language that was given, or else of the place's. */
export async function categoriesFor(options: Given, { app, actor }: Context): Promise<string[]> {
  return categoriesOf(app, actor.placeId, languageGiven(options) ?? (await placeLanguage(app, actor)));
}

/** A place's own list hides any other category that goes by its name. */
export async function suggestCategories(options: Given, typed: string, context: Context): Promise<Choice[]> {
  const own = (await context.app.store.wordLists.index(context.actor.placeId)).map(({ name }) => name);
  const nameOf = (category: string): string => (own.includes(category) ? category : categoryName(context.t, category));
  const taken = new Set(own.map(loosely));
  const isShown = (category: string): boolean =>
    own.includes(category) || ![category, nameOf(category)].some((name) => taken.has(loosely(name)));
  const choices = matching([ANY, ...(await categoriesFor(options, context))].filter(isShown), typed, nameOf);
  return withLanguages(choices, options, context);
}

/** Whoever picks no suggestion may have typed the name in their own language, the round's or the place's. */
export async function categoryGiven(options: Given, context: Context): Promise<string | null> {
  const { app, actor, t } = context;
  const typed = readCategory(options.getString('category') ?? '');
  if (!typed) return null;
  const list = await findList(app, actor.placeId, typed);
  if (list) return list.name;
  const others = [languageGiven(options) ?? [], await placeLanguage(app, actor)].flat().map(sentencesIn);
  return categoryMeant(typed, await categoriesFor(options, context), [t, ...others]);
}

/** Adds its language to the name of a theme that is in another than the one to be played, as in `películas (inglés)`. */
export async function withLanguages(choices: Choice[], options: Given, { app, actor, t }: Context): Promise<Choice[]> {
  const language = languageGiven(options) ?? (await placeLanguage(app, actor));
  const themes = (await categoryGroupsOf(app, actor.placeId, language)).find(({ group }) => group === 'themes');
  return choices.map(({ name, value }) => {
    const only = themes?.choices.find((theme) => theme.name === value && theme.language !== language)?.language;
    return { name: only ? `${name} (${languageName(only, t.language)})` : name, value };
  });
}

export const listNames = async ({ app, actor }: Context): Promise<string[]> =>
  (await app.store.wordLists.index(actor.placeId)).map(({ name }) => name);
