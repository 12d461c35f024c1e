// A server cannot change the words that all servers share, so its corrections are laid over them at each draw.
import { isSameEntry, type Subject } from '../rules/feedback.js';
import { type Actor, MAX_CORRECTIONS } from '../rules/place.js';
import type { Refusal } from '../rules/refusal.js';
import type { Entry } from '../rules/word.js';
import { mapInSlices } from '../slices.js';
import type { Correction } from '../store/corrections.js';
import type { Games } from './games.js';

const resultOf = ({ newWord, newSpelling, newMeaning }: Correction) => ({
  word: newWord,
  spelling: newSpelling,
  meaning: newMeaning,
});

/** The entries as this place plays them. Those that nobody has corrected stay the same objects. */
export async function corrected(
  { store }: Games,
  placeId: string,
  language: string,
  entries: readonly Entry[],
): Promise<readonly Entry[]> {
  const corrections = (await store.corrections.of(placeId)).filter((one) => one.language === language);
  if (corrections.length === 0) return entries;
  const words = new Set(corrections.map(({ word }) => word));
  return mapInSlices(entries, (entry) => {
    const correction = words.has(entry.word) && corrections.find((one) => isSameEntry(one, entry));
    return correction ? { ...entry, ...resultOf(correction) } : entry;
  });
}

/** The correction that made this entry, or that has replaced it. */
export async function correctionOf(
  { store }: Games,
  placeId: string,
  entry: Pick<Subject, 'language' | 'word' | 'meaning'>,
): Promise<Correction | undefined> {
  return (await store.corrections.of(placeId)).find(
    (one) => one.language === entry.language && (isSameEntry(resultOf(one), entry) || isSameEntry(one, entry)),
  );
}

/** A second correction of an entry takes the place of the first. Null if it was stored. */
export async function storeCorrection(
  games: Games,
  { placeId }: Actor,
  report: Subject & { readonly id: string },
  { word: newWord, spelling: newSpelling, meaning: newMeaning }: Entry,
): Promise<Refusal | null> {
  const { corrections } = games.store;
  const earlier = await correctionOf(games, placeId, report);
  if (!earlier && (await corrections.of(placeId)).length >= MAX_CORRECTIONS)
    return { refused: 'many-corrections', most: MAX_CORRECTIONS };
  const { id, language, word, meaning } = earlier ?? report;
  await corrections.save({ id, placeId, language, word, meaning, newWord, newSpelling, newMeaning });
  return null;
}
