// What a teacher can learn of how a homework is going.
import type { Games } from '../../play/games.js';
import { type Homework, PUPIL_STATUSES, type PupilStatus, statusOf } from '../../rules/homework.js';
import { spacedLike } from '../../rules/listed.js';
import type { Report, Try } from '../../rules/report.js';
import { withArticle } from '../../rules/word.js';
import { blockedIn } from './words.js';

export interface HomeworkReport extends Report {
  readonly homework: Homework;
  /** By their ids, in the order of the table. */
  readonly pupils: ReadonlyMap<string, { readonly status: PupilStatus; readonly done: number }>;
}

/**
 * Those who finished in time come first, then the late ones and then those who began, each by name. A word that has
 * been blocked since is left out.
 */
export async function reportOnHomework(games: Games, homework: Homework, language: string): Promise<HomeworkReport> {
  const { store } = games;
  const questions = await store.homework.wordsOf(homework.id);
  const words = questions.map(({ word, spelling, article }) => ({
    secret: word,
    word: withArticle(article, spelling ?? word),
    tries: new Map<string, Try>(),
  }));
  const pupils = [];
  for await (const { tries, ...pupil } of store.homework.pupilsOf(homework.id)) {
    pupils.push({ ...pupil, status: statusOf(pupil, homework) });
    for (const [position, tried] of tries) {
      const word = words[position - 1];
      word?.tries.set(pupil.userId, { ...tried, misses: tried.misses.map((miss) => spacedLike(word.secret, miss)) });
    }
  }
  const names = await store.members.names(
    homework.placeId,
    pupils.map(({ userId }) => userId),
  );
  const collator = new Intl.Collator(language);
  pupils.sort(
    (a, b) =>
      PUPIL_STATUSES.indexOf(a.status) - PUPIL_STATUSES.indexOf(b.status) ||
      collator.compare(names.get(a.userId) ?? '', names.get(b.userId) ?? ''),
  );
  const byId = new Map(pupils.map((pupil) => [pupil.userId, pupil]));
  const blocked = await blockedIn(games, homework);
  return {
    homework,
    words: words.filter(({ secret }) => !blocked.has(secret)),
    names,
    pupils: byId,
    playerIds: [...byId.keys()],
  };
}
