// Changes a place's list by one word.
import { alphabetOf, sentencesIn } from '../languages/language.js';
import { readListed } from '../rules/listed.js';
import type { OverLimit, Put } from '../rules/lists.js';
import { type Actor, MAX_LIST_NAME_LENGTH } from '../rules/place.js';
import { isRefusal, type Refusal } from '../rules/refusal.js';
import { type Entry, readCategory } from '../rules/word.js';
import { ownBlocklist } from '../words/blocklist.js';
import { categoryMeant } from '../words/categories.js';
import { entryOf } from '../words/word-file.js';
import type { Games } from './games.js';
import { placeLanguage } from './place-language.js';
import { categoriesOf } from './pools.js';
import { changeList, findList, isListName } from './word-lists.js';

/** A word and its meaning as someone typed them. */
export interface TypedEntry {
  readonly word: string;
  readonly meaning: string;
  /** For a list that it starts, if not the place's. */
  readonly language?: string;
}

export function readEntry({ word, meaning }: TypedEntry, language: string): Entry | Refusal {
  const read = readListed(word, alphabetOf(language));
  return 'word' in read
    ? entryOf(word, read.word, null, '', meaning)
    : { refused: 'unlistable-word', problem: read.problem, typed: word, language };
}

/** The list that a typed name means, or the one that it would start. */
export async function listMeant(
  games: Games,
  actor: Actor,
  typed: string,
  startsIn?: string,
): Promise<{ name: string; language: string } | Refusal> {
  const list = await findList(games, actor.placeId, typed);
  if (list) return list;
  const name = readCategory(typed);
  if (!isListName(name)) return { refused: 'list-name', most: MAX_LIST_NAME_LENGTH };
  const language = startsIn ?? (await placeLanguage(games, actor));
  // A list hides the category of its name, so one new word would take the place of hundreds.
  const categories = await categoriesOf(games, actor.placeId, language);
  const meant = categoryMeant(name, categories, [language, actor.language ?? language].map(sentencesIn));
  return categories.includes(meant) ? { refused: 'topic-name' } : { name, language };
}

export async function listedEntry({ words }: Games, placeId: string, list: string, word: string) {
  return (await words.list(placeId, list))?.entries.find((entry) => entry.word === word) ?? null;
}

/**
 * Puts a word on a list, which it may start. It takes the place of the same word, whose meaning stays unless another
 * is given. A correction also takes the place of the word that it has `replaced`, and may take its meaning away.
 */
export async function putWord(
  games: Games,
  actor: Actor,
  listName: string,
  typed: TypedEntry,
  replaced?: string,
): Promise<Put | OverLimit | Refusal> {
  const { placeId } = actor;
  const target = await listMeant(games, actor, listName, typed.language);
  if (isRefusal(target)) return target;
  const { name, language } = target;
  const read = readEntry(typed, language);
  if (isRefusal(read)) return read;
  const twin = await listedEntry(games, placeId, name, read.word);
  const old = replaced ? await listedEntry(games, placeId, name, replaced) : null;
  if (replaced && !old) return { refused: 'word-changed' };
  const entry = replaced === read.word ? read : { ...read, meaning: read.meaning ?? twin?.meaning ?? null };

  const changed = await changeList(games, placeId, name, (stored) => {
    const list = stored ?? { language, ranked: false, entries: [] };
    return list.language === language ? { ...list, entries: withEntry(list.entries, entry, replaced) } : null;
  });
  if (!changed) return { refused: 'word-changed' };
  if ('limit' in changed) return changed;
  const isBlocked = ownBlocklist(await games.store.places.settings(placeId), language).has(entry.word);
  return { list: changed.name, size: changed.size, entry, before: twin ?? old, isBlocked };
}

/** A word keeps its number in the list, its difficulty and its category, and no word is there twice. */
function withEntry(entries: readonly Entry[], { word, spelling, meaning }: Entry, replaced = word): Entry[] {
  const old = entries.find((entry) => entry.word === replaced);
  const others = entries.filter((entry) => entry === old || entry.word !== word);
  const put = { difficulty: null, category: null, ...old, word, spelling, meaning };
  return old ? others.map((entry) => (entry === old ? put : entry)) : [...others, put];
}

/** Gives the entry that was taken out. A list keeps its last word, since removing a list changes settings, and asks first. */
export async function takeWordOut(games: Games, placeId: string, list: string, word: string): Promise<Entry | Refusal> {
  const entry = await listedEntry(games, placeId, list, word);
  if (!entry) return { refused: 'not-listed' };
  const changed = await changeList(games, placeId, list, (stored) => {
    const entries = stored?.entries.filter((other) => other.word !== word) ?? [];
    return stored && entries.length > 0 ? { ...stored, entries } : null;
  });
  return changed ? entry : { refused: 'last-word' };
}
