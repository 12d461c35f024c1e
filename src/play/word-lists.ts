// Finds, changes and removes a place's own lists, within the place's limits.
import { alphabetOf } from '../languages/language.js';
import type { OverLimit } from '../rules/lists.js';
import {
  MAX_LIST_CHARACTERS,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_WORDS,
  MAX_LISTS,
  MAX_PLACE_WORDS,
} from '../rules/place.js';
import { ANY, type Entry } from '../rules/word.js';
import { mapInSlices } from '../slices.js';
import type { ListSummary, WordList } from '../store/word-lists.js';
import { loosely, nameMeant } from '../words/categories.js';
import { formatEntry, parseEntry } from '../words/word-file.js';
import type { Games } from './games.js';

export interface EditedList {
  readonly language: string;
  readonly ranked: boolean;
  readonly entries: readonly Entry[];
}

/** Takes a name as `readCategory` gives it. */
export const isListName = (name: string): boolean =>
  /^[\p{L}\p{M}\p{N} _-]+$/u.test(name) && name.length <= MAX_LIST_NAME_LENGTH && loosely(name) !== ANY;

/** The list that someone means, in any capitals and with or without accents. */
export async function findList({ store }: Games, placeId: string, typed: string): Promise<ListSummary | null> {
  const lists = await store.wordLists.index(placeId);
  return nameMeant(typed, lists, ({ name }) => name) ?? null;
}

/**
 * Changes the entries of the list that `name` means, one change at a time. `edit` gets null if there is no such list,
 * and gives null to leave things as they are, which this then gives too. A list that is left with no entry is removed.
 */
export function changeList(
  games: Games,
  placeId: string,
  name: string,
  edit: (list: EditedList | null) => EditedList | null,
): Promise<ListSummary | OverLimit | null> {
  return games.locks.hold('lists', placeId, async () => {
    const stored = await openList(games, placeId, name);
    const edited = edit(stored && { ...stored, entries: await entriesOf(stored) });
    if (!edited) return null;
    const { language, ranked, entries } = edited;
    const list = { placeId, name: stored?.name ?? name, language, ranked, size: entries.length };
    if (entries.length === 0) return dropList(games, placeId, list.name).then(() => list);
    const lines = await mapInSlices(entries, (entry) => `${formatEntry(entry)}\n`);
    return (await storeList(games, { ...list, words: lines.join('') })) ?? list;
  });
}

export const removeList = (games: Games, placeId: string, name: string): Promise<void> =>
  games.locks.hold('lists', placeId, () => dropList(games, placeId, name));

/** The list that someone means, with its words. */
export async function openList(games: Games, placeId: string, typed: string): Promise<WordList | null> {
  const found = await findList(games, placeId, typed);
  return found && games.store.wordLists.find(placeId, found.name);
}

/** For work that holds the lock on the place's lists. Null if it was stored. */
export async function storeList({ store, words }: Games, list: WordList): Promise<OverLimit | null> {
  const { placeId, name, size } = list;
  if (size > MAX_LIST_WORDS) return { limit: 'list-words', found: size };
  if (list.words.length > MAX_LIST_CHARACTERS) return { limit: 'list-text', found: list.words.length };
  const others = (await store.wordLists.index(placeId)).filter((other) => other.name !== name);
  if (others.length >= MAX_LISTS) return { limit: 'lists', found: others.length + 1 };
  const found = others.reduce((sum, other) => sum + other.size, size);
  if (found > MAX_PLACE_WORDS) return { limit: 'place-words', found };
  await store.wordLists.save(list);
  await words.forgetList(placeId, name);
  return null;
}

/** The settings that named the list go back to the usual words. */
async function dropList({ store, words }: Games, placeId: string, name: string): Promise<void> {
  await store.uploads.removeSaved(placeId, name);
  await store.wordLists.remove(placeId, name);
  await words.forgetList(placeId, name);
  await store.places.change(placeId, ({ category, dailyList }) => ({
    category: category === name ? null : category,
    dailyList: dailyList === name ? null : dailyList,
  }));
}

export async function entriesOf({ words, language }: Pick<WordList, 'words' | 'language'>): Promise<Entry[]> {
  const alphabet = alphabetOf(language);
  const entries = await mapInSlices(words.split('\n'), (line) => parseEntry(line, alphabet));
  return entries.filter((entry) => entry !== null);
}
