// The words that a teacher can set: those of one of the server's lists, or of a unit of the course.
import type { Translate } from '../../languages/catalogue.js';
import { ENGLISH, LANGUAGES, sentencesIn } from '../../languages/language.js';
import type { Games } from '../../play/games.js';
import { placeLanguage } from '../../play/place-language.js';
import { findList } from '../../play/word-lists.js';
import { type Homework, MAX_HOMEWORK_WORDS, partName, USUAL_WORDING, type Wordings } from '../../rules/homework.js';
import type { Question } from '../../rules/learning.js';
import type { Actor } from '../../rules/place.js';
import type { Refusal } from '../../rules/refusal.js';
import { readCategory } from '../../rules/word.js';
import { type Blocklist, ownBlocklist } from '../../words/blocklist.js';
import { loosely } from '../../words/categories.js';
import { cardsOf, courseUnits, type Unit, unitName } from '../course.js';

/** The server's language, and then the teacher's own. */
export const classLanguages = async (games: Games, teacher: Actor): Promise<string[]> =>
  [await placeLanguage(games, teacher), teacher.language ?? []].flat();

/** How a command names a unit. No list's name has this mark. */
const unitKey = (index: number): string => `#${index + 1}`;

const unitOf = (key: string): Unit | undefined =>
  key.startsWith('#') ? courseUnits()[Number(key.slice(1)) - 1] : undefined;

export const isUnitKey = (key: string): boolean => unitOf(key) !== undefined;

/** What the suggestions call each unit, by its key. */
export const unitLabels = (t: Translate): Map<string, string> =>
  new Map(
    courseUnits().map((unit, n) => [
      unitKey(n),
      t('homework.unit', { number: n + 1, name: unitName(unit, t.language) }),
    ]),
  );

/** The name of the list that is meant, or else the key of a unit: `Unit 2: Family`, either half of that, or `2`. */
export async function sourceMeant(games: Games, teacher: Actor, typed: string): Promise<string | null> {
  const list = await findList(games, teacher.placeId, typed);
  if (list) return list.name;
  const asCompared = (text: string): string => loosely(readCategory(text));
  const wanted = asCompared(typed);
  const languages = new Set([...(await classLanguages(games, teacher)), ENGLISH]);
  const labels = [...languages].flatMap((language) => [...unitLabels(sentencesIn(language))]);
  const meant = labels.find(([key, label]) => {
    const names = [key, key.slice(1), label, ...label.split(':'), ...(unitOf(key)?.names.values() ?? [])];
    return names.some((name) => asCompared(name) === wanted);
  });
  return meant?.[0] ?? null;
}

export const blockedIn = async (
  { store }: Games,
  { placeId, language }: Pick<Homework, 'placeId' | 'language'>,
): Promise<Blocklist> => ownBlocklist(await store.places.settings(placeId), language);

/** What a teacher asked for. `from` and `count` take a part of the words, in their order. */
export interface Wanted {
  /** As `sourceMeant` gives it. */
  readonly source: string;
  /** The language to be learnt. A list has its own. */
  readonly language: string | null;
  readonly from: number | null;
  readonly count: number | null;
}

export interface HomeworkWords {
  readonly name: string;
  readonly language: string;
  readonly wordings: Wordings;
}

/** A pupil whose own language is the one to be learnt gets the first of `usualLanguages` that is not. */
function unitWords(unit: Unit, language: string, usualLanguages: readonly string[]): HomeworkWords {
  const others = LANGUAGES.filter((speaks) => speaks !== language);
  const usual = [...usualLanguages, ...others].find((speaks) => speaks !== language) ?? ENGLISH;
  const wordings = others.map(
    (speaks) => [speaks === usual ? USUAL_WORDING : speaks, cardsOf([unit], language, speaks)] as const,
  );
  return { name: unitName(unit, usualLanguages[0] ?? ENGLISH), language, wordings: new Map(wordings) };
}

async function listWords({ words }: Games, placeId: string, name: string): Promise<HomeworkWords | null> {
  const list = await words.list(placeId, name);
  const questions = list?.entries.map(({ word, spelling, meaning }): Question => ({
    word,
    spelling,
    meaning,
    article: null,
  }));
  return list && { name, language: list.alphabet.language, wordings: new Map([[USUAL_WORDING, questions ?? []]]) };
}

/** Words that the server has blocked are left out. */
export async function homeworkWords(
  games: Games,
  teacher: Actor,
  { source, language, from, count }: Wanted,
): Promise<HomeworkWords | Refusal> {
  const { placeId } = teacher;
  const unit = unitOf(source);
  const all =
    unit && language
      ? unitWords(unit, language, await classLanguages(games, teacher))
      : await listWords(games, placeId, source);
  if (!all) return { refused: 'no-such-source' };
  const size = all.wordings.get(USUAL_WORDING)?.length ?? 0;
  const start = (from ?? 1) - 1;
  const end = Math.min(size, start + (count ?? size));
  if (start >= size) return { refused: 'past-the-end', most: size };
  if (end - start > MAX_HOMEWORK_WORDS)
    return { refused: 'long-homework', found: end - start, most: MAX_HOMEWORK_WORDS };

  const blocked = await blockedIn(games, { placeId, language: all.language });
  const taken = (words: readonly Question[]) => words.slice(start, end).filter(({ word }) => !blocked.has(word));
  const wordings = new Map([...all.wordings].map(([speaks, words]) => [speaks, taken(words)]));
  if (!wordings.get(USUAL_WORDING)?.length) return { refused: 'all-blocked' };
  return { ...all, wordings, name: end - start < size ? partName(all.name, start + 1, end) : all.name };
}
